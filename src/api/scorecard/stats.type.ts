import { Float, ID, Int, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../fields';

@ObjectType('Stats', { description: 'Counts from one scorecard.' })
export class StatsType {
  @Always(() => ID, "Names this scorecard's stats.")
  readonly id!: string;

  @Always(() => Int, 'Tenth-frame fill balls count, so a perfect game has 12.')
  readonly strikes!: number;

  @Always(() => Int, 'Tenth-frame fill balls count.')
  readonly spares!: number;

  @Always(() => Int, 'Finished frames with neither a strike nor a spare.')
  readonly openFrames!: number;

  @Always(() => Int, 'Balls known to have left a split.')
  readonly splits!: number;

  @Always(() => Int, 'Splits that the next ball cleared.')
  readonly splitsConverted!: number;

  @Always(() => Int, 'Balls on which the bowler fouled.')
  readonly fouls!: number;

  @Always(() => Int, 'Strikes in a row ending with the latest ball: 3 is a turkey.')
  readonly strikeStreak!: number;

  @Maybe(() => Float, "Mean pins on each frame's first ball; null before any.")
  readonly firstBallAverage!: number | null;
}
