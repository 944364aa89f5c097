import { ID, Args, ArgsType, Ctx, Int, Query, Resolver } from 'type-graphql';
import { MAX_PAGE } from '../../center/read/pages';
import type { GameStatus } from '../../game/game';
import type { RulesetName } from '../../scoring/rulesets';
import type { Context } from '../context';
import { GameStatusEnum, RulesetEnum } from '../enums';
import { SizeOfPage } from '../extensions';
import { Always, Maybe } from '../fields';
import { toBowlerType } from '../game/bowler.type';
import { GameType } from '../game/game.type';
import { GameConnection, HighScoreType } from './listings.type';

@ArgsType()
class GamesArgs {
  @Maybe(() => Int, 'Only games with this `laneNumber`.')
  readonly lane?: number | null;

  @Maybe(() => GameStatusEnum, 'Only games with this status.')
  readonly status?: GameStatus | null;

  @Maybe(() => String, 'Only games with a bowler of this whole name, in any letter case.')
  readonly bowlerName?: string | null;

  @Maybe(() => ID, 'Only games with a bowler linked to this player.')
  readonly playerId?: string | null;

  @Maybe(() => Date, 'Only games created at or after this time.')
  readonly since?: Date | null;

  @Maybe(() => Date, 'Only games created before this time.')
  readonly until?: Date | null;

  @Always(() => Int, 'How many, at most 100.', 20)
  readonly first!: number;

  @Maybe(() => String, "The previous page's `endCursor`.")
  readonly after?: string | null;
}

@ArgsType()
class HighScoresArgs {
  @Always(() => RulesetEnum, 'Only games scored this way.', 'STANDARD')
  readonly ruleset!: RulesetName;

  @Maybe(() => Date, 'Only cards finished at or after this time.')
  readonly since?: Date | null;

  @Always(() => Int, 'How many, at most 100.', 10)
  readonly first!: number;
}

@Resolver()
export class ListingsResolver {
  @Query(() => GameConnection, { description: 'Games, last created first.' })
  @SizeOfPage(MAX_PAGE)
  async games(
    @Args(() => GamesArgs) args: GamesArgs,
    @Ctx() { center }: Context,
  ): Promise<GameConnection> {
    const { edges, ...more } = await center.read.games.page(args);
    return {
      edges: edges.map(({ cursor, game }) => ({ cursor, node: new GameType(game) })),
      pageInfo: { ...more, startCursor: edges[0]?.cursor, endCursor: edges.at(-1)?.cursor },
    };
  }

  @Query(() => [HighScoreType], {
    description:
      'The best complete scorecards in games of any status, without handicap or no-tap. A tie goes to the card finished first.',
  })
  @SizeOfPage(MAX_PAGE)
  async highScores(
    @Args(() => HighScoresArgs) args: HighScoresArgs,
    @Ctx() { center }: Context,
  ): Promise<HighScoreType[]> {
    const best = await center.read.games.highScores(args);
    return best.map(({ game, bowler }) => ({
      id: `high:${bowler.id}`,
      game: new GameType(game),
      bowler: toBowlerType(bowler),
    }));
  }
}
