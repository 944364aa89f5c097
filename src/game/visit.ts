import type { Allowance } from './allowance';
import { isInUse, type Lane } from './lane';

const ABANDONED_AFTER_MS = 6 * 3_600_000;

/** One party's time at the centre. It follows them from lane to lane. */
export interface Visit {
  readonly id: string;
  readonly label: string | null;
  readonly openedAt: number;
  /** The games that were in progress on its lane while it was there, oldest first. */
  readonly gameIds: readonly string[];
  readonly allowance?: Allowance;
}

export type CallReason = 'PINS' | 'BALL_RETURN' | 'SCORING' | 'SERVICE';

/** Someone at the lane wants the desk. */
export interface Call {
  readonly id: string;
  readonly reason: CallReason;
  readonly since: number;
}

/** What a lane has besides its game. */
export interface Occupancy {
  readonly visit: Visit | null;
  readonly isPractice: boolean;
  readonly call: Call | null;
  /** One more with each change to those three. */
  readonly version: number;
  readonly activeAt: number;
}

export const NOBODY = { visit: null, isPractice: false, call: null } as const;

/** A lane, whole. `head` is undefined until it has had a game. */
export interface WholeLane {
  readonly number: number;
  readonly head: Lane | undefined;
  readonly occupancy: Occupancy;
}

export function unusedLane(number: number): WholeLane & { readonly head: undefined } {
  return { number, head: undefined, occupancy: { ...NOBODY, version: 0, activeAt: 0 } };
}

export function isOccupied({
  visit,
  isPractice,
}: Pick<Occupancy, 'visit' | 'isPractice'>): boolean {
  return visit !== null || isPractice;
}

export function hasAnything({ head, occupancy }: WholeLane): boolean {
  return isOccupied(occupancy) || (head !== undefined && isInUse(head));
}

/** Whoever was here has gone home without a word to the desk. */
export function isAbandoned(lane: WholeLane, now: number): boolean {
  return hasAnything(lane) && now - lastActiveAt(lane) >= ABANDONED_AFTER_MS;
}

export function lastActiveAt({ head, occupancy }: WholeLane): number {
  return Math.max(head?.activeAt ?? 0, occupancy.activeAt);
}
