import type { Heartbeat } from './health';
import type { Reading } from './reading';

const SET_ASIDE_KEPT = 10;
/** More than a lane has in the longest night's outage. */
const TIMES_KEPT = 40;
export const RESET_PAUSE_MS = 15_000;

/** What the server knows of a lane's sensor and pinsetter. Stored as JSON: add fields, but alter none. */
export interface Machine {
  /** One more with each change that a subscriber can see. */
  readonly version: number;
  readonly heartbeat: Heartbeat | null;
  readonly outOfOrder: string | null;
  readonly pinResets: number;
  readonly resetAt: number | null;
  /** That of the last reading that was not a double. */
  readonly thrownAt: number | null;
  readonly setAside: readonly Reading[];
  /** The rest is for judging late readings: when the lane closed or opened again, when practice began or ended, and which games moved off. */
  readonly closings: readonly number[];
  readonly practices: readonly number[];
  readonly departures: readonly { readonly at: number; readonly gameId: string }[];
}

export const NO_MACHINE: Machine = {
  version: 0,
  heartbeat: null,
  outOfOrder: null,
  pinResets: 0,
  resetAt: null,
  thrownAt: null,
  setAside: [],
  closings: [],
  practices: [],
  departures: [],
};

/** For the lists by which late readings are judged. */
export function withLatest<Item>(list: readonly Item[], item: Item): Item[] {
  return [...list, item].slice(-TIMES_KEPT);
}

export function withSetAside({ setAside }: Machine, reading: Reading): Reading[] {
  return [...setAside, reading].sort((a, b) => a.thrownAt - b.thrownAt).slice(-SET_ASIDE_KEPT);
}

/** Two people who see the same pins down must not move the machine twice. */
export function wasJustReset({ resetAt }: Machine, now: number): boolean {
  return resetAt !== null && Math.abs(now - resetAt) < RESET_PAUSE_MS;
}
