import { type Game, isInProgress } from '../../game/game';
import { holdsGame } from '../../game/lane';
import { isOccupied } from '../../game/visit';
import { startNextGame } from '../../match/games';
import type { Organiser } from '../../match/lineups';
import { type FixedMatch, gameIdsOf, type Match } from '../../match/match';
import type { Pair } from '../../match/pair';
import { recapOf } from '../../match/recap';
import type { StoreReader } from '../../store/contract/store';
import { appendTo, startGame, takeLane } from '../commit/append';
import { checkLaneExists } from '../commit/lane-rules';
import type { UnitOfWork } from '../commit/unit-of-work';
import { checkNoOtherParty, endVisit, moveOccupancy } from '../commit/visits';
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
    const { isPractice } = work.locks.occupancy(lane);
    // A party that was here before the match must not get a hand in it.
    if (hasOtherParty(work, match, lane)) await endVisit(work, lane, { isPractice });
    await startGame(work, gameId, change, lane);
  }
  return match;
}

/** `isDue` says that the match is the next to be bowled on its pair, so that whoever waits there is its teams. */
export async function moveToPair(
  work: UnitOfWork,
  match: Match,
  games: readonly Game[],
  laneNumber: number,
  isDue: boolean,
): Promise<Match> {
  for (const side of match.sides) {
    const [from, lane] = [match.laneNumber + side.lane, laneNumber + side.lane];
    checkLaneExists(work, lane);
    const game = games.find(({ id }) => id === side.lastGameId);
    if (game && work.locks.gameIdOn(lane) === game.id) continue;
    if (game && (work.locks.gameIdOn(from) === game.id || isInProgress(game))) {
      await appendTo(work, game, { kind: 'GAME_MOVED', lane });
    } else if (isDue && from !== lane) {
      checkNoOtherParty(work, lane);
      if (!isOccupied(work.locks.occupancy(from)) || hasOtherParty(work, match, from)) continue;
      await takeLane(work, lane);
      await moveOccupancy(work, from, lane);
    }
  }
  return { ...match, laneNumber };
}

/** Whether the lane's visit has had any game outside the match. */
function hasOtherParty({ locks }: UnitOfWork, match: Match, lane: number): boolean {
  return locks.occupancy(lane).visit?.gameIds.some((id) => !gameIdsOf(match).includes(id)) ?? false;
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
