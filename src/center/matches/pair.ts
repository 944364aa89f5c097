import { type Game, isInProgress } from '../../game/game';
import { holdsGame } from '../../game/lane';
import { startNextGame } from '../../match/games';
import type { Organiser } from '../../match/lineups';
import { type FixedMatch, gameIdsOf, type Match } from '../../match/match';
import type { Pair } from '../../match/pair';
import { recapOf } from '../../match/recap';
import type { StoreReader } from '../../store/contract/store';
import { appendTo, startGame } from '../commit/append';
import { checkLaneExists } from '../commit/lane-rules';
import type { UnitOfWork } from '../commit/unit-of-work';
import { endVisit } from '../commit/visits';
import { newId } from '../ids';

// A match's games on its pair of lanes, whoever runs the match. `games` are all that it has had.

export async function startOnPair(
  work: UnitOfWork,
  before: FixedMatch,
  games: readonly Game[],
  players: Organiser['players'],
): Promise<Match> {
  const { match, starts } = startNextGame(before, recapOf(before, games), players, newId);
  for (const { gameId, change, lane } of starts) {
    const { visit, isPractice } = work.locks.occupancy(lane);
    // A party that was here before the match must not get a hand in it.
    if (visit?.gameIds.some((id) => !gameIdsOf(match).includes(id)))
      await endVisit(work, lane, { isPractice });
    await startGame(work, gameId, change, lane);
  }
  return match;
}

export async function moveToPair(
  work: UnitOfWork,
  match: Match,
  games: readonly Game[],
  laneNumber: number,
): Promise<Match> {
  for (const side of match.sides) {
    const lane = laneNumber + side.lane;
    checkLaneExists(work, lane);
    const game = games.find(({ id }) => id === side.lastGameId);
    if (!game || work.locks.gameIdOn(lane) === game.id) continue;
    const isOnItsLane = work.locks.gameIdOn(match.laneNumber + side.lane) === game.id;
    if (isOnItsLane || isInProgress(game)) await appendTo(work, game, { kind: 'GAME_MOVED', lane });
  }
  return { ...match, laneNumber };
}

/** A game in progress knows whether it is on its lane. A finished game matters only beside such a game. */
export async function readPair(
  store: StoreReader,
  match: Match,
  games: readonly Game[],
): Promise<Pair> {
  const underWay = games.filter((game) => game.event.shownOn && isInProgress(game));
  const gameOn = async (lane: number): Promise<Game | undefined> => {
    const here = underWay.find(({ event }) => event.laneNumber === lane);
    if (here || underWay.length === 0) return here;
    const [head] = await store.lanes(lane);
    return games.find(({ id }) => holdsGame(head, id));
  };
  return [await gameOn(match.laneNumber), await gameOn(match.laneNumber + 1)];
}
