import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { text } from 'node:stream/consumers';
import WebSocket from 'ws';
import { every, onceEach, type Surroundings } from '../clock';
import type { GatewayEvent } from './events';

const CHECK_MS = 5000;
const RETRY_MS = 1000;
const TIMEOUT_MS = 2000;

export interface Failure {
  readonly why: string;
  readonly mayHaveArrived: boolean;
}

interface Listener {
  onEvent(event: GatewayEvent): void;
  /** `fault` may have changed. */
  onHealth(): void;
}

/** The kit's gateway: its events, its health and its commands. */
export class Gateway {
  #socket: WebSocket | undefined;
  #socketFault: string | undefined;
  #healthFault: string | undefined;
  readonly #say: (line: string | undefined) => void;

  constructor(
    private readonly url: string,
    private readonly around: Surroundings,
    private readonly listener: Listener,
  ) {
    this.#say = onceEach(around.log);
  }

  get fault(): string | undefined {
    return this.#socketFault ?? this.#healthFault;
  }

  /** Resolves once it is known whether the gateway is well. */
  async start(): Promise<void> {
    this.around.stopping.addEventListener('abort', () => this.#socket?.terminate());
    every(this.around, CHECK_MS, () => void this.#check());
    await this.#connect();
  }

  async command(name: string, body: object): Promise<Failure | undefined> {
    const answer = await this.#ask(`commands/${name}`, body);
    return typeof answer === 'string' ? undefined : answer;
  }

  async #connect(): Promise<void> {
    const { clock, stopping } = this.around;
    if (stopping.aborted) return;
    const socket = new WebSocket(`${this.url.replace(/^http/, 'ws')}/events`, {
      handshakeTimeout: TIMEOUT_MS,
    });
    this.#socket = socket;
    let why = 'the connection was lost';
    socket.on('error', (error) => (why = causeOf(error)));
    socket.on('message', (data: Buffer) => {
      const event = objectIn<GatewayEvent>(String(data));
      if (typeof event.laneNumber === 'number') this.listener.onEvent(event as GatewayEvent);
    });
    socket.on('close', () => {
      this.#socketFault = `The gateway is silent: ${why}.`;
      this.#tell();
      clock.after(RETRY_MS, () => void this.#connect());
    });
    await new Promise((resolve) => socket.once('open', resolve).once('close', resolve));
    if (socket.readyState !== WebSocket.OPEN) return;
    this.#socketFault = undefined;
    await this.#check();
  }

  async #check(): Promise<void> {
    const socket = this.#socket;
    if (socket?.readyState !== WebSocket.OPEN) return;
    // A cable that is pulled closes nothing.
    once(socket, 'pong', { signal: AbortSignal.timeout(CHECK_MS) }).catch(() => socket.terminate());
    socket.ping();
    const answer = await this.#ask('health');
    const health =
      typeof answer === 'string'
        ? objectIn<{ uartConnected: boolean; stale: boolean }>(answer)
        : {};
    if (typeof answer !== 'string') this.#healthFault = `The gateway is silent: ${answer.why}.`;
    else if (health.uartConnected === false)
      this.#healthFault = "The gateway's serial link is down.";
    else
      this.#healthFault = health.stale
        ? "The gateway has stopped hearing the lanes' sensors."
        : undefined;
    this.#tell();
  }

  #tell(): void {
    if (this.around.stopping.aborted) return;
    this.#say(`${this.fault ?? 'The gateway is well.'} It is at ${this.url}.`);
    this.listener.onHealth();
  }

  /** Each on a connection of its own: a command is never sent twice, so it must not meet one that has gone stale. */
  async #ask(path: string, body?: object): Promise<string | Failure> {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    let isConnected = false;
    try {
      const headers = { 'content-type': 'application/json' };
      const sent = request(`${this.url}/${path}`, {
        method: body ? 'POST' : 'GET',
        headers,
        signal,
        agent: false,
      });
      sent.once('socket', (socket) => socket.once('connect', () => (isConnected = true)));
      sent.on('error', () => undefined).end(JSON.stringify(body));
      const [response] = (await once(sent, 'response')) as [IncomingMessage];
      const [answer, { statusCode = 0 }] = [await text(response), response];
      if (statusCode < 300) return answer;
      const why =
        statusCode === 503
          ? "the gateway's serial link is down"
          : `the gateway answered ${statusCode}`;
      return { why, mayHaveArrived: statusCode >= 500 && statusCode !== 503 };
    } catch (error) {
      const why = signal.aborted ? 'no answer came in time' : causeOf(error as Error);
      return { why, mayHaveArrived: isConnected };
    }
  }
}

function causeOf({ message, code }: NodeJS.ErrnoException): string {
  return message || `${code}`;
}

/** Empty for anything but a JSON object. */
export function objectIn<Shape>(json: string): Partial<Shape> {
  try {
    return Object(JSON.parse(json)) as Partial<Shape>;
  } catch {
    return {};
  }
}
