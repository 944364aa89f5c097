import { Float, ID, Int, ObjectType } from 'type-graphql';
import { type Fixture, type MatchStatus, pointsOf } from '../../league/fixture';
import type { Rules } from '../../league/rules';
import { MatchStatusEnum } from '../enums';
import { Always, Maybe } from '../fields';

@ObjectType('Fixture', { description: "A match's line in the schedule." })
export class FixtureType {
  @Always(() => ID, 'Names this line.')
  readonly id!: string;

  @Always(() => ID, 'Give it to `match` for the whole of it.')
  readonly matchId!: string;

  @Always(() => Int, 'From 1.')
  readonly week!: number;

  @Always(() => Int, "The pair's odd lane.")
  readonly laneNumber!: number;

  @Always(() => MatchStatusEnum, 'Where the match stands.')
  readonly status!: MatchStatus;

  @Always(() => [ID], 'By lane; one team for a bye.')
  readonly teamIds!: readonly string[];

  @Maybe(() => [Float], 'In the order of `teamIds`; null until the match is complete.')
  readonly points?: readonly number[] | null;
}

export function toFixtureType(fixture: Fixture, rules: Rules): FixtureType {
  const { matchId, week, laneNumber, status, teamIds, outcome } = fixture;
  const points = outcome?.sides.map(({ won }) => pointsOf(won, rules));
  return { id: `fixture:${matchId}`, matchId, week, laneNumber, status, teamIds, points };
}
