import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import type { Fixture } from '../../league/fixture';
import type { Rules } from '../../league/rules';
import { pointsOf } from '../../match/points';
import type { MatchStatus } from '../../match/recap';
import { MatchStatusEnum } from '../enums';

@ObjectType('Fixture', { description: "A match's line in the schedule." })
export class FixtureType {
  @Field(() => ID, { description: 'Names this line.' })
  readonly id!: string;

  @Field(() => ID, { description: 'Give it to `match` for the whole of it.' })
  readonly matchId!: string;

  @Field(() => Int, { description: 'From 1.' })
  readonly week!: number;

  @Field(() => Int, { description: "The pair's odd lane." })
  readonly laneNumber!: number;

  @Field(() => MatchStatusEnum, { description: 'Where the match stands.' })
  readonly status!: MatchStatus;

  @Field(() => [ID], { description: 'By lane; one team for a bye.' })
  readonly teamIds!: readonly string[];

  @Field(() => [Float], {
    nullable: true,
    description: 'In the order of `teamIds`; null until the match is complete.',
  })
  readonly points?: readonly number[] | null;
}

export function toFixtureType(fixture: Fixture, rules: Rules): FixtureType {
  const { matchId, week, laneNumber, status, teamIds, outcome } = fixture;
  const points = outcome?.sides.map(({ won }) => pointsOf(won, rules));
  return { id: `fixture:${matchId}`, matchId, week, laneNumber, status, teamIds, points };
}
