import { place } from '../../game/decide/place';
import type { Change } from '../../game/event';
import { evolve } from '../../game/evolve';
import { checkHasRoomFor, type Game } from '../../game/game';
import { checkLaneExists, checkLaneIsFree } from './lane-rules';
import type { UnitOfWork } from './unit-of-work';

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
  return append(work, game.id, game, change, change.kind === 'GAME_MOVED' ? change.lane : null);
}

async function append(
  work: UnitOfWork,
  gameId: string,
  game: Game | null,
  change: Change,
  destination: number | null,
): Promise<Game> {
  if (destination !== null) {
    checkLaneExists(work, destination);
    await checkLaneIsFree(work, destination);
  }
  const version = (game?.version ?? 0) + 1;
  const event = { gameId, version, change, at: Date.now(), actor: work.actor };
  const next = evolve(game, { ...event, ...place(game, event, destination, work.locks.lanes) });
  await work.transaction.append(next);
  work.locks.keepUpWith(next);
  work.made.push(next);
  if (next.match) work.wakeUps.push({ kind: 'match', id: next.match.id });
  return next;
}
