import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Optional } from '../optional';

@ObjectType('Stats', { description: 'Counts from one scorecard.' })
export class StatsType {
  @Field(() => ID, { description: "Names this scorecard's stats." })
  readonly id!: string;

  @Field(() => Int, { description: 'Tenth-frame fill balls count, so a perfect game has 12.' })
  readonly strikes!: number;

  @Field(() => Int, { description: 'Tenth-frame fill balls count.' })
  readonly spares!: number;

  @Field(() => Int, { description: 'Finished frames with neither a strike nor a spare.' })
  readonly openFrames!: number;

  @Field(() => Int, { description: 'Balls known to have left a split.' })
  readonly splits!: number;

  @Field(() => Int, { description: 'Splits that the next ball cleared.' })
  readonly splitsConverted!: number;

  @Field(() => Int, { description: 'Balls on which the bowler fouled.' })
  readonly fouls!: number;

  @Field(() => Int, { description: 'Strikes in a row ending with the latest ball: 3 is a turkey.' })
  readonly strikeStreak!: number;

  @Optional(() => Float, "Mean pins on each frame's first ball; null before any.")
  readonly firstBallAverage!: number | null;
}
