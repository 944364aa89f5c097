import { Args, ArgsType, Ctx, Field, Int, Query, Resolver } from 'type-graphql';
import { MAX_PAGE } from '../../center/read/reads';
import type { GameStatus } from '../../game/game';
import type { RulesetName } from '../../scoring/rulesets';
import type { Context } from '../context';
import { GameStatusEnum, RulesetEnum } from '../enums';
import { SizeOfPage } from '../extensions';
import { toBowlerType } from '../game/bowler.type';
import { GameType } from '../game/game.type';
import { GameConnection, HighScoreType } from './listings.type';

@ArgsType()
class GamesArgs {
  @Field(() => Int, { nullable: true, description: 'Only games with this `laneNumber`.' })
  readonly lane?: number | null;

  @Field(() => GameStatusEnum, { nullable: true, description: 'Only games with this status.' })
  readonly status?: GameStatus | null;

  @Field(() => String, {
    nullable: true,
    description: 'Only games with a bowler of this whole name, in any letter case.',
  })
  readonly bowlerName?: string | null;

  @Field(() => Int, { defaultValue: 20, description: 'How many, at most 100.' })
  readonly first!: number;

  @Field(() => String, { nullable: true, description: "The previous page's `endCursor`." })
  readonly after?: string | null;
}

@ArgsType()
class HighScoresArgs {
  @Field(() => RulesetEnum, {
    defaultValue: 'STANDARD',
    description: 'Only games scored this way.',
  })
  readonly ruleset!: RulesetName;

  @Field(() => Date, { nullable: true, description: 'Only cards finished at or after this time.' })
  readonly since?: Date | null;

  @Field(() => Int, { defaultValue: 10, description: 'How many, at most 100.' })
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
    const { edges, ...more } = await center.read.games(args);
    return {
      edges: edges.map(({ cursor, game }) => ({ cursor, node: new GameType(game) })),
      pageInfo: { ...more, startCursor: edges[0]?.cursor, endCursor: edges.at(-1)?.cursor },
    };
  }

  @Query(() => [HighScoreType], {
    description:
      'The best complete scorecards in games of any status, without handicap. A tie goes to the card finished first.',
  })
  @SizeOfPage(MAX_PAGE)
  async highScores(
    @Args(() => HighScoresArgs) args: HighScoresArgs,
    @Ctx() { center }: Context,
  ): Promise<HighScoreType[]> {
    const best = await center.read.highScores(args);
    return best.map(({ game, bowler }) => ({
      game: new GameType(game),
      bowler: toBowlerType(bowler),
    }));
  }
}
