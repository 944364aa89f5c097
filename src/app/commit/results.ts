import { isDeepStrictEqual } from 'node:util';
import { findBowler, type Game, hasBallLeft } from '../../game/game';
import { type LeagueMatch, recordOf } from '../../league/fixture';
import { figuredIn } from '../../league/season';
import { gameIdsOf, isFixed } from '../../match/match';
import { withDecisionsKept } from '../../tournament/changes/keep-decisions';
import { NO_DUEL } from '../../tournament/tournament';
import type { UnitOfWork } from './unit-of-work';

/** After a change to a game, brings its match's fixture, or its stage's pairs, up to date. Most balls cannot alter those. */
export async function keepResultInStep(work: UnitOfWork, game: Game): Promise<void> {
  const { change } = game.event;
  const roller = change.kind === 'BALL_ROLLED' ? findBowler(game, change.bowlerId) : undefined;
  if (!game.match || (roller && hasBallLeft(roller))) return;
  // The other games are not locked. A change to one that matters comes here too, and waits its turn.
  const { id, tournament } = game.match;
  if (!tournament) await keepFixtureInStep(work, id, game);
  else if (tournament.duel !== NO_DUEL) await keepPairsInStep(work, tournament.id);
}

/** Stores the pair of each duel that has become ready, or it would jump to the next pair that falls free. */
async function keepPairsInStep(work: UnitOfWork, id: string): Promise<void> {
  await work.transaction.lock('tournament', [id]);
  const view = await work.readTournament(id);
  const kept = view && withDecisionsKept(view);
  if (kept && !isDeepStrictEqual(kept.stages.at(-1), view.tournament.stages.at(-1)))
    await work.transaction.saveTournament(kept);
}

async function keepFixtureInStep(work: UnitOfWork, id: string, game: Game): Promise<void> {
  const { transaction } = work;
  await transaction.lock('match', [id]);
  const [stored] = await transaction.matches([id]);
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
