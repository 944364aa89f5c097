import { Refusal } from '../refusal';
import type { Change, GameEvent, LanePosition, Placement } from './event';
import { evolve } from './evolve';
import { type Game, statusOf } from './game';

/** A lane that has had a game. It remembers the last one, even if that has moved away. */
export interface Lane {
  readonly number: number;
  /** One more with each update that the lane's subscribers are due. */
  readonly version: number;
  readonly gameId: string;
  readonly state: 'IN_PROGRESS' | 'OVER' | 'VACATED';
}

export function holdsGame(lane: Lane | undefined, gameId: string): boolean {
  return lane?.gameId === gameId && lane.state !== 'VACATED';
}

/** The lanes that a change has updated, as it leaves them. */
export function lanesAfter(game: Game): Lane[] {
  const { shownOn, vacated } = game.event;
  const laneAt = ({ lane, version }: LanePosition, state: Lane['state']): Lane => ({
    number: lane,
    version,
    gameId: game.id,
    state,
  });
  return [
    ...(vacated ? [laneAt(vacated, 'VACATED')] : []),
    ...(shownOn ? [laneAt(shownOn, isInProgress(game) ? 'IN_PROGRESS' : 'OVER')] : []),
  ];
}

export type UnplacedEvent = Omit<GameEvent, keyof Placement>;

const NOWHERE: Placement = { laneNumber: null, shownOn: null, vacated: null };

/**
 * Makes a game's next version, deciding where the change leaves it. `lanes` must hold the game's
 * own lane and its `destination`, if they have had a game.
 */
export function place(
  game: Game | null,
  event: UnplacedEvent,
  destination: number | null,
  lanes: readonly Lane[],
): Game {
  const laneOf = (number: number | null): Lane | undefined =>
    lanes.find((lane) => lane.number === number);
  const nextOn = (lane: number): LanePosition => ({
    lane,
    version: (laneOf(lane)?.version ?? 0) + 1,
  });
  const placed = (placement: Partial<Placement>): Game =>
    evolve(game, { ...event, ...NOWHERE, ...placement });

  const laneNumber = game?.event.laneNumber ?? null;
  const isShown = laneNumber !== null && holdsGame(laneOf(laneNumber), event.gameId);
  const onOwnLane = isShown ? nextOn(laneNumber) : null;

  if (destination !== null) {
    checkFree(laneOf(destination));
    return placed({ laneNumber: destination, shownOn: nextOn(destination), vacated: onOwnLane });
  }
  if (onOwnLane) return placed({ laneNumber, shownOn: onOwnLane });

  // Its lane has gone on to another game, so if it reopens it does so with no lane.
  const offLane = placed({});
  if (!game || isInProgress(offLane)) return offLane;
  return placed({ laneNumber: laneNumber ?? laneBeforeReopening(game, event.change) });
}

/** Undoing the change that reopened a game also restores where it had ended. */
function laneBeforeReopening(game: Game, change: Change): number | null {
  return change.kind === 'UNDONE' ? (game.inForce?.before.event.laneNumber ?? null) : null;
}

function checkFree(lane: Lane | undefined): void {
  if (lane?.state !== 'IN_PROGRESS') return;
  throw new Refusal(
    'LANE_BUSY',
    `Lane ${lane.number} has a game in progress. Finish, stop or move that game first.`,
    { gameId: lane.gameId },
  );
}

function isInProgress(game: Game): boolean {
  return statusOf(game) === 'IN_PROGRESS';
}
