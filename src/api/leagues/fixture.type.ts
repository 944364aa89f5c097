import { Float, ID, Int, ObjectType } from 'type-graphql';
import { dateOf } from '../../league/calendar';
import type { Fixture } from '../../league/fixture';
import type { League } from '../../league/league';
import { pointsOf } from '../../match/points';
import type { MatchStatus } from '../../match/recap';
import { MatchStatusEnum } from '../enums';
import { Field, Optional } from '../fields';
import { DateScalar } from './date.scalar';

@ObjectType('Fixture', { description: "A match's line in the schedule." })
export class FixtureType {
  @Field(() => ID, 'Names this line.')
  readonly id!: string;

  @Field(() => ID, 'Give it to `match` for the whole of it.')
  readonly matchId!: string;

  @Field(() => Int, 'From 1.')
  readonly week!: number;

  @Optional(() => DateScalar, 'Null if it has none.')
  readonly date?: string | null;

  @Field(() => Int, "The pair's odd lane.")
  readonly laneNumber!: number;

  @Field(() => MatchStatusEnum, 'Where the match stands.')
  readonly status!: MatchStatus;

  @Field(() => [ID], 'By lane; one team for a bye.')
  readonly teamIds!: readonly string[];

  @Optional(() => [Float], 'In the order of `teamIds`; null until the match is complete.')
  readonly points?: readonly number[] | null;

  @Optional(() => [Int], "The same for each team's series with handicap.")
  readonly pinsWithHandicap?: readonly number[] | null;
}

export function toFixtureType(fixture: Fixture, league: League): FixtureType {
  const { matchId, week, laneNumber, status, teamIds, outcome } = fixture;
  const points = outcome?.sides.map(({ won }) => pointsOf(won, league.rules));
  const pinsWithHandicap = outcome?.sides.map((side) => side.pinsWithHandicap);
  const [id, date] = [`fixture:${matchId}`, dateOf(league, fixture)];
  return { id, matchId, week, date, laneNumber, status, teamIds, points, pinsWithHandicap };
}
