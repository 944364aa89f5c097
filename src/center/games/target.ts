import type { Game } from '../../game/game';
import { mateOf } from '../../game/lane';
import { gameOf, nobodyIsUp, type Pair, turnOn } from '../../match/pair';
import type { Refusal } from '../../refusal/refusal';
import type { Scope } from '../access/rights';
import type { UnitOfWork } from '../commit/unit-of-work';

/** The game that a request is for. */
export interface Target {
  /** Undefined for a new game, and for one that does not exist. */
  readonly game?: Game;
  readonly scope: Scope;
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
  if (!game) return { scope: { lanes: destination === null ? [] : [destination] } };
  return { game, scope: await scopeOf(work, game) };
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
  if (!own) return { scope: { lanes: [lane] } };
  if (!own.match) return { game: own, scope: await scopeOf(work, own) };

  const mate = other?.match?.id === own.match.id ? other : undefined;
  const pair: Pair = lane % 2 === 1 ? [own, mate] : [mate, own];
  const bowlerId = named ?? turnOn(pair, lane)?.bowler.id;
  const game = gameOf(pair, bowlerId) ?? own;
  return { game, scope: await scopeOf(work, game), up: bowlerId ?? nobodyIsUp(pair, lane) };
}

/** A lane's scorer covers the lane's game, and the other game of a match on its pair. */
async function scopeOf(work: UnitOfWork, { id, event, match }: Game): Promise<Scope> {
  const lane = event.laneNumber;
  if (lane === null || work.locks.gameIdOn(lane) !== id) return { lanes: [], gameId: id };
  const mateId = match && work.locks.gameIdOn(mateOf(lane));
  const isShared = mateId && (await work.locks.guessGame(mateId))?.match?.id === match.id;
  return { lanes: isShared ? [lane, mateOf(lane)] : [lane], gameId: id };
}
