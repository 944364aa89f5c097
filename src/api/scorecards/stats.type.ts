import { Float, ID, Int, ObjectType } from 'type-graphql';
import { Field, Optional } from '../fields';

@ObjectType('Stats', { description: 'Counts from one scorecard.' })
export class StatsType {
  @Field(() => ID, "Names this scorecard's stats.")
  readonly id!: string;

  @Field(() => Int, 'Tenth-frame fill balls count, so a perfect game has 12.')
  readonly strikes!: number;

  @Field(() => Int, 'Tenth-frame fill balls count.')
  readonly spares!: number;

  @Field(() => Int, 'Finished frames with neither a strike nor a spare.')
  readonly openFrames!: number;

  @Field(() => Int, 'Balls known to have left a split.')
  readonly splits!: number;

  @Field(() => Int, 'Splits that the next ball cleared.')
  readonly splitsConverted!: number;

  @Field(() => Int, 'Balls on which the bowler fouled.')
  readonly fouls!: number;

  @Field(() => Int, 'Strikes in a row ending with the latest ball: 3 is a turkey.')
  readonly strikeStreak!: number;

  @Optional(() => Float, "Mean pins on each frame's first ball; null before any.")
  readonly firstBallAverage!: number | null;
}
