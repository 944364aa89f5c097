import type { GraphQLFormattedError } from 'graphql';
import type { TypedDocumentString } from '../../../../schema/documents';
import { type Link, PATIENCE_MS, pause, spread } from './link';

const PASSING_CODES = ['UNAVAILABLE', 'RATE_LIMITED'];
const RETRY_MS = 1500;

/** The server said no. Its message is fit to show. */
export class Refused extends Error {
  readonly code: string;
  /** The argument that would settle the matter. Its message is then for programs, and a page has its own words. */
  readonly argument: unknown;

  constructor({ message, extensions }: GraphQLFormattedError) {
    super(message);
    this.code = String(extensions?.code);
    this.argument = extensions?.argument;
  }

  get isForToken(): boolean {
    return this.code === 'UNAUTHENTICATED' || this.code === 'FORBIDDEN';
  }
}

/**
 * Tries until the server answers or refuses, so a mutation must carry an idempotency key. Once
 * `signal` aborts it stops trying, and never settles.
 */
export async function request<Result, Variables extends object>(
  link: Link,
  document: TypedDocumentString<Result, Variables>,
  variables: Variables,
  signal?: AbortSignal,
): Promise<Result> {
  for (;;) {
    const { data, error } = await new Promise<Answer<Result>>((resolve) => {
      if (signal?.aborted) return;
      const stop = listen(link, document, variables, (answer) => {
        signal?.removeEventListener('abort', stop);
        resolve(answer);
      });
      signal?.addEventListener('abort', stop);
    });
    if (error && !PASSING_CODES.includes(String(error.extensions?.code))) throw new Refused(error);
    if (data && !error) return data;
    await pause(spread(RETRY_MS));
  }
}

/** Subscribes, and again after any error, until the returned function is called. Null says that it is gone, or is not for this caller. */
export function watch<Result, Variables extends object>(
  link: Link,
  document: TypedDocumentString<Result, Variables>,
  variables: Variables,
  onData: (data: Result | null, refused?: Refused) => void,
): () => void {
  let stop: () => void;
  const start = (): void => {
    stop = listen(link, document, variables, ({ data, error }) => {
      const refused = error && new Refused(error);
      if (data || refused?.code === 'NOT_FOUND' || refused?.isForToken) {
        link.heardData();
        onData(data ?? null, refused);
      }
      if (data) return;
      stop();
      const timer = setTimeout(start, spread(PATIENCE_MS));
      stop = () => clearTimeout(timer);
    });
  };
  start();
  return () => stop();
}

/** `crypto.randomUUID` needs HTTPS, which a centre's own network may not have. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

/** A query has had its answer before it completes, so only a subscription ever hears this. */
const GONE = { message: 'It is gone.', extensions: { code: 'NOT_FOUND' } };

/** With neither, the connection failed in a way that graphql-ws does not retry. */
interface Answer<Result> {
  readonly data?: Result | null;
  readonly error?: GraphQLFormattedError;
}

function listen<Result, Variables extends object>(
  link: Link,
  document: TypedDocumentString<Result, Variables>,
  variables: Variables,
  onAnswer: (answer: Answer<Result>) => void,
): () => void {
  let isStopped = false;
  const answer = (result: Answer<Result>): void => void (isStopped || onAnswer(result));
  const unsubscribe = link.client.subscribe<Result>(
    { query: document.toString(), variables: { ...variables } as Record<string, unknown> },
    {
      next: ({ data, errors }) => answer({ data, error: errors?.[0] }),
      error: (errors) =>
        answer(Array.isArray(errors) ? { error: errors[0] as GraphQLFormattedError } : {}),
      complete: () => answer({ error: GONE }),
    },
  );
  return () => {
    isStopped = true;
    // Ended amid a batch of messages that also holds its answer, an operation is released twice,
    // and graphql-ws then closes the socket under the others.
    void Promise.resolve().then(unsubscribe);
  };
}
