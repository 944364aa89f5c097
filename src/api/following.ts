import type { SubscribeResolverData } from 'type-graphql';
import type { Feed, Versioned } from '../app/live/feed';
import type { Context } from './context';

/** A subscription's `subscribe`. type-graphql expects an iterable, but only the server calls it, and takes the feed. */
export function following<Args>(
  follow: (args: Args, context: Context) => Promise<Feed<Versioned>>,
): (data: SubscribeResolverData<unknown, Args, Context>) => never {
  return ({ args, context }) => follow(args, context) as never;
}
