import type { GameEvent } from '../game/event';
import type { Turn } from '../game/turn';
import type { Machine } from './machine';
import type { ReadingOutcome } from './reading';

// A reading may come hours after its ball, and is judged by how its lane stood at the throw.

/** Nobody bowls two balls on one lane so quickly: a flying pin has set the sensor off again. */
export const DOUBLE_MS = 3000;
/** How far another server's clock may be ahead. */
const SKEW_MS = 1000;

/** From the throw until now. */
export interface Wait {
  readonly thrownAt: number;
  readonly now: number;
}

/** A time that is still to come was stored before the clock went back, and so is from before the throw. */
export function isDuring({ thrownAt, now }: Wait, at: number): boolean {
  return at > thrownAt && at <= now + SKEW_MS;
}

/** The outcomes that do not depend on any game. `isPractice` is as it is now. */
export function outcomeByLane(
  { thrownAt, outOfOrder, closings, practices }: Machine,
  isPractice: boolean,
  wait: Wait,
): ReadingOutcome | undefined {
  const atTheThrow = (isNow: boolean, switches: readonly number[]): boolean =>
    isNow === (switches.filter((at) => isDuring(wait, at)).length % 2 === 0);
  if (thrownAt !== null && Math.abs(wait.thrownAt - thrownAt) < DOUBLE_MS) return 'DOUBLE';
  if (atTheThrow(outOfOrder !== null, closings)) return 'CLOSED';
  return atTheThrow(isPractice, practices) ? 'PRACTICE' : undefined;
}

/** Whether the event brought its game onto this lane. */
export function isArrival({ change, shownOn }: GameEvent, lane: number): boolean {
  return shownOn?.lane === lane && (change.kind === 'GAME_CREATED' || 'lane' in change);
}

export function isByAPerson({ change }: GameEvent): boolean {
  return change.kind !== 'BALL_ROLLED' || change.thrownAt === undefined;
}

export function isSameTurn(a: Turn | null, b: Turn | null): boolean {
  return (
    a?.bowler.id === b?.bowler.id &&
    a?.frameNumber === b?.frameNumber &&
    a?.ballNumber === b?.ballNumber &&
    a?.pinsLeft === b?.pinsLeft
  );
}
