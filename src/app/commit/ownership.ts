import type { MatchLink } from '../../game/event';
import { endedAt, type Game, isInProgress } from '../../game/game';
import { mateOf } from '../../game/lane';
import { isAbandoned, type Visit } from '../../game/visit';
import { gameIdsOf } from '../../match/match';
import { allSeriesOf } from '../../tournament/results';
import type { Token } from '../access/caller';
import { isOnALane } from './append';
import type { UnitOfWork } from './unit-of-work';

// What is a scorer's own. The lanes in question must be locked.

/** How long a scorer may still correct what has ended. */
const GRACE_MS = 3_600_000;

/** A link goes by where its visit is, and never by the lane that its token last named. */
export function ownsLane({ locks }: UnitOfWork, token: Token, lane: number): boolean {
  return token.visitId ? locks.occupancy(lane).visit?.id === token.visitId : token.lane === lane;
}

/** A lane's scorer covers the lane's game, and the other game of a match on its pair. */
export async function ownsGame(work: UnitOfWork, token: Token, game: Game): Promise<boolean> {
  const { id, event, match } = game;
  if (match && isLongOver(game) && (await hasLongEnded(work, match))) return false;
  if (token.gameId) return token.gameId === id;

  const lane = isOnALane(work, game) ? event.laneNumber : null;
  if (token.visitId) {
    const isHere = lane !== null && ownsLane(work, token, lane);
    const visit = isHere ? work.locks.occupancy(lane).visit : await visitOf(work, token);
    if (visit?.gameIds.includes(id)) return true;
  }
  if (lane === null || (!isInProgress(game) && isLongOver(game))) return false;
  if (!match) return !token.visitId && token.lane === lane;
  return ownsMatchOn(work, token, match.id, [lane, mateOf(lane)]);
}

/** Whether one of these lanes is the token's, with a game of this match on it that is the token's too. */
export async function ownsMatchOn(
  work: UnitOfWork,
  token: Token,
  matchId: string,
  lanes: readonly number[],
): Promise<boolean> {
  const lane = lanes.find((each) => ownsLane(work, token, each));
  const gameId = lane && work.locks.gameIdOn(lane);
  if (!lane || !gameId) return false;
  if (token.visitId && !work.locks.occupancy(lane).visit?.gameIds.includes(gameId)) return false;
  return (await work.locks.guessGame(gameId))?.match?.id === matchId;
}

async function hasLongEnded(work: UnitOfWork, { id, tournament }: MatchLink): Promise<boolean> {
  if (!tournament) return isLongComplete(work, id);
  const stage = (await work.readTournament(tournament.id))?.stages[tournament.stage - 1];
  if (!stage?.isComplete) return false;
  return allSeriesOf(stage).every(({ scores }) =>
    scores.every(({ summary }) => Date.now() > (summary?.endedAt ?? 0) + GRACE_MS),
  );
}

/** Whether a match is complete, and its last game ended more than an hour ago. */
export async function isLongComplete(work: UnitOfWork, matchId: string): Promise<boolean> {
  const [stored] = await work.transaction.matches([matchId]);
  if (stored?.fixture.status !== 'COMPLETE') return false;
  for (const id of gameIdsOf(stored.match)) {
    const game = await work.locks.readGame(id);
    if (game && !isLongOver(game)) return false;
  }
  return true;
}

/** For a game that has been left in progress, its last change stands for its end. */
export function isLongOver(game: Game): boolean {
  return Date.now() > (endedAt(game) ?? game.event.at) + GRACE_MS;
}

/** A link's visit, wherever it is; null once that is over. */
async function visitOf({ transaction }: UnitOfWork, { visitId }: Token): Promise<Visit | null> {
  const lane = visitId ? await transaction.laneOfVisit(visitId) : undefined;
  return lane && !isAbandoned(lane, Date.now()) ? lane.occupancy.visit : null;
}
