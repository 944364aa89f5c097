import {
  CloseCode,
  type Message,
  MessageType,
  parseMessage,
  stringifyMessage,
  type WebSocket as ProtocolSocket,
} from 'graphql-ws';
import { formatError } from '../errors';
import type { MeteredContext } from '../gate/gate';
import type { Release } from '../accounts/holdings';
import type { Telemetry } from '../telemetry';
import type { Connection } from './connection';

/** The protocol's side of one connection: who is calling, and the order of what they send. */
export class Session implements ProtocolSocket {
  /** Set once the connection has been accepted. */
  context: MeteredContext | undefined;
  /** To be called when it closes. */
  endStay: Release | undefined;
  /** Each step waits for the same step of the operation before, so mutations keep their order. */
  lastVetted: Promise<unknown> | undefined;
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
    // graphql-ws takes a parsed message too, though its types do not say so.
    const handleParsed = handle as unknown as (message: Message) => Promise<void>;
    this.connection.onMessage(async (text) => {
      const message = read(text);
      if (!message) return this.close(CloseCode.BadRequest, 'Invalid message received');
      let release: Release | undefined;
      if (message.type === MessageType.Subscribe) {
        try {
          release = this.context?.account.holdings.request(message.payload, text.length);
        } catch (error) {
          const payload = [formatError(this.telemetry, error)];
          return this.send(
            stringifyMessage<MessageType.Error>({
              id: message.id,
              type: MessageType.Error,
              payload,
            }),
          );
        }
      }
      return this.#inOrder(message, handleParsed).finally(release);
    });
  }

  /**
   * An id may be used again as soon as the client has ended its operation. graphql-ws would then
   * end the new one along with the old, so the new one waits, and later messages wait behind it.
   */
  #inOrder(message: Message, handle: (message: Message) => Promise<void>): Promise<void> {
    const ready = Promise.resolve(this.#lastMessage).then(() => {
      const earlier = message.type === MessageType.Subscribe && this.#operations.get(message.id);
      return earlier && earlier.isEnded ? earlier.done : undefined;
    });
    this.#lastMessage = ready;
    return ready.then(() =>
      this.connection.isOpen ? this.#track(message, handle(message)) : undefined,
    );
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
