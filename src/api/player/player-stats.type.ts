import { Args, ArgsType, Float, ID, Int, ObjectType } from 'type-graphql';
import { checkFirst, MAX_PAGE } from '../../center/read/pages';
import { isSplit } from '../../scoring/pins';
import type { Tally } from '../../scoring/tally';
import { SizeOfPage } from '../extensions';
import { Always, Maybe } from '../fields';

@ObjectType('Leave', {
  description: 'Pins that a first ball left, and how often they were cleared.',
})
class LeaveType {
  @Always(() => ID, 'Names these pins, for this player and these dates.')
  readonly id!: string;

  @Always(() => [Int], 'The pins, ascending.')
  readonly standing!: readonly number[];

  @Always(() => Boolean, 'True if they are a split.')
  readonly isSplit!: boolean;

  @Always(() => Int, 'How often they were left.')
  readonly attempts!: number;

  @Always(() => Int, 'How often the second ball made the spare.')
  readonly conversions!: number;
}

@ArgsType()
class LeavesArgs {
  @Always(() => Int, 'How many, at most 100.', 20)
  readonly first!: number;
}

@ObjectType('PlayerStats', {
  description: "Counts over a player's complete STANDARD scorecards without no-tap.",
})
export class PlayerStatsType {
  @Always(() => ID, 'Names this player and these dates.')
  readonly id: string;

  @Always(() => Int, 'How many scorecards.')
  readonly games!: number;

  @Always(() => Int, 'The sum of their scores.')
  readonly pins!: number;

  @Maybe(() => Float, 'Not rounded; null without games.')
  readonly average: number | null;

  @Maybe(() => Int, 'The best score; null without games.')
  readonly highGame!: number | null;

  @Always(() => Int, 'Fill balls included.')
  readonly strikes!: number;

  @Always(() => Int, "Racks' first balls, fill balls included.")
  readonly strikeChances!: number;

  @Always(() => Int, 'Fill balls included.')
  readonly spares!: number;

  @Always(() => Int, "Racks' second balls.")
  readonly spareChances!: number;

  private readonly allLeaves: Tally['leaves'];

  constructor(id: string, { leaves, ...counts }: Tally) {
    Object.assign(this, counts);
    this.id = id;
    this.average = counts.games > 0 ? counts.pins / counts.games : null;
    this.allLeaves = leaves;
  }

  @Always(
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
