import { type Game, isInProgress } from '../../game/game';
import { holdsGame } from '../../game/lane';
import { isOccupied } from '../../game/visit';
import type { Organiser } from '../../match/figures';
import { type FixedMatch, gameIdsOf, type Match } from '../../match/match';
import type { Pair } from '../../match/pair';
import { recapOf } from '../../match/recap';
import { startNextGame } from '../../match/start';
import type { StoreReader } from '../../store/contract/store';
import { appendTo, isOnALane, startGame, takeGameOff, takeLane } from '../commit/append';
import { checkLaneExists } from '../commit/lane-rules';
import type { UnitOfWork } from '../commit/unit-of-work';
import { checkNoOtherParty, endVisit, moveOccupancy } from '../commit/visits';
import { newId } from '../ids';

// A match's games on its pair of lanes, whoever runs the match. `games` are all that it has had.

/** Starts the next game, or takes a stopped one up again. With `teamId`, the other side is left as it was. */
export async function startOnPair(
  work: UnitOfWork,
  before: FixedMatch,
  locked: readonly Game[],
  { players, teamId }: Pick<Organiser, 'players'> & { teamId?: string | null },
): Promise<Match> {
  const lanes = [before.laneNumber, before.laneNumber + 1];
  // A game that was left when the power failed is stopped, so that it is the one to be taken up.
  for (const lane of lanes.filter((each) => work.locks.abandoned.has(each)))
    if (gameIdsOf(before).includes(work.locks.gameIdOn(lane) ?? '')) await takeLane(work, lane);
  const games = latestOf(work, locked);
  const { match, starts } = startNextGame(before, recapOf(before, games), {
    players,
    newId,
    teamId,
  });

  for (const lane of lanes) {
    const hasOldSheet = await hasEarlierMatch(work, match, lane);
    if (hasOldSheet && starts.every((start) => start.lane !== lane)) await takeGameOff(work, lane);
    // A party that was here before the match must not get a hand in it.
    const isTaken = hasOldSheet || starts.some((start) => start.lane === lane);
    if (isTaken && hasOtherParty(work, match, lane))
      await endVisit(work, lane, { isPractice: work.locks.occupancy(lane).isPractice });
  }
  for (const { gameId, change, lane } of starts) {
    let game = games.find(({ id }) => id === gameId);
    // Or the party that has its old lane would be moved with it.
    if (game && isOnALane(work, game) && game.event.laneNumber !== lane)
      game = await appendTo(work, game, { kind: 'LANE_CLEARED' });
    await (game ? appendTo(work, game, change) : startGame(work, gameId, change, lane));
  }
  return match;
}

/** These games as the change has left them so far, with those that it has started for `match`. */
export function latestOf({ made }: UnitOfWork, games: readonly Game[], match?: Match): Game[] {
  const ids = [...games.map(({ id }) => id), ...(match ? gameIdsOf(match) : [])];
  const versions = [...games, ...made.filter(({ id }) => ids.includes(id))];
  return [...new Map(versions.map((game) => [game.id, game])).values()];
}

/** Whether a lane shows a game of another match that nobody is bowling. */
async function hasEarlierMatch(
  { locks }: UnitOfWork,
  match: Match,
  lane: number,
): Promise<boolean> {
  const game = await locks.gameOn(lane);
  if (!game?.match || game.match.id === match.id) return false;
  return !isInProgress(game) || locks.abandoned.has(lane);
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
