import type { Game } from '../../game/game';
import { mateOf } from '../../game/lane';
import { gameOf, nobodyIsUp, pairWith, turnOn } from '../../match/pair';
import type { Refusal } from '../../refusal/refusal';
import type { UnitOfWork } from '../commit/unit-of-work';

/** The game that a request is for. */
export interface Target {
  /** Undefined for a new game, and for one that does not exist. */
  readonly game?: Game;
  /** For a ball on a lane of a match: whose it is, or why it is nobody's. */
  readonly up?: string | Refusal;
}

/** `destination` is the lane that a game starts on or moves to. */
export async function lockGame(
  work: UnitOfWork,
  gameId: string | null | undefined,
  destination: number | null,
): Promise<Target> {
  const guess = gameId == null ? null : await work.locks.guessGame(gameId);
  await work.locks.lockLanes([guess?.event.laneNumber, destination]);
  const [game] = await work.locks.lockGames([guess?.id]);
  return { game };
}

/** In a match, a ball on a lane may belong to the game on the other. */
export async function lockBallOn(
  work: UnitOfWork,
  lane: number,
  named: string | null | undefined,
): Promise<Target> {
  await work.locks.lockLanes([lane]);
  const id = work.locks.gameIdOn(lane);
  const mayBeMatch = id !== undefined && (await work.locks.guessGame(id))?.match;
  const [own, other] = await work.locks.lockGames(
    mayBeMatch ? [id, work.locks.gameIdOn(mateOf(lane))] : [id],
  );
  if (!own?.match) return { game: own };

  const pair = pairWith(lane, own, other);
  const bowlerId = named ?? turnOn(pair, lane)?.bowler.id;
  return { game: gameOf(pair, bowlerId) ?? own, up: bowlerId ?? nobodyIsUp(pair, lane) };
}
