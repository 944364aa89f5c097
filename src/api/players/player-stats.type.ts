import { Args, ArgsType, Float, ID, Int, ObjectType } from 'type-graphql';
import { checkFirst, MAX_PAGE } from '../../app/paging';
import { isSplit } from '../../scoring/pins';
import type { Tally } from '../../scoring/tally';
import { SizeOfPage } from '../extensions';
import { Field, Optional } from '../fields';

@ObjectType('Leave', {
  description: 'Pins that a first ball left, and how often they were cleared.',
})
class LeaveType {
  @Field(() => ID, 'Names these pins, for this player and these dates.')
  readonly id!: string;

  @Field(() => [Int], 'The pins, ascending.')
  readonly standing!: readonly number[];

  @Field(() => Boolean, 'True if they are a split.')
  readonly isSplit!: boolean;

  @Field(() => Int, 'How often they were left.')
  readonly attempts!: number;

  @Field(() => Int, 'How often the second ball made the spare.')
  readonly conversions!: number;
}

@ArgsType()
class LeavesArgs {
  @Field(() => Int, 'How many, at most 100.', { defaultValue: 20 })
  readonly first!: number;
}

@ObjectType('PlayerStats', {
  description:
    "Counts over a player's complete STANDARD scorecards without no-tap. A score entered for a league counts in `games`, `pins`, `average` and `highGame`, in place of any card.",
})
export class PlayerStatsType {
  @Field(() => ID, 'Names this player and these dates.')
  readonly id: string;

  @Field(() => Int, 'How many scorecards and entered scores.')
  readonly games!: number;

  @Field(() => Int, 'The sum of their scores.')
  readonly pins!: number;

  @Optional(() => Float, 'Not rounded; null without games.')
  readonly average: number | null;

  @Optional(() => Int, 'The best score; null without games.')
  readonly highGame!: number | null;

  @Field(() => Int, 'Fill balls included.')
  readonly strikes!: number;

  @Field(() => Int, "Racks' first balls, fill balls included.")
  readonly strikeChances!: number;

  @Field(() => Int, 'Fill balls included.')
  readonly spares!: number;

  @Field(() => Int, "Racks' second balls.")
  readonly spareChances!: number;

  private readonly allLeaves: Tally['leaves'];

  constructor(id: string, { leaves, ...counts }: Tally) {
    Object.assign(this, counts);
    this.id = id;
    this.average = counts.games > 0 ? counts.pins / counts.games : null;
    this.allLeaves = leaves;
  }

  @Field(
    () => [LeaveType],
    'Leaves whose pins are known, from a first ball that was no foul and had a second. Most frequent first.',
  )
  @SizeOfPage(MAX_PAGE)
  leaves(@Args(() => LeavesArgs) { first }: LeavesArgs): LeaveType[] {
    return this.allLeaves.slice(0, checkFirst(first)).map((leave) => ({
      ...leave,
      id: `${this.id}:${leave.standing.join('-')}`,
      isSplit: isSplit(leave.standing),
    }));
  }
}
