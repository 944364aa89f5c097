import type { LanePosition } from './event';
import { type Game, isInProgress } from './game';

/** A lane that has had a game. It remembers the last one, even if that has left it. */
export interface Lane {
  readonly number: number;
  /** One more with each update that the lane's subscribers are due. */
  readonly version: number;
  readonly gameId: string;
  readonly state: 'IN_PROGRESS' | 'OVER' | 'VACATED';
  /** Its game's `playedAt`. */
  readonly activeAt: number;
}

/** Lanes come in pairs, each known by its odd lane. */
export function pairOf(lane: number): number {
  return lane % 2 === 1 ? lane : lane - 1;
}

/** The other lane of the pair. */
export function mateOf(lane: number): number {
  return lane % 2 === 1 ? lane + 1 : lane - 1;
}

export function isInUse(lane: Lane): boolean {
  return lane.state !== 'VACATED';
}

export function holdsGame(lane: Lane | undefined, gameId: string): boolean {
  return lane?.gameId === gameId && isInUse(lane);
}

/** The lanes that a change has updated, as it leaves them. */
export function lanesAfter(game: Game): Lane[] {
  const { shownOn, vacated } = game.event;
  const laneAt = ({ lane, version }: LanePosition, state: Lane['state']): Lane => ({
    number: lane,
    version,
    gameId: game.id,
    state,
    activeAt: game.playedAt,
  });
  return [
    ...(vacated ? [laneAt(vacated, 'VACATED')] : []),
    ...(shownOn ? [laneAt(shownOn, isInProgress(game) ? 'IN_PROGRESS' : 'OVER')] : []),
  ];
}
