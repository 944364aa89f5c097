import {
  CloseCode,
  type Message,
  MessageType,
  parseMessage,
  type WebSocket as ProtocolSocket,
  type SubscribeMessage,
} from 'graphql-ws';
import { Refusal } from '../../refusal/refusal';
import { formatError } from '../errors';
import { MAX_OPERATIONS_ON_SOCKET } from '../limits/limits';
import type { Client, Release } from '../limits/usage';
import { bytesOfRequest } from '../operations/operation';
import type { Telemetry } from '../telemetry';
import type { Connection } from './connection';

/** The protocol's side of one connection: who is calling, and the order of what they send. */
export class Session implements ProtocolSocket {
  /** Set once the connection has been accepted. */
  client: Client | undefined;
  /** To be called when it closes. */
  disconnect: Release | undefined;
  /** It is about to be closed, and takes no more operations. */
  isTokenEnded = false;
  lastPrepared: Promise<unknown> | undefined;
  lastMutation: Promise<unknown> | undefined;
  #lastMessage: Promise<unknown> | undefined;
  /** By id: the operations that graphql-ws is still handling, and whether the client has ended them. */
  readonly #operations = new Map<string, { done: Promise<void>; isEnded: boolean }>();

  /** `authorization` is from the upgrade request. `connectionParams` take precedence. */
  constructor(
    readonly connection: Connection,
    readonly address: string,
    readonly authorization: string | undefined,
    private readonly telemetry: Telemetry,
  ) {}

  get protocol(): string {
    return this.connection.protocol;
  }

  send(message: string): void {
    this.connection.send(message);
  }

  close(code?: number, reason?: string): void {
    this.connection.close(code, reason);
  }

  onMessage(handle: (message: string) => Promise<void>): void {
    this.connection.onMessage(async (text) => {
      const message = read(text);
      if (!message) return this.close(CloseCode.BadRequest, 'Invalid message received');
      if (message.type !== MessageType.Subscribe) return this.#inOrder(message, () => handle(text));
      const release = this.#makeRoomFor(message, text);
      if (release) await this.#inOrder(message, () => handle(text)).finally(release);
    });
  }

  /** Counts an operation from when it arrives. Undefined if there is no room, and it has been refused. */
  #makeRoomFor({ id, payload }: SubscribeMessage, { length }: string): Release | undefined {
    try {
      if (this.#operations.size >= MAX_OPERATIONS_ON_SOCKET) {
        const limit = `A socket can have at most ${MAX_OPERATIONS_ON_SOCKET} operations at once.`;
        throw new Refusal('LIMIT_EXCEEDED', limit);
      }
      return this.client?.usage.hold(bytesOfRequest(payload) + 2 * length) ?? (() => undefined);
    } catch (error) {
      const errors = [formatError(this.telemetry, error)];
      this.send(JSON.stringify({ id, type: MessageType.Error, payload: errors }));
      return undefined;
    }
  }

  /**
   * An id may be used again as soon as the client has ended its operation. graphql-ws would then
   * end the new one along with the old, so the new one waits, and later messages wait behind it.
   */
  #inOrder(message: Message, handle: () => Promise<void>): Promise<void> {
    const ready = Promise.resolve(this.#lastMessage).then(() => {
      const earlier = message.type === MessageType.Subscribe && this.#operations.get(message.id);
      return earlier && earlier.isEnded ? earlier.done : undefined;
    });
    this.#lastMessage = ready;
    return ready.then(() => (this.connection.isOpen ? this.#track(message, handle()) : undefined));
  }

  #track(message: Message, handled: Promise<void>): Promise<void> {
    if (message.type === MessageType.Complete) {
      const operation = this.#operations.get(message.id);
      if (operation) operation.isEnded = true;
    }
    if (message.type !== MessageType.Subscribe) return handled;
    const done = handled.finally(() => this.#operations.delete(message.id));
    this.#operations.set(message.id, { done, isEnded: false });
    return done;
  }
}

function read(text: string): Message | undefined {
  try {
    return parseMessage(text);
  } catch {
    return undefined;
  }
}
