import type { Game } from '../../game/game';
import type { LeagueMatch, MatchRecord } from '../../league/fixture';
import { matchToBowl } from '../../league/withdrawals';
import { gameIdsOf } from '../../match/match';
import type { UnitOfWork } from '../commit/unit-of-work';
import { isId } from '../ids';
import type { LockedMatch } from '../leagues/save-match';

/** With its league, its games and their lanes. */
export async function lockMatch(
  work: UnitOfWork,
  id: string,
  destination?: number,
): Promise<LockedMatch | undefined> {
  const { transaction } = work;
  const read = async (): Promise<MatchRecord | undefined> =>
    isId(id) ? (await transaction.matches([id]))[0] : undefined;
  const guess = (await read())?.match;
  if (!guess) return undefined;
  // Only a change that holds the league's lock alters a match's teams, lanes or games.
  await work.locks.take({ lanes: [guess.laneNumber, destination], gameIds: gameIdsOf(guess) }, [
    guess.leagueId,
  ]);
  // A change to one of its games may alter the rest.
  await transaction.lock('match', [id]);
  const stored = await read();
  if (!stored) return undefined;
  const games = work.locks.needs({
    lanes: [stored.match.laneNumber],
    gameIds: gameIdsOf(stored.match),
  });
  const season = await work.readSeason(guess.leagueId);
  const match = season && matchToBowl(season.league, stored.match);
  return match && { match, stored, games, season };
}

/** The stored match of one of its games. */
export async function recordFor(
  { transaction }: UnitOfWork,
  { competition }: Game,
): Promise<MatchRecord | undefined> {
  return (await transaction.matches(competition ? [competition.id] : []))[0];
}

export async function lockRecordFor(
  work: UnitOfWork,
  game: Game,
): Promise<MatchRecord | undefined> {
  await work.transaction.lock('match', game.competition ? [game.competition.id] : []);
  return recordFor(work, game);
}

/** All of a match's games, of which `own` is known already. */
export async function gamesOf(
  { locks }: UnitOfWork,
  match: LeagueMatch,
  own: Game,
): Promise<Game[]> {
  const games: Game[] = [];
  for (const id of gameIdsOf(match))
    games.push(id === own.id ? own : ((await locks.readGame(id)) ?? own));
  return games;
}
