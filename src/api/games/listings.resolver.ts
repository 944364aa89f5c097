import { Args, ArgsType, Ctx, ID, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { checkRole, mayNot } from '../../app/access/rights';
import { MAX_PAGE, type Page } from '../../app/paging';
import type { GameStatus } from '../../game/game';
import type { RulesetName } from '../../scoring/rulesets';
import type { Context } from '../context';
import { GameStatusEnum, RulesetEnum } from '../enums';
import { SizeOfPage } from '../extensions';
import { Field, Optional } from '../fields';
import { connectionOf, CursorArgs, withNodes } from '../paging';
import { BowlerType, toBowlerType } from './bowler.type';
import { GameType } from './game.type';

const GameConnection = connectionOf('Game', GameType);

@ObjectType('HighScore', { description: 'One complete scorecard among the best.' })
class HighScoreType {
  @Field(() => ID, 'Names this scorecard among the high scores.')
  readonly id!: string;

  @Field(() => GameType, 'The game that it is from.')
  readonly game!: GameType;

  @Field(() => BowlerType, 'Who bowled it, with the score.')
  readonly bowler!: BowlerType;
}

@ArgsType()
class GamesArgs extends CursorArgs {
  @Optional(() => Int, 'Only games with this `laneNumber`.')
  readonly lane?: number | null;

  @Optional(() => GameStatusEnum, 'Only games with this status.')
  readonly status?: GameStatus | null;

  @Optional(
    () => String,
    'Only games in which anyone has had this whole name, also if since removed or renamed. Case, accents, spaces and punctuation make no difference.',
  )
  readonly bowlerName?: string | null;

  @Optional(() => ID, 'Only games with a bowler linked to this player.')
  readonly playerId?: string | null;

  @Optional(() => Date, 'Only games created at or after this time.')
  readonly since?: Date | null;

  @Optional(() => Date, 'Only games created before this time.')
  readonly until?: Date | null;

  @Optional(
    () => Date,
    'Only games whose `updatedAt` is at or after this time. A change is listed a moment after the time that it bears, so overlap by a minute.',
  )
  readonly changedSince?: Date | null;

  @Field(() => Int, 'How many, at most 100.', { defaultValue: 20 })
  readonly first!: number;
}

@ArgsType()
class HighScoresArgs {
  @Field(() => RulesetEnum, 'Only games scored this way.', { defaultValue: 'STANDARD' })
  readonly ruleset!: RulesetName;

  @Optional(() => Date, 'Only cards finished at or after this time.')
  readonly since?: Date | null;

  @Field(() => Int, 'How many, at most 100.', { defaultValue: 10 })
  readonly first!: number;
}

@Resolver()
export class ListingsResolver {
  @Query(() => GameConnection, {
    description:
      'Games, last created first. It needs a `playerId` that the caller may read, or the right to read everything.',
  })
  @SizeOfPage(MAX_PAGE)
  async games(
    @Args(() => GamesArgs) args: GamesArgs,
    @Ctx() { app, caller }: Context,
  ): Promise<Page<GameType>> {
    if (args.playerId != null)
      await app.privacy.check({ caller, field: 'games', kind: 'player', id: args.playerId });
    else if (checkRole(caller, 'games') !== 'all') throw mayNot(caller, 'games');
    return withNodes(await app.games.page(args), (game) => new GameType(game));
  }

  @Query(() => [HighScoreType], {
    description:
      'The best complete scorecards in games of any status, without handicap or no-tap. A tie goes to the card finished first. A caller who may not read everything gets the last 24 hours, and before that only the cards of public players.',
  })
  @SizeOfPage(MAX_PAGE)
  async highScores(
    @Args(() => HighScoresArgs) args: HighScoresArgs,
    @Ctx() { app, caller }: Context,
  ): Promise<HighScoreType[]> {
    const best = await app.games.highScores(caller, args);
    return best.map(({ game, bowler }) => ({
      id: `high:${bowler.id}`,
      game: new GameType(game),
      bowler: toBowlerType(bowler),
    }));
  }
}
