import { endedAt, type Game, gameAt, isInProgress } from '../../game/game';
import { mateOf, pairOf } from '../../game/lane';
import { isAbandoned, type Visit } from '../../game/visit';
import { type Token, tokenOf } from '../access/caller';
import { organises } from '../access/organiser';
import { forbidden } from '../access/rights';
import { isOnALane } from './append';
import type { UnitOfWork } from './unit-of-work';

// What is a token's own. The lanes in question must be locked.

/** How long a scorer may still correct what has ended. */
const GRACE_MS = 3_600_000;

/** A link goes by where its visit is, and never by the lane that its token last named. */
export function ownsLane({ locks }: UnitOfWork, token: Token, lane: number): boolean {
  return token.visitId ? locks.occupancy(lane).visit?.id === token.visitId : token.lane === lane;
}

/** A pinsetter's token reaches every lane, unless it names one of a pair. */
export function sensesLane({ role, lane: own }: Token, lane: number): boolean {
  return role === 'PINSETTER' && pairOf(own ?? lane) === pairOf(lane);
}

export async function mayScoreLane(work: UnitOfWork, token: Token, lane: number): Promise<boolean> {
  if (token.role === 'PINSETTER') return sensesLane(token, lane);
  if (ownsLane(work, token, lane)) return true;
  const game = await work.locks.gameOn(lane);
  return game !== null && ownsGame(work, token, game);
}

/** A lane's scorer covers the lane's game, and the other game of a match on its pair. */
export async function ownsGame(work: UnitOfWork, token: Token, game: Game): Promise<boolean> {
  const { id, event, competition } = game;
  if (token.role === 'COUNTER') return !competition;
  if (token.role === 'ORGANISER')
    return organises(work.transaction, token, gameAt(game, 1).competition);
  if (competition && isFromCounter(token)) return false;
  if (isLongOver(game) && isLongAgo(await work.competitionOf(game)?.endOf(work, game)))
    return false;
  if (token.gameId) return token.gameId === id;

  const lane = isOnALane(work, game) ? event.laneNumber : null;
  if (token.visitId) {
    const isHere = lane !== null && ownsLane(work, token, lane);
    const visit = isHere ? work.locks.occupancy(lane).visit : await visitOf(work, token);
    if (visit?.gameIds.includes(id)) return true;
  }
  if (lane === null || (!isInProgress(game) && isLongOver(game))) return false;
  if (!competition) return !token.visitId && token.lane === lane;
  return ownsStartOn(work, token, competition.startId, [lane, mateOf(lane)]);
}

/** Whether one of these lanes is the token's, with a game that has this `startId` on it that is the token's too. */
export async function ownsStartOn(
  work: UnitOfWork,
  token: Token,
  startId: string,
  lanes: readonly number[],
): Promise<boolean> {
  const lane = lanes.find((each) => ownsLane(work, token, each));
  const gameId = lane && work.locks.gameIdOn(lane);
  if (!lane || !gameId || isFromCounter(token)) return false;
  if (token.visitId && !work.locks.occupancy(lane).visit?.gameIds.includes(gameId)) return false;
  return (await work.locks.guessGame(gameId))?.competition?.startId === startId;
}

/** Such a link is only for open play, or the counter could change a competition's scores through it. */
export function isFromCounter({ issuerRole }: Token): boolean {
  return issuerRole === 'COUNTER';
}

/** The pass is read again, as a merge may have given it to another player. */
export async function isPassOf(
  { transaction }: UnitOfWork,
  { id }: Token,
  playerId: string | null | undefined,
): Promise<boolean> {
  return !!playerId && (await transaction.tokens([id]))[0]?.playerId === playerId;
}

/** For an organiser: whether a lane has a visit that is not its own competition's. Staff may take any lane. */
export async function isAnotherPartys(work: UnitOfWork, lane: number): Promise<boolean> {
  const [token, { visit }] = [tokenOf(work.caller), work.locks.occupancy(lane)];
  if (token?.role !== 'ORGANISER' || !visit) return false;
  const last = await work.locks.readGame(visit.gameIds.at(-1) ?? '');
  return !last || !(await organises(work.transaction, token, gameAt(last, 1).competition));
}

export async function checkNotAnotherPartys(work: UnitOfWork, lane: number): Promise<void> {
  if (await isAnotherPartys(work, lane))
    throw forbidden(`Lane ${lane} has been given to another party. Ask the desk to clear it.`);
}

/** For a game that has been left in progress, its last change stands for its end. */
export function lastPlayedAt(game: Game): number {
  return endedAt(game) ?? game.event.at;
}

export function isLongOver(game: Game): boolean {
  return isLongAgo(lastPlayedAt(game));
}

export function isLongAgo(end = Infinity): boolean {
  return Date.now() > end + GRACE_MS;
}

/** A link's visit, wherever it is; null once that is over. */
async function visitOf({ transaction }: UnitOfWork, { visitId }: Token): Promise<Visit | null> {
  const lane = visitId ? await transaction.laneOfVisit(visitId) : undefined;
  return lane && !isAbandoned(lane, Date.now()) ? lane.occupancy.visit : null;
}
