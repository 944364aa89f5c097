import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import type { FormattedExecutionResult } from 'graphql';
import { createClient as createEventClient } from 'graphql-sse';
import { type ClientOptions, createClient } from 'graphql-ws';
import { WebSocket } from 'ws';
import { onCleanup } from './cleanup';
import {
  type TypedDocumentString,
  WatchScoresDocument,
  type WatchScoresSubscriptionVariables,
} from './documents';
import { Inbox } from './inbox';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a document given as text has no types
type Untyped = any;
type Document<Result, Variables> = TypedDocumentString<Result, Variables> | string;
type Payload = { query: string; variables?: Untyped; operationName?: string };

export type Api = ReturnType<typeof apiOver>;

function apiOver(exchange: (payload: Payload) => Promise<FormattedExecutionResult<Untyped>>) {
  const attempt = <Result = Untyped, Variables = Untyped>(
    document: Document<Result, Variables>,
    variables?: NoInfer<Variables>,
  ): Promise<FormattedExecutionResult<Result>> => exchange({ query: String(document), variables });

  return {
    exchange,
    attempt,
    /** The value of the operation's one root field. Any error fails the test. */
    async send<Result = Untyped, Variables = Untyped>(
      document: Document<Result, Variables>,
      variables?: NoInfer<Variables>,
    ) {
      const { data, errors } = await attempt(document, variables);
      if (errors) throw new Error(JSON.stringify(errors));
      return Object.values(data!)[0] as Result[keyof Result];
    },
    /** The first error's message and extensions; undefined if there is none. */
    async refusal<Variables = Untyped>(
      document: Document<unknown, Variables>,
      variables?: NoInfer<Variables>,
    ): Promise<Untyped> {
      const error = (await attempt(document, variables)).errors?.[0];
      return error && { message: error.message, ...error.extensions };
    },
  };
}

export function post(url: string, body: unknown, headers: Record<string, string> = {}) {
  return fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
}

/** Where a GET finds an operation. */
export const addressFor = (url: string, query: unknown, variables = {}) =>
  `${url}/graphql?${new URLSearchParams({ query: String(query), variables: JSON.stringify(variables) })}`;

export const bearer = (token?: string): Record<string, string> =>
  token ? { authorization: `Bearer ${token}` } : {};

export const socketUrl = (url: string) => `${url.replace('http', 'ws')}/graphql`;

/** Not by `fetch`, which takes longer over a request than the server does. */
export function overHttp(url: string, token?: string) {
  const headers = { 'content-type': 'application/json', ...bearer(token) };
  return apiOver(async (payload) => {
    const sent = request(`${url}/graphql`, { method: 'POST', headers });
    const [response] = await once(sent.end(JSON.stringify(payload)), 'response');
    return (await json(response)) as FormattedExecutionResult;
  });
}

/** The real graphql-sse client. It takes a subscription's first result. */
export function overEvents(url: string, token?: string) {
  const client = createEventClient({
    url: `${url}/graphql`,
    headers: bearer(token),
    retryAttempts: 0,
  });
  return apiOver(async (payload) => {
    for await (const result of client.iterate(payload)) return result as FormattedExecutionResult;
    throw new Error('The stream ended with no result.');
  });
}

/** The real graphql-ws client. It does not reconnect unless `options` say so. */
export function overSocket(url: string, token?: string, options: Partial<ClientOptions> = {}) {
  const closes = new Inbox<number>();
  const client = createClient({
    url: socketUrl(url),
    webSocketImpl: WebSocket,
    connectionParams: bearer(token),
    lazy: false,
    onNonLazyError: () => undefined,
    retryAttempts: 0,
    ...options,
  });
  const ended = new Set<() => void>();
  client.on('closed', (event) => closes.put((event as { code: number }).code));
  onCleanup(async () => {
    for (const stop of ended) stop();
    await Promise.resolve(client.dispose()).catch(() => undefined);
  });

  const api = apiOver(
    (payload) =>
      new Promise((resolve, reject) => {
        const stop = client.subscribe(payload, {
          next: resolve,
          error: (errors: Untyped) =>
            Array.isArray(errors)
              ? resolve({ errors })
              : reject(new Error(`Closed: ${errors.code}`)),
          complete: () => ended.delete(stop),
        });
        ended.add(stop);
      }),
  );

  function subscribe<Result = Untyped, Variables = Untyped>(
    document: Document<Result, Variables>,
    variables?: NoInfer<Variables>,
    operationName?: string,
  ) {
    const inbox = new Inbox<Result[keyof Result]>();
    const stop = client.subscribe<Untyped>(
      { query: String(document), variables: variables as Untyped, operationName },
      {
        next: ({ data, errors }) =>
          errors ? inbox.fail(errors) : inbox.put(Object.values<Untyped>(data)[0]),
        error: (error) => inbox.fail(error),
        complete: () => inbox.fail('complete'),
      },
    );
    ended.add(stop);
    return Object.assign(inbox, { stop });
  }

  const watch = (variables: WatchScoresSubscriptionVariables) =>
    subscribe(WatchScoresDocument, variables);
  return { ...api, client, closes, subscribe, watch };
}

export const RECONNECTING: Partial<ClientOptions> = {
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: () => new Promise((resolve) => setTimeout(resolve, 50).unref()),
};

export const TRANSPORTS = [
  ['HTTP', overHttp],
  ['WebSocket', overSocket],
] as [string, (url: string, token?: string) => Api][];

export const statusOf = async (url: string) => (await fetch(url)).status;
