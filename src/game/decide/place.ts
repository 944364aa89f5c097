import { Refusal } from '../../refusal/refusal';
import { type GameEvent, type LanePosition, NOWHERE, type Placement } from '../event';
import { evolve } from '../evolve';
import { type Game, isInProgress } from '../game';
import { holdsGame, type Lane } from '../lane';

export type UnplacedEvent = Omit<GameEvent, keyof Placement>;

/**
 * Where a change leaves a game, and which lanes hear of it. `destination` is the lane that it starts
 * on, moves to or is taken up on. `lanes` must hold that lane and the game's own, if they have had a game.
 */
export function place(
  game: Game | null,
  event: UnplacedEvent,
  destination: number | null,
  lanes: readonly Lane[],
): Placement {
  const laneOf = (number: number | null): Lane | undefined =>
    lanes.find((lane) => lane.number === number);
  const nextOn = (lane: number): LanePosition => ({
    lane,
    version: (laneOf(lane)?.version ?? 0) + 1,
  });

  const laneNumber = game?.event.laneNumber ?? null;
  const isShown = laneNumber !== null && holdsGame(laneOf(laneNumber), event.gameId);
  const onOwnLane = isShown ? nextOn(laneNumber) : null;

  if (destination !== null) {
    checkFree(laneOf(destination));
    return { laneNumber: destination, shownOn: nextOn(destination), vacated: onOwnLane };
  }
  if (event.change.kind === 'LANE_CLEARED')
    return { laneNumber, shownOn: null, vacated: onOwnLane };
  if (onOwnLane) return { laneNumber, shownOn: onOwnLane, vacated: null };
  return { ...NOWHERE, laneNumber: game && laneNumberOffLane(game, event) };
}

export function checkFree(lane: Lane | undefined): void {
  if (lane?.state !== 'IN_PROGRESS') return;
  throw new Refusal(
    'LANE_BUSY',
    `Lane ${lane.number} has a game in progress. Finish, stop or move that game first.`,
    { gameId: lane.gameId },
  );
}

/** A game whose lane has gone on to another has that lane's number only while it is over. */
function laneNumberOffLane(game: Game, event: UnplacedEvent): number | null {
  if (isInProgress(evolve(game, { ...event, ...NOWHERE }))) return null;
  let earlier: Game | null = game;
  while (earlier && earlier.event.laneNumber === null) earlier = earlier.previous;
  return earlier?.event.laneNumber ?? null;
}
