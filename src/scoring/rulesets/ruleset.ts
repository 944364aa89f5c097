import type { Rack } from '../rack';

export interface Points {
  /** Earned so far. */
  readonly points: number;
  /** False while balls yet to be bowled can add to them. */
  readonly isSettled: boolean;
}

/** What a ruleset gives for clearing a rack. */
export interface Reward {
  /** The extra balls that it earns as the tenth's first rack, in place of a bonus. */
  readonly fillBalls: number;
  /** What it adds to its ten pins, given the racks bowled after it so far. */
  bonus(following: readonly Rack[], rack: Rack): Points;
}

/** Stored games are rescored from their balls, so a released ruleset must never change. */
export interface Ruleset {
  readonly description: string;
  readonly strike: Reward;
  readonly spare: Reward;
}

export function settled(points: number): Points {
  return { points, isSettled: true };
}
