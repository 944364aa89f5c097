import type { Refusal } from '../refusal/refusal';
import type { LiveSheetFragment } from './operations.generated';
import type { Pending, TappedBall } from './pending';

// What an app sees of the client. It has to keep working in every later release.

/** `localStorage` and AsyncStorage both fit. */
export interface KeyValueStore {
  getItem(key: string): string | null | Promise<string | null>;
  setItem(key: string, value: string): unknown;
}

export interface ClientOptions {
  /** The server's `http(s)://…/graphql`. */
  readonly url: string;
  readonly token?: string;
  /** For balls that are waiting, and the sheet that they are for. Without it they last only as long as the program. */
  readonly storage?: KeyValueStore;
  /** Where there is no global one. */
  readonly WebSocket?: new (...args: never[]) => object;
}

/** An operation's text, or a parsed or a generated document. A typed one gives its types to the call. */
export type GraphQLDocument<Result, Variables> =
  string | { readonly __apiType?: (variables: Variables) => Result; toString(): string };

type Fields = Record<string, unknown>;

export interface Client {
  /** Resolves to the data, or throws a `Refusal`. It fills `$idempotencyKey`, and tries again where that is safe. */
  request<Result = Fields, Variables extends object = Fields>(
    document: GraphQLDocument<Result, Variables>,
    variables?: Variables,
    options?: { signal?: AbortSignal },
  ): Promise<Result>;
  /** Comes back from every outage with a snapshot, until a refusal or the returned function ends it. */
  subscribe<Result = Fields, Variables extends object = Fields>(
    document: GraphQLDocument<Result, Variables>,
    variables: Variables,
    listener: (data: Result) => void,
    onRefusal?: (refusal: Refusal) => void,
  ): () => void;
  scorer(lane: number): Scorer;
  /** Requests that have had no answer throw. What is waiting stays in storage. */
  close(): void;
}

export interface ScorerState {
  /** The lane's game, with all that is waiting drawn in. Undefined until it is known. */
  readonly game: LiveSheetFragment | null | undefined;
  /** Who is up on the lane. While a pair crosses, they may be in the other lane's game. */
  readonly turn: LiveSheetFragment['turn'];
  /** What the server lacks, oldest first. */
  readonly waiting: readonly Pending[];
  /** One that the server refused, with its `refusal`. Its game's others wait until it is dropped or tried again. */
  readonly conflict: Pending | undefined;
  readonly isConnected: boolean;
  /** Why the server will not show the lane, such as a token that has been revoked. */
  readonly refusal: Refusal | undefined;
}

/** The phone scorer without its screen. Each change resolves once it is in storage. */
export interface Scorer {
  /** Calls `listener` now, and with each change. Returns the function that stops it. */
  subscribe(listener: (state: ScorerState) => void): () => void;
  roll(ball: number | TappedBall): Promise<void>;
  undo(): Promise<void>;
  correctFrame(correction: { bowlerId: string; frame: number; balls: TappedBall[] }): Promise<void>;
  /** Settles a conflict by giving these up. The rest are then sent. */
  drop(...pending: readonly Pending[]): Promise<void>;
  tryAgain(): Promise<void>;
  close(): void;
}
