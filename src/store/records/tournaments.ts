import { sql } from 'kysely';
import type { Tournament } from '../../tournament/tournament';
import type { TournamentHead } from '../contract/tournaments';
import { inBatches } from '../engines/batches';
import type { Sql } from '../engines/engine';
import { deleteBody, findBody, saveBody } from './competitions';

export async function tournamentHeads(db: Sql, ids: readonly string[]): Promise<TournamentHead[]> {
  const ofGames = (what: string) =>
    sql<number>`(select coalesce(${sql.raw(what)}, 0) from summaries where tournament_id = tournaments.id)`;
  const query = db
    .selectFrom('tournaments')
    .select(['id', 'version', 'changed_at as stamp'])
    .select([ofGames('sum(version)').as('versions'), ofGames('max(changed_at)').as('latest')]);
  const rows = await inBatches(ids, (batch) => query.where('id', 'in', batch).execute());
  return rows.map(({ versions, latest, ...own }) => ({
    id: own.id,
    version: own.version + versions,
    stamp: own.stamp + latest,
    own,
  }));
}

export function findTournament(db: Sql, id: string): Promise<Tournament | undefined> {
  return findBody(db, 'tournament', id);
}

export function saveTournament(db: Sql, tournament: Tournament): Promise<void> {
  return saveBody(db, 'tournament', tournament);
}

export async function deleteTournament(db: Sql, id: string): Promise<void> {
  await deleteBody(db, 'tournament', id);
  await db.deleteFrom('summaries').where('tournament_id', '=', id).execute();
}
