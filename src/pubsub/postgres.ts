import { setTimeout as delay } from 'node:timers/promises';
import { Client, type ClientConfig, type Notification } from 'pg';
import { InProcessPubSub } from './in-process';

/** The longest wait for a connection or an answer, and the pause between proofs of life. */
const PATIENCE_MS = 2000;
const RETRY_MS = 500;
/** PostgreSQL takes payloads of under 8,000 bytes. */
const MAX_BATCH_BYTES = 7900;

/** Adds the other servers, over LISTEN and NOTIFY. Messages are single lines, well under 8 KB. */
export class PostgresPubSub extends InProcessPubSub {
  #client: Client | undefined;
  #channel = '';
  /** Whether `onBreak` has been told of the present break. */
  #isBroken = false;
  #outbox: string[] = [];
  #flushing: Promise<void> | undefined;
  readonly #closing = new AbortController();
  readonly #listening: Promise<void>;

  /** Connects in the background, and again whenever the connection breaks or falls silent. */
  constructor(config: ClientConfig, onBreak: (error: unknown) => void) {
    super();
    this.#listening = this.#keepListening(config, onBreak);
  }

  override publish(message: string): void {
    super.publish(message);
    this.#outbox.push(message);
    this.#flushing ??= this.#flush();
  }

  override async close(): Promise<void> {
    await this.#flushing;
    this.#closing.abort();
    await this.#listening;
    await super.close();
  }

  /** One NOTIFY at a time, with all that has gathered: each takes a lock on the whole cluster. */
  async #flush(): Promise<void> {
    while (this.#outbox.length > 0) {
      const batch = this.#outbox.splice(0, countThatFit(this.#outbox)).join('\n');
      const sent = this.#client?.query('select pg_notify($1, $2)', [this.#channel, batch]);
      await sent?.catch(() => (this.#outbox = []));
    }
    this.#flushing = undefined;
  }

  async #keepListening(config: ClientConfig, onBreak: (error: unknown) => void): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      const client = new Client({
        ...config,
        application_name: 'live-lanes listener',
        connectionTimeoutMillis: PATIENCE_MS,
        query_timeout: PATIENCE_MS,
      });
      await this.#listenOn(client).catch((error: unknown) => {
        if (!this.#isBroken && !signal.aborted) onBreak(error);
        this.#isBroken = true;
      });
      this.#client = undefined;
      // A goodbye would wait for ever on a connection that has stalled.
      void client.end();
      client.connection.stream.destroy();
      await delay(RETRY_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  /** Ends only by rejecting: when the connection fails, or on `close`. */
  async #listenOn(client: Client): Promise<never> {
    client.on('error', () => undefined);
    await client.connect();
    // Channels span schemas, and each schema may hold an installation of its own.
    const { rows } = await client.query<{ pid: number; channel: string }>(
      `select pg_backend_pid() as pid, 'live_lanes_' || md5(current_schema()) as channel`,
    );
    this.#channel = rows[0]?.channel ?? '';
    client.on('notification', ({ processId, payload }: Notification) => {
      if (processId === rows[0]?.pid) return;
      for (const message of payload?.split('\n') ?? []) super.publish(message);
    });
    await client.query(`listen ${this.#channel}`);
    this.#isBroken = false;
    this.#client = client;
    for (const listener of this.listeners) listener.onResume();

    for (;;) {
      await delay(PATIENCE_MS, undefined, { signal: this.#closing.signal });
      await client.query('select 1');
    }
  }
}

function countThatFit(messages: readonly string[]): number {
  let bytes = 0;
  const over = messages.findIndex(
    (each) => (bytes += Buffer.byteLength(each) + 1) > MAX_BATCH_BYTES,
  );
  return over === -1 ? messages.length : Math.max(over, 1);
}
