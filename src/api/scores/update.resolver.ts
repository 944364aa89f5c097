import { Args, ArgsType, ID, Int, Resolver, Root, Subscription } from 'type-graphql';
import type { LiveUpdate, Update } from '../../app/games/update';
import type { Feed } from '../../app/live/feed';
import { Size } from '../extensions';
import { Optional } from '../fields';
import { following } from '../following';
import { ScoreUpdate } from './update.type';

@ArgsType()
class ScoreUpdatedArgs {
  @Optional(() => ID, 'Follows this game, wherever it goes.')
  readonly gameId?: string | null;

  @Optional(
    () => Int,
    'Follows this lane from game to game; draw `lane.game`. When a game moves away, one last update has a null `lane.game`, and so has the snapshot until the next game. A lane that has never had a game sends nothing until it has one.',
  )
  readonly lane?: number | null;

  @Optional(
    () => ID,
    'Follows the game that this player was last put in, and then each next one, on any lane. The player must be one that the caller may read.',
  )
  readonly playerId?: string | null;
}

@Resolver()
export class UpdateResolver {
  @Subscription(() => ScoreUpdate, {
    description: `Live scores. The first update is a snapshot, every update holds the whole game, and a game's version never falls, so a client needs nothing special to start or to reconnect. A client that keeps up gets every change; one that falls behind skips to the newest.

With no argument: every lane, and, with a null \`lane\`, changes to games that are no lane's game.`,
    subscribe: following((args: ScoreUpdatedArgs, { app, caller }) => {
      const start = (): Promise<Feed<LiveUpdate>> => app.scores.follow(args);
      if (args.playerId == null) return start();
      return app.privacy.follow(
        { caller, field: 'scoreUpdated', kind: 'player', id: args.playerId },
        start,
      );
    }),
  })
  // A subscription to everything opens with a snapshot of each lane. That counts as half of `lanes`,
  // so that what fits there still fits when it is selected under both `game` and `lane.game`.
  @Size(({ gameId, lane, playerId }: ScoreUpdatedArgs) =>
    (gameId ?? lane ?? playerId) == null ? 50 : 1,
  )
  scoreUpdated(
    @Root() update: Update,
    @Args(() => ScoreUpdatedArgs) _args: ScoreUpdatedArgs,
  ): ScoreUpdate {
    return new ScoreUpdate(update);
  }
}
