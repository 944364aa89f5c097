import { isDeepStrictEqual } from 'node:util';
import { findBowler, type Game, hasBallLeft } from '../../game/game';
import { type LeagueMatch, recordOf } from '../../league/fixture';
import { figuredIn } from '../../league/season';
import { gameIdsOf, isFixed } from '../../match/match';
import type { UnitOfWork } from './unit-of-work';

/** After a change to a game, brings its match's fixture up to date. Most balls cannot alter that. */
export async function keepResultInStep(work: UnitOfWork, game: Game): Promise<void> {
  const { change } = game.event;
  const roller = change.kind === 'BALL_ROLLED' ? findBowler(game, change.bowlerId) : undefined;
  if (!game.match || (roller && hasBallLeft(roller))) return;

  const { transaction } = work;
  // The other games are not locked. A change to one that matters comes here too, and waits its turn.
  await transaction.lock('match', [game.match.id]);
  const [stored] = await transaction.matches([game.match.id]);
  if (!stored) return;
  const { match } = stored;
  // Only while one side has bowled alone does the other need the league's figures.
  const season = isFixed(match) ? undefined : await work.readSeason(match.leagueId);
  const figured = isFixed(match) ? match : season && figuredIn(season, match);
  const record = figured && recordOf(match, figured, await gamesOf(work, match, game));
  if (!record || isDeepStrictEqual(record.fixture, stored.fixture)) return;
  await transaction.saveMatches([record]);
  work.wakeUps.push({ kind: 'league', id: match.leagueId });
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
