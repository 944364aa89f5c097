import { Args, ArgsType, Field, ID, Int, Resolver, Root, Subscription } from 'type-graphql';
import type { Update } from '../../center/games/update';
import { Size } from '../extensions';
import { following } from '../following';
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
    subscribe: following((args: ScoreUpdatedArgs, { center }) => center.scores.follow(args)),
  })
  // A subscription to everything opens with a snapshot of each lane. That counts as half of `lanes`,
  // so that what fits there still fits when it is selected under both `game` and `lane.game`.
  @Size(({ gameId, lane }: ScoreUpdatedArgs) => (gameId == null && lane == null ? 50 : 1))
  scoreUpdated(
    @Root() update: Update,
    @Args(() => ScoreUpdatedArgs) _args: ScoreUpdatedArgs,
  ): ScoreUpdate {
    return new ScoreUpdate(update);
  }
}
