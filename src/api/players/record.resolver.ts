import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  ID,
  InputType,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
} from 'type-graphql';
import { MAX_PAGE, type Page } from '../../app/paging';
import type { ScoreSource } from '../../app/records/list';
import type { Context } from '../context';
import { ScoreSourceEnum } from '../enums';
import { SizeOfPage } from '../extensions';
import { Field, Optional } from '../fields';
import { KeyedArgs } from '../games/changes/change';
import { BallInput } from '../games/changes/inputs';
import { connectionOf, withNodes } from '../paging';
import { ScorecardType } from '../scorecards/scorecard.type';
import { PlayerStatsType } from './player-stats.type';

@ObjectType('PlayerScore', { description: 'One finished game of one player.' })
class PlayerScoreType {
  @Field(() => ID, "An OWN score's is for `removeScore`.")
  readonly id!: string;

  @Field(
    () => Date,
    'When it was finished. A dated match that was entered from paper counts at noon.',
  )
  readonly at!: Date;

  @Field(() => ScoreSourceEnum, 'Where it comes from.')
  readonly source!: ScoreSource;

  @Field(() => Int, 'Without handicap.')
  readonly pins!: number;

  @Field(
    () => Boolean,
    'Whether `playerStats` counts it: not a no-tap or a Baker game, nor one under other rules.',
  )
  readonly isCounted!: boolean;

  @Optional(() => ScorecardType, 'Null where only the total is known.')
  readonly scorecard?: ScorecardType;

  @Optional(() => ID, 'The game that has its card, or the card that it replaced.')
  readonly gameId?: string;

  @Optional(() => ID, 'The match that it counts for.')
  readonly matchId?: string;

  @Optional(() => ID, 'The tournament that it counts for.')
  readonly tournamentId?: string;

  @Optional(() => String, 'Where the player says that an `OWN` game was bowled.')
  readonly place?: string | null;
}

const PlayerScoreConnection = connectionOf('PlayerScore', PlayerScoreType, 'score');

@InputType({
  description:
    'A finished `STANDARD` game, as `notation`, `balls` or only `pins`. Beside a sheet, `pins` must be its total.',
})
class OwnScoreInput {
  @Field(() => Date, 'When it was bowled. At most a day ahead.')
  readonly at!: Date;

  @Optional(() => String, 'As for `scoreSheet`.')
  readonly notation?: string | null;

  @Optional(() => [BallInput], 'In the order bowled.')
  readonly balls?: readonly BallInput[] | null;

  @Optional(() => Int, 'The total, 0 to 300.')
  readonly pins?: number | null;

  @Optional(() => String, 'Where, in up to 100 characters.')
  readonly place?: string | null;
}

@ArgsType()
class PlayerStatsArgs {
  @Field(() => ID, 'The player. An unknown or erased one is NOT_FOUND.')
  readonly playerId!: string;

  @Optional(() => Date, 'Only games finished at or after this time.')
  readonly since?: Date | null;

  @Optional(() => Date, 'Only games finished before this time.')
  readonly until?: Date | null;

  @Field(
    () => Boolean,
    "With the games that they bowled elsewhere. Only for the player's pass and staff.",
    { defaultValue: false },
  )
  readonly withOwn!: boolean;
}

@ArgsType()
class PlayerScoresArgs extends PlayerStatsArgs {
  @Field(() => Int, 'How many, at most 100.', { defaultValue: 50 })
  readonly first!: number;

  @Optional(() => String, "The previous page's `endCursor`.")
  readonly after?: string | null;
}

@ArgsType()
class RecordScoresArgs extends KeyedArgs {
  @Field(() => ID, 'Whose they are. A player can have 20,000.')
  readonly playerId!: string;

  @Field(() => [OwnScoreInput], 'Up to 500. A bad one is named by its position, from 1.')
  readonly scores!: readonly OwnScoreInput[];
}

@Resolver()
export class RecordResolver {
  @Query(() => PlayerStatsType, {
    description: "A player's statistics: what `playerScores` adds up to.",
  })
  async playerStats(
    @Args(() => PlayerStatsArgs) args: PlayerStatsArgs,
    @Ctx() context: Context,
  ): Promise<PlayerStatsType> {
    await checkReader(context, 'playerStats', args);
    const { playerId, since, until, withOwn } = args;
    const id = [
      'stats',
      playerId,
      since?.getTime(),
      until?.getTime(),
      ...(withOwn ? ['own'] : []),
    ].join(':');
    return new PlayerStatsType(id, await context.app.records.stats(args));
  }

  @Query(() => PlayerScoreConnection, {
    description:
      "A player's finished games, newest first. An entered score stands in place of the card that it replaced.",
  })
  @SizeOfPage(MAX_PAGE)
  async playerScores(
    @Args(() => PlayerScoresArgs) args: PlayerScoresArgs,
    @Ctx() context: Context,
  ): Promise<Page<PlayerScoreType>> {
    await checkReader(context, 'playerScores', args);
    return withNodes(await context.app.records.page(args), ({ id, at, tally, card, ...score }) => ({
      ...score,
      // A Baker card is in several players' records.
      id: score.source === 'OWN' ? id : `score:${id}:${args.playerId}`,
      at: new Date(at),
      pins: tally.pins,
      scorecard: card && new ScorecardType(id, card),
    }));
  }

  @Mutation(() => Int, {
    description:
      "Adds games bowled elsewhere, all or none, and returns how many were new. Those of one time, to the second, and the same pins are added only beyond the number that the player has. For the player's pass and staff.",
  })
  recordScores(
    @Args(() => RecordScoresArgs) args: RecordScoresArgs,
    @Ctx() { app, caller }: Context,
  ): Promise<number> {
    return app.records.add(caller, { kind: 'recordScores', ...args });
  }

  @Mutation(() => Boolean, {
    description:
      "Removes an OWN score, and returns whether there was one. For the player's pass and staff.",
  })
  removeScore(
    @Arg('id', () => ID, { description: "The score's id." }) id: string,
    @Ctx() { app, caller }: Context,
  ): Promise<boolean> {
    return app.records.remove(caller, id);
  }
}

async function checkReader(
  { app, caller }: Context,
  field: 'playerStats' | 'playerScores',
  { playerId, withOwn }: PlayerStatsArgs,
): Promise<void> {
  await app.privacy.check({ caller, field, kind: 'player', id: playerId });
  if (withOwn) await app.privacy.checkWithOwn(caller, field, playerId);
}
