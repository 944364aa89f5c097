// What the kit's gateway sends. Its radio may deliver any event twice, and a beam may bounce.

import { DOUBLE_MS } from '../../equipment/outcome';

export const BEAM_BROKEN = 4;
export const [NEAR_THE_BOWLER, NEAR_THE_PINS] = [0, 1];
export const FOUL = 1;
export const [POWER_ANSWERED, RELAY_FAULT, HEARTBEAT, CYCLE_DONE] = [0, 4, 9, 10];

export interface GatewayEvent {
  readonly type: string;
  readonly laneNumber: number;
  /** The uptime of whichever node sent it. */
  readonly timestampMs: number;
  readonly eventType?: number;
  readonly beamRole?: number;
  readonly statusCode?: number;
  readonly ballNumber?: number | null;
}

/** An event's time by its node's clock, and by ours when it was heard. */
export interface Stamp {
  readonly nodeMs: number;
  readonly heardAt: number;
}

/** A node's clock has 32 bits, and wraps. */
export function msBetween(earlier: Stamp, later: Stamp): number {
  return (later.nodeMs - earlier.nodeMs) | 0;
}

/** Whether two events are one happening. Both clocks must agree, as a node that restarts uses its times again. */
export function isEcho(first: Stamp | undefined, next: Stamp, withinMs: number): boolean {
  return (
    !!first &&
    Math.abs(msBetween(first, next)) <= withinMs &&
    next.heardAt - first.heardAt < DOUBLE_MS
  );
}
