import type { SubscribePayload } from 'graphql-ws';
import { MAX_MESSAGE_BYTES } from '../refusal/message-size';
import { Refusal, type RefusalCode } from '../refusal/refusal';
import { type Link, PATIENCE_MS, pause, spread } from './link';

const RETRY_MS = 1500;
/** These say nothing of what was asked for. */
const PASSING: readonly string[] = [
  'UNAVAILABLE',
  'RATE_LIMITED',
  'LIMIT_EXCEEDED',
  'INTERNAL_SERVER_ERROR',
];

/** An operation's text, or anything whose `toString` gives it. Generated ones carry their types. */
export interface Operation<Result, Variables> {
  __apiType?: (variables: Variables) => Result;
  toString(): string;
}

/** Whether another token might not be refused. */
export function isForToken({ code }: { readonly code: unknown }): boolean {
  return code === 'UNAUTHENTICATED' || code === 'FORBIDDEN';
}

export function refusalFrom({
  message,
  extensions,
}: {
  message: string;
  extensions?: Record<string, unknown>;
}): Refusal {
  const { code, ...details } = extensions ?? {};
  return new Refusal(code as RefusalCode, message, details);
}

/**
 * Waits for the connection, and resolves to the data or throws a `Refusal`. It fills the variable that
 * is given as `idempotencyKey`, and tries again through any outage. A mutation without one is sent only
 * once, so it throws UNAVAILABLE if its answer is lost. Once `signal` aborts, it throws the reason.
 * Variables that go stale can be given as a function, which is called as each try is sent.
 */
export async function request<Result, Variables extends object>(
  link: Link,
  operation: Operation<Result, Variables>,
  given: Variables | (() => Variables),
  signal?: AbortSignal,
): Promise<Result> {
  const query = operation.toString();
  const keyName = /\bidempotencyKey\s*:\s*\$(\w+)/.exec(query)?.[1];
  const key = newKey();
  const payload = (): SubscribePayload => {
    const variables: Record<string, unknown> = {
      ...((typeof given === 'function' ? given() : given) as object),
    };
    if (keyName) variables[keyName] ??= key;
    return { query, variables };
  };
  const isSafe = keyName !== undefined || !/(^|\})\s*mutation\b/m.test(query);
  for (;;) {
    const answer = await once<Result>(link, payload, signal);
    if (!(answer instanceof Refusal)) return answer;
    if (answer.code !== 'RATE_LIMITED' && !(answer.code === 'UNAVAILABLE' && isSafe)) throw answer;
    if (link.isConnected) await pause(spread(RETRY_MS));
  }
}

/** Sends an operation on the present connection or the next, and on no later one. */
function once<Result>(
  link: Link,
  payload: () => SubscribePayload,
  signal?: AbortSignal,
): Promise<Result | Refusal> {
  const stops: (() => void)[] = [];
  return new Promise<Result | Refusal>((resolve, reject) => {
    const onAbort = (of: AbortSignal | undefined, action: () => void): void => {
      of?.addEventListener('abort', action);
      stops.push(() => of?.removeEventListener('abort', action));
    };
    const abort = (): void =>
      reject(link.closedBy ?? (signal?.reason as Error | undefined) ?? new Error('Aborted.'));
    for (const each of [signal, link.closing.signal]) {
      if (each?.aborted) return abort();
      onAbort(each, abort);
    }
    stops.push(
      link.whenConnected((untilLost) => {
        stops.push(listen<Result>(link, payload(), resolve));
        onAbort(untilLost, () => resolve(lost()));
      }),
    );
  }).finally(() => stops.forEach((stop) => stop()));
}

/**
 * Subscribes, and again after any error, until the returned function is called. `onRefusal` hears of
 * each that no outage explains: NOT_FOUND says that the subject has gone.
 */
export function watch<Result, Variables extends object>(
  link: Link,
  operation: Operation<Result, Variables>,
  variables: Variables,
  onData: (data: Result, isSnapshot: boolean) => void,
  onRefusal?: (refusal: Refusal) => void,
): () => void {
  const payload = {
    query: operation.toString(),
    variables: { ...variables } as Record<string, unknown>,
  };
  let stop: () => void;
  const start = (): void => {
    let heardOn: number | undefined;
    stop = listen<Result>(link, payload, (answer) => {
      if (!(answer instanceof Refusal)) {
        link.heardData();
        const isSnapshot = heardOn !== link.connections;
        heardOn = link.connections;
        return onData(answer, isSnapshot);
      }
      stop();
      const timer = setTimeout(start, spread(PATIENCE_MS));
      stop = () => clearTimeout(timer);
      if (PASSING.includes(answer.code)) return;
      link.heardData();
      onRefusal?.(answer);
    });
  };
  const onClose = (): void => link.closedBy && onRefusal?.(link.closedBy);
  if (link.closedBy) queueMicrotask(onClose);
  link.closing.signal.addEventListener('abort', onClose);
  start();
  return () => {
    link.closing.signal.removeEventListener('abort', onClose);
    stop();
  };
}

/** A key need only be unique. React Native has no `crypto`, and plain HTTP has only part of it. */
export function newKey(): string {
  return [Math.random(), Math.random(), Math.random()]
    .map((part) => part.toString(36).slice(2))
    .join('-');
}

function lost(): Refusal {
  const message =
    'The connection was lost before the answer came. A change may or may not have been made.';
  return new Refusal('UNAVAILABLE', message);
}

/** Counts bytes without `TextEncoder`, which React Native may lack. */
function isTooLarge(payload: SubscribePayload): boolean {
  const message = JSON.stringify({ id: '0123456789', type: 'subscribe', payload });
  return encodeURIComponent(message).replace(/%../g, '.').length > MAX_MESSAGE_BYTES;
}

function listen<Result>(
  link: Link,
  payload: SubscribePayload,
  onAnswer: (answer: Result | Refusal) => void,
): () => void {
  let isStopped = false;
  const answer = (result: Result | Refusal): void => void (isStopped || onAnswer(result));
  if (isTooLarge(payload)) {
    const message = `A request can be at most ${MAX_MESSAGE_BYTES} bytes.`;
    void Promise.resolve(new Refusal('LIMIT_EXCEEDED', message)).then(answer);
    return () => void (isStopped = true);
  }
  const unsubscribe = link.client.subscribe<Result>(payload, {
    next: ({ data, errors: [error] = [] }) => answer(error ? refusalFrom(error) : (data as Result)),
    error: (errors) => answer(Array.isArray(errors) ? refusalFrom(errors[0] as Error) : lost()),
    // A query has had its answer before it completes, so only a subscription ever hears this.
    complete: () => answer(new Refusal('NOT_FOUND', 'It is gone.')),
  });
  return () => {
    isStopped = true;
    // Ended amid a batch of messages that also holds its answer, an operation is released twice,
    // and graphql-ws then closes the socket under the others.
    void Promise.resolve().then(unsubscribe);
  };
}
