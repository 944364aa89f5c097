import {
  Args,
  ArgsType,
  Field,
  ID,
  Int,
  Resolver,
  Root,
  type SubscribeResolverData,
  Subscription,
} from 'type-graphql';
import type { Update } from '../../center/update';
import type { Context } from '../context';
import { ScoreUpdate } from './update.type';

@ArgsType()
class ScoreUpdatedArgs {
  @Field(() => ID, { nullable: true, description: 'Follows this game, wherever it goes.' })
  readonly gameId?: string | null;

  @Field(() => Int, {
    nullable: true,
    description:
      'Follows this lane from game to game; draw `lane.game`. When a game moves away, one last update has a null `lane.game`, and so has the snapshot until the next game. A lane that has never had a game sends nothing until it has one.',
  })
  readonly lane?: number | null;
}

@Resolver()
export class UpdateResolver {
  @Subscription(() => ScoreUpdate, {
    description: `Live scores. The first update is a snapshot, every update holds the whole game, and a game's version never falls, so a client needs nothing special to start or to reconnect. A client that keeps up gets every change; one that falls behind skips to the newest.

With neither argument: every lane, and, with a null \`lane\`, changes to games that are no lane's game.`,
    subscribe: ({ args, context }: SubscribeResolverData<unknown, ScoreUpdatedArgs, Context>) =>
      context.center.scores.follow(args),
  })
  scoreUpdated(
    @Root() update: Update,
    @Args(() => ScoreUpdatedArgs) _args: ScoreUpdatedArgs,
  ): ScoreUpdate {
    return new ScoreUpdate(update);
  }
}
