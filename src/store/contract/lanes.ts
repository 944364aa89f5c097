import type { Machine } from '../../equipment/machine';
import type { GameRef } from '../../game/game';
import type { Lane } from '../../game/lane';
import type { Occupancy, Visit, WholeLane } from '../../game/visit';
import type { Period } from './players';

export interface LaneHead extends Lane {
  /** The latest version of the lane's game, wherever that game is now. */
  readonly game: GameRef;
}

export interface StoredLane extends WholeLane {
  readonly head: LaneHead | undefined;
  readonly machine: Machine;
}

export type PlayKind = 'open' | 'match' | 'tournament';

/** Some of one lane's use: visits that have ended, or the cards of one kind of game. */
export interface UsePart {
  readonly lane: number;
  readonly kind: PlayKind | 'visits';
  readonly count: number;
  /** How long those visits lasted in all. */
  readonly ms: number;
}

export interface LaneReader {
  /** All lanes that have ever been used, or one, or a range: by number, and read at one instant. */
  wholeLanes(from?: number, to?: number): Promise<StoredLane[]>;
  /** As `wholeLanes`, for those that have had a game. */
  lanes(only?: number): Promise<LaneHead[]>;
  /** Of what began in this period. */
  laneUse(period: Required<Period>): Promise<UsePart[]>;
  /** Undefined once the visit has been ended. */
  laneOfVisit(visitId: string): Promise<StoredLane | undefined>;
  /** The game versions that made a lane's versions between these two, oldest first. */
  laneHistory(lane: number, after: number, before: number): Promise<GameRef[]>;
}

export interface LaneWriter {
  /** Locks each lane's whole pair. Returns those of their lanes that have ever been used. */
  lockLanes(numbers: readonly number[]): Promise<StoredLane[]>;
  /** A visit must have left its old lane first. */
  saveOccupancy(lane: number, occupancy: Occupancy): Promise<void>;
  saveMachine(lane: number, machine: Machine): Promise<void>;
  savePastVisit(visit: Visit, lane: number, endedAt: number): Promise<void>;
}
