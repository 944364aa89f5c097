import { type DocumentNode, print } from 'graphql';
import { Refusal } from '../refusal/refusal';
import { Link } from './link';
import { type KeyValueStore, Outbox } from './outbox';
import { type Operation, request, watch } from './requests';
import { Scorer } from './scorer';

export interface ClientOptions {
  /** The server's `http(s)://…/graphql`. */
  readonly url: string;
  readonly token?: string;
  /** For balls that are waiting. Without it they last only as long as the program. */
  readonly storage?: KeyValueStore;
  /** Where there is no global one. */
  readonly WebSocket?: typeof WebSocket;
}

type Document<Result, Variables> =
  Operation<Result, Variables> | (DocumentNode & Operation<Result, Variables>);

export interface Client {
  /** Resolves to the data, or throws a `Refusal`. It fills `$idempotencyKey`, and tries again where that is safe. */
  request<Result, Variables extends object>(
    document: Document<Result, Variables>,
    variables?: Variables,
    options?: { signal?: AbortSignal },
  ): Promise<Result>;
  /** Comes back from every outage with a snapshot, until a refusal or the returned function ends it. */
  subscribe<Result, Variables extends object>(
    document: Document<Result, Variables>,
    variables: Variables,
    listener: (data: Result) => void,
    onRefusal?: (refusal: Refusal) => void,
  ): () => void;
  scorer(lane: number): Scorer;
  /** Requests that have had no answer throw. What is waiting stays in storage. */
  close(): void;
}

export function connect({ url, token, storage, WebSocket }: ClientOptions): Client {
  const link = new Link(
    url.replace(/^http/, 'ws'),
    () => (token ? [`Bearer ${token}`] : []),
    WebSocket,
  );
  const outbox = new Outbox(
    link,
    storage ?? { getItem: () => Promise.resolve(null), setItem: () => undefined },
  ).start();
  const stops = new Set<() => void>();
  // A page would ask for another token. A program has only this one, so a private server's no is final.
  link.status.subscribe((status) => {
    if (status === 'needs-token')
      link.close(
        new Refusal('UNAUTHENTICATED', 'This centre is private, and has not accepted the token.'),
      );
  });
  return {
    request: (document, variables, options) =>
      request(link, textOf(document), variables ?? {}, options?.signal),
    subscribe(document, variables, listener, onRefusal) {
      const stop = watch<Parameters<typeof listener>[0], object>(
        link,
        textOf(document),
        variables,
        (data) => listener(data),
        (refusal) => {
          stop();
          onRefusal?.(refusal);
        },
      );
      stops.add(stop);
      return () => void (stops.delete(stop) && stop());
    },
    scorer(lane) {
      const scorer = new Scorer(outbox, lane);
      stops.add(scorer.close);
      return scorer;
    },
    close() {
      stops.forEach((stop) => stop());
      link.close();
    },
  };
}

function textOf(document: Document<unknown, never>): string {
  return typeof document === 'object' && 'kind' in document ? print(document) : document.toString();
}
