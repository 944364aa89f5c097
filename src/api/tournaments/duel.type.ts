import { ID, Int, ObjectType } from 'type-graphql';
import type { MatchStatus } from '../../match/recap';
import { MatchStatusEnum } from '../enums';
import { Size } from '../extensions';
import { Field, Optional } from '../fields';
import { DuelSideType } from './series.type';

@ObjectType('Duel', { description: 'Two entries that meet in a bracket or a stepladder.' })
export class DuelType {
  @Field(() => ID, 'Unique across all types.')
  readonly id!: string;

  @Field(() => Int, 'From 1, by round and then down the draw.')
  readonly number!: number;

  @Field(() => Int, 'From 1.')
  readonly round!: number;

  @Field(() => [Int], 'The numbers of the duels whose winners come to this one.')
  readonly follows!: readonly number[];

  @Field(() => MatchStatusEnum, 'COMPLETE once it has a winner.')
  readonly status!: MatchStatus;

  @Field(() => [DuelSideType], 'Those known so far, better seed first.')
  @Size(2)
  readonly sides!: readonly DuelSideType[];

  @Optional(() => ID, 'The id of the entry that goes on.')
  readonly winnerId?: string | null;

  @Field(() => Boolean, 'Bowled out and level, until `breakTie`.')
  readonly isTied!: boolean;

  @Field(
    () => Boolean,
    'A correction has changed its result, but its winner had begun a later duel and so stays, until `resetStage` takes that back.',
  )
  readonly isOverturned!: boolean;

  @Optional(() => Int, 'The odd lane of its pair, from when it is ready until it is decided.')
  readonly laneNumber?: number | null;
}
