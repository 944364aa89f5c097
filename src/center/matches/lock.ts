import type { Game } from '../../game/game';
import type { LeagueMatch } from '../../league/fixture';
import type { Season } from '../../league/season';
import { matchToBowl } from '../../league/withdrawals';
import { gameIdsOf } from '../../match/match';
import { WrongGuess } from '../commit/locks';
import type { UnitOfWork } from '../commit/unit-of-work';
import { isId } from '../ids';

export interface LockedMatch {
  /** As it will be bowled. */
  readonly match: LeagueMatch;
  /** The same with any withdrawn team. */
  readonly stored: LeagueMatch;
  readonly games: readonly Game[];
  readonly season: Season;
}

/** With its league, its games and their lanes. `destination` is a pair that it may move to. */
export async function lockMatch(
  work: UnitOfWork,
  id: string,
  destination: number | null,
): Promise<LockedMatch | undefined> {
  const { transaction } = work;
  const read = async (): Promise<LeagueMatch | undefined> =>
    isId(id) ? (await transaction.matches([id]))[0]?.match : undefined;
  const guess = await read();
  if (!guess) return undefined;
  const lanes = [guess.laneNumber, destination];
  for (const gameId of gameIdsOf(guess))
    lanes.push((await work.locks.guessGame(gameId))?.event.laneNumber ?? null);
  await work.locks.lockLanes(lanes);
  // Only a change that holds the league's lock alters a match's teams, lanes or games.
  await transaction.lock('league', [guess.leagueId]);
  const placed = await read();
  if (placed?.laneNumber !== guess.laneNumber) throw new WrongGuess();
  const games = await work.locks.lockGames(gameIdsOf(placed));
  // A change to one of its games may alter the rest.
  await transaction.lock('match', [id]);
  const stored = (await read()) ?? placed;

  const season = await work.readSeason(stored.leagueId);
  const match = season && matchToBowl(season.league, stored);
  return match && { match, stored, games, season };
}
