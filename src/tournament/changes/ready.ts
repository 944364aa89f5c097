import { pairOf } from '../../game/lane';
import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import { isTied } from '../knockout';
import { type Booking, bookingsOf } from '../lanes/bookings';
import { type NextOnPair, nextOnPairs } from '../lanes/starts';
import { type Players, someNamesOf } from '../names';
import { checkField, type Results, type StageResult } from '../results';
import { stageOf } from '../tournament';

export interface StartInput {
  readonly stage: number;
  readonly lane?: number | null;
}

/** What is next on each of a stage's pairs, or only on that of `lane`. Refuses if nothing is, and says why. */
export function nextToStart(results: Results, input: StartInput, players: Players): NextOnPair[] {
  const result = stageOf(results, input.stage);
  const { name, squads } = result.stage;
  checkField(results, input.stage);
  if (result.isComplete) throw badInput(`${name} is complete, so nothing is left to bowl.`);
  if (result.isClosed)
    throw badInput(
      `The stage after ${name} has begun. Enter the missing scores, or reset that stage.`,
    );
  if (squads.length === 0) throw badInput(`${name} has no lanes yet. Assign them first.`);

  const only = input.lane == null ? undefined : pairOf(input.lane);
  const bookings = [...bookingsOf(result).values()]
    .flat()
    .filter(({ lane }) => only === undefined || pairOf(lane ?? 0) === only);
  const next = nextOnPairs(results, bookings);
  if (next.length > 0) return next;
  if (bookings.some(({ isBeingBowled }) => isBeingBowled))
    throw new Refusal('LANE_BUSY', 'No pair is ready, as the games are still being bowled.');
  throw badInput(
    only === undefined
      ? whyNothingIsDue(result, bookings, players)
      : `${name} has nothing left to bowl on lanes ${only} and ${only + 1} for now.`,
  );
}

function whyNothingIsDue(
  { duels }: StageResult,
  withoutLane: readonly Booking[],
  players: Players,
): string {
  const tied = duels.find(isTied);
  if (tied) return `Nothing is left to bowl until duel ${tied.number} has had its roll-off.`;
  const entries = [...new Set(withoutLane.map(({ series }) => series.entry))];
  return `No lanes have been assigned to ${someNamesOf(entries, players)}.`;
}
