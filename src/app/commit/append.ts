import { place } from '../../game/decide/place';
import { type Change, playersLinkedBy } from '../../game/event';
import { evolve } from '../../game/evolve';
import { checkHasRoomFor, type Game } from '../../game/game';
import { lanesAfter, mateOf } from '../../game/lane';
import { actorOf } from '../access/caller';
import { laneIdOf } from '../history/of-lane';
import { checkInService, checkLaneIsFree, isCrossedOnto } from './lane-rules';
import { keepMachinesInStep } from './machines';
import type { UnitOfWork } from './unit-of-work';
import { checkNoOtherParty, keepVisitInStep } from './visits';

// Every event of every game is stored from here.

export function startGame(
  work: UnitOfWork,
  gameId: string,
  change: Change,
  lane: number | null,
): Promise<Game> {
  return append(work, gameId, null, change, lane);
}

/** The game must be locked, and at its latest version. */
export function appendTo(work: UnitOfWork, game: Game, change: Change): Promise<Game> {
  checkHasRoomFor(game, change);
  const isThere = change.kind === 'GAME_RESUMED' && work.locks.gameIdOn(change.lane) === game.id;
  return append(work, game.id, game, change, 'lane' in change && !isThere ? change.lane : null);
}

/** For whatever needs a locked lane. It stops a game that was abandoned there, and refuses a lane that is busy. */
export async function takeLane(work: UnitOfWork, lane: number): Promise<void> {
  const { locks } = work;
  for (const each of [lane, mateOf(lane)]) {
    const head = locks.lane(each);
    if (!locks.abandoned.has(each) || head?.state !== 'IN_PROGRESS') continue;
    const game =
      (each === lane || (await isCrossedOnto(work, lane))) && (await locks.readGame(head.gameId));
    if (!game) continue;
    const stopped = await appendTo(work, game, { kind: 'GAME_STOPPED' });
    await work.competitionOf(game)?.keepInStep(work, game, stopped);
  }
  await checkLaneIsFree(work, lane);
}

/** Refuses a locked lane that is busy. */
export async function takeGameOff(work: UnitOfWork, lane: number): Promise<void> {
  await takeLane(work, lane);
  const game = await work.locks.gameOn(lane);
  if (game) await appendTo(work, game, { kind: 'LANE_CLEARED' });
}

export function isOnALane({ locks }: UnitOfWork, { id, event }: Game): boolean {
  return event.laneNumber !== null && locks.gameIdOn(event.laneNumber) === id;
}

async function append(
  work: UnitOfWork,
  gameId: string,
  game: Game | null,
  change: Change,
  destination: number | null,
): Promise<Game> {
  if (destination !== null) {
    checkInService(work, destination);
    await takeLane(work, destination);
    if (game && change.kind === 'GAME_MOVED')
      checkNoOtherParty(work, destination, isOnALane(work, game) ? undefined : gameId);
  }
  const version = (game?.version ?? 0) + 1;
  const at = Date.now();
  const event = {
    gameId,
    version,
    change: await inOrder(work, change, at),
    at,
    actor: actorOf(work.caller),
  };
  const next = evolve(game, { ...event, ...place(game, event, destination, work.locks.lanes) });
  await work.transaction.append(next);
  work.locks.keepUpWith(next);
  work.made.push(next);
  await keepVisitInStep(work, next);
  await keepMachinesInStep(work, next);
  const { competition } = next;
  if (competition) work.wakeUps.push({ kind: competition.kind, id: competition.id });
  work.history.touch(
    gameId,
    competition?.id,
    ...lanesAfter(next).map(({ number }) => laneIdOf(number)),
  );
  return next;
}

/** A player's games go by when they were put in each, which must hold when the clock goes back. */
async function inOrder({ transaction }: UnitOfWork, change: Change, at: number): Promise<Change> {
  const playerIds = playersLinkedBy(change);
  const last = playerIds.length > 0 ? await transaction.lastLinkedAt(playerIds) : 0;
  return last < at ? change : { ...change, linkedAt: last + 1 };
}
