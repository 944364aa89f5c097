import type { Bowler } from '../game/game';
import { facesTenFresh, type Turn, turnFor } from '../game/turn';
import { type BallInput, bowl, FRESH_DECK } from '../scoring/ball';
import { PINS_IN_RACK } from '../scoring/pins';

export const KMH_PER_MPH = 1.609344;
const [SLOWEST_KMH, FASTEST_KMH] = [1, 80];

export type ReadingOutcome =
  'SCORED' | 'DOUBLE' | 'CLOSED' | 'PRACTICE' | 'OVERTAKEN' | 'NOBODY_UP';

/** What a sensor says after one ball. */
export interface Seen {
  readonly standing: readonly number[];
  readonly foul: boolean;
  readonly speedKmh?: number | null;
  /** Whether the machine had just set ten pins. */
  readonly isFreshRack?: boolean | null;
}

export interface Reading {
  readonly id: string;
  readonly thrownAt: number;
  readonly standing: readonly number[];
  readonly isFoul: boolean;
  readonly outcome: ReadingOutcome;
}

/** Refuses pins that no deck has. Returns them ascending. */
export function checkPins(standing: readonly number[]): readonly number[] {
  return bowl(FRESH_DECK, { standing }, PINS_IN_RACK).standing ?? [];
}

/** The ball that a reading makes for this turn. One that does not fit is made to, and is in doubt. */
export function ballFrom({ standing, foul, speedKmh, isFreshRack }: Seen, turn: Turn): BallInput {
  const left = standing.filter((pin) => turn.standing?.includes(pin) ?? true);
  const areTooMany = left.length > turn.pinsLeft;
  const isInDoubt =
    left.length < standing.length ||
    areTooMany ||
    (isFreshRack != null && isFreshRack !== facesTenFresh(turn));
  return {
    ...(foul ? { foul } : areTooMany ? { pins: 0 } : { standing: left }),
    ...(speedKmh && speedKmh >= SLOWEST_KMH && speedKmh <= FASTEST_KMH && { speedKmh }),
    ...(isInDoubt && { isInDoubt }),
  };
}

/** Whether the machine must set ten pins after this bowler's latest ball. */
export function needsFullRack(bowler: Bowler): boolean {
  const next = turnFor(bowler);
  return !next || facesTenFresh(next);
}
