import { type GraphQLError, type GraphQLFieldResolver, locatedError } from 'graphql';
import { Refusal } from '../../refusal/refusal';
import { MAX_ANSWER_BYTES, MB } from '../limits/limits';
import type { TimeShare } from '../limits/time-share';
import type { Client } from '../limits/usage';

/** In memory even the shortest field takes far more than its text. */
const LEAST_BYTES_PER_FIELD = 24;

/** Of one execution by graphql-js. */
export interface Progress {
  readonly time: TimeShare;
  bytes: number;
  /** Of all the server's executions that are under way. */
  readonly all: { bytes: number };
  /** Once set, every field that is still under way throws it. */
  refusal?: GraphQLError;
}

export type Resolver = GraphQLFieldResolver<unknown, Client & { progress?: Progress }>;

/**
 * An operation's cost is only its worst case, and most that could be large are not. So the answer is
 * measured as it is made, and each object in it is a step that may wait for the caller's next slice.
 */
export function paced(resolve: Resolver): Resolver {
  return (source, args, context, info) => {
    const { progress } = context;
    if (!progress) return resolve(source, args, context, info);
    const finish = (value: unknown): unknown => {
      const length = String(info.path.key).length + (typeof value === 'string' ? value.length : 0);
      count(progress, Math.max(length + 6, LEAST_BYTES_PER_FIELD));
      return Array.isArray(value) && typeof value[0] === 'object'
        ? inSteps(value, progress)
        : value;
    };
    if (!info.fieldNodes[0]?.selectionSet) return finish(resolve(source, args, context, info));
    return progress.time.step(() => {
      const value = resolve(source, args, context, info);
      return value instanceof Promise ? value.then(finish) : finish(value);
    }, true);
  };
}

/** graphql-js finishes each item before it asks for the next. */
function* inSteps(items: readonly unknown[], { time }: Progress): Iterable<unknown> {
  for (const item of items) yield time.step(() => item, true);
}

function count(progress: Progress, bytes: number): void {
  if (progress.refusal) throw progress.refusal;
  const [own, all] = [(progress.bytes += bytes), (progress.all.bytes += bytes)];
  if (own <= MB || (own <= MAX_ANSWER_BYTES && all <= 2 * MAX_ANSWER_BYTES)) return;
  const refusal =
    own > MAX_ANSWER_BYTES
      ? new Refusal(
          'LIMIT_EXCEEDED',
          `An answer can have at most ${MAX_ANSWER_BYTES} bytes. Ask for less.`,
        )
      : new Refusal('RATE_LIMITED', 'The server is making too many large answers. Try again.');
  throw (progress.refusal = locatedError(refusal, undefined, []));
}
