import { signal } from '@preact/signals-core';
import { type Client, CloseCode, createClient } from 'graphql-ws/client';
import { Refusal } from '../refusal/refusal';

export type Status = 'connecting' | 'live' | 'offline' | 'needs-token';

/** The pause between pings, the wait for a pong, and the longest wait before a retry. */
export const PATIENCE_MS = 5000;
/** From asking for a socket until the server has accepted it. */
const HANDSHAKE_MS = 8000;

/** A socket to the server that never gives up. */
export class Link {
  readonly client: Client;
  readonly status = signal<Status>('connecting');
  /** True once the token has been turned down, though the page may be getting by without it. */
  readonly isTokenRefused = signal(false);
  /** How many tries in a row have ended before their socket opened. */
  readonly triesUnopened = signal(0);
  /** Aborts when the link is closed for good. */
  readonly closing = new AbortController();
  /** How many there have been. */
  connections = 0;
  /** What requests throw once the link is closed. */
  closedBy: Refusal | undefined;
  private hasOpened = false;
  private readonly onConnect = new Set<(untilLost: AbortSignal) => void>();
  private connection: AbortController | undefined;
  /** Tries since data last arrived. graphql-ws's own count restarts with each accepted socket. */
  private failures = 0;
  /** Turned away this many times in a row. */
  private refusals = 0;
  /** The token has changed since the present try took it. */
  private isTryOutdated = false;
  private deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(
    url: string,
    private readonly authorizations: () => readonly string[],
    Socket: typeof WebSocket = WebSocket,
  ) {
    let operations = 0;
    this.client = createClient({
      url,
      // Its own are long and random, and come with every update.
      generateID: () => String(++operations),
      webSocketImpl: neverFatal(Socket),
      lazy: false,
      onNonLazyError: () => undefined,
      // The last way is without the token: a stale one must not darken a display that needs none.
      connectionParams: () => {
        this.isTryOutdated = false;
        return { authorization: authorizations()[this.refusals % (authorizations().length + 1)] };
      },
      retryAttempts: Infinity,
      shouldRetry: () => !this.closing.signal.aborted,
      retryWait: () => pause(spread(Math.min(250 * 2 ** this.failures++, PATIENCE_MS))),
      keepAlive: PATIENCE_MS,
      on: {
        connecting: () => this.expectAnswerWithin(HANDSHAKE_MS),
        opened: () => void (this.hasOpened = true),
        connected: () => this.connected(),
        ping: (received) => received || this.expectAnswerWithin(PATIENCE_MS),
        pong: () => clearTimeout(this.deadline),
        closed: (event) => this.closed((event as { code: number }).code),
      },
    });
  }

  get isConnected(): boolean {
    return this.connection !== undefined;
  }

  /** Call when scores have arrived. An accepted socket is not enough: the database may be away. */
  heardData(): void {
    this.failures = 0;
    this.status.value = 'live';
  }

  /** Calls `action` now if connected, and on each connection. Returns the function that stops it. */
  whenConnected(action: (untilLost: AbortSignal) => void): () => void {
    if (this.connection) action(this.connection.signal);
    this.onConnect.add(action);
    return () => this.onConnect.delete(action);
  }

  /** For a new token. */
  reconnect(): void {
    this.refusals = this.failures = 0;
    this.isTryOutdated = true;
    this.isTokenRefused.value = false;
    if (this.connection) this.client.terminate();
    this.status.value = 'connecting';
  }

  close(why = new Refusal('UNAVAILABLE', 'The client has been closed.')): void {
    this.closedBy ??= why;
    this.closing.abort();
    clearTimeout(this.deadline);
    void Promise.resolve(this.client.dispose()).catch(() => undefined);
  }

  private expectAnswerWithin(milliseconds: number): void {
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.client.terminate(), milliseconds);
  }

  private connected(): void {
    clearTimeout(this.deadline);
    // The token changed while this socket was being accepted.
    if (this.isTryOutdated) return this.client.terminate();
    if (this.refusals % (this.authorizations().length + 1) < this.authorizations().length)
      this.isTokenRefused.value = false;
    if (this.status.value === 'needs-token') this.status.value = 'connecting';
    this.refusals = this.triesUnopened.value = 0;
    this.connections++;
    const { signal: untilLost } = (this.connection = new AbortController());
    this.onConnect.forEach((action) => action(untilLost));
  }

  private closed(code: number): void {
    this.triesUnopened.value = this.hasOpened ? 0 : this.triesUnopened.value + 1;
    this.hasOpened = false;
    clearTimeout(this.deadline);
    this.connection?.abort();
    this.connection = undefined;
    if (this.isTryOutdated && code >= 4000) return;
    if (code !== Number(CloseCode.Forbidden)) {
      // The dialog that asks for a token must not vanish under someone who is typing one.
      if (this.status.value !== 'needs-token') this.status.value = 'offline';
      return;
    }
    // The server is up, and a person may be about to type a token.
    this.failures = Math.min(this.failures, 2);
    const ways = this.authorizations().length;
    if (++this.refusals >= ways) this.isTokenRefused.value = true;
    if (this.refusals > ways) this.status.value = 'needs-token';
  }
}

/** graphql-ws gives up for good on these, without asking `shouldRetry`. A proxy sends 1011 when the server behind it fails. */
const FATAL_CODES = [1011, Number(CloseCode.InternalServerError)];
const TRY_AGAIN_LATER = 1013;

type Closing = Parameters<NonNullable<WebSocket['onclose']>>[0];

function neverFatal(Socket: typeof WebSocket): typeof WebSocket {
  const softened = ({ code, reason }: Closing): Closing =>
    ({ code: FATAL_CODES.includes(code) ? TRY_AGAIN_LATER : code, reason }) as Closing;
  return class extends Socket {
    // graphql-ws drops its listener as it ends a socket that is still opening, and `ws` throws an unheard error.
    override set onerror(listener: ((event: Event) => void) | null) {
      super.onerror = listener ?? ((): void => undefined);
    }

    override set onclose(listener: ((event: Closing) => void) | null) {
      super.onclose = listener && ((event) => listener(softened(event)));
    }
  };
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** From half to all of it, so that a crowd that was cut off together does not come back together. */
export function spread(milliseconds: number): number {
  return milliseconds * (1 - Math.random() / 2);
}
