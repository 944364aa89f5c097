import { sql } from 'kysely';
import type { League } from '../../league/league';
import type { Head } from '../contract/competitions';
import { inBatches } from '../engines/batches';
import type { Sql } from '../engines/engine';
import { deleteBody, findBody, saveBody } from './competitions';

export function leagueHeads(db: Sql, ids: readonly string[]): Promise<Head[]> {
  const query = db
    .selectFrom('leagues')
    .select([
      'id',
      sql<number>`version + (select coalesce(sum(fixture_version), 0) from matches where league_id = leagues.id)`.as(
        'version',
      ),
      sql<number>`changed_at + (select coalesce(max(fixture_changed_at), 0) from matches where league_id = leagues.id)`.as(
        'stamp',
      ),
    ]);
  return inBatches(ids, (batch) => query.where('id', 'in', batch).execute());
}

export function findLeague(db: Sql, id: string): Promise<League | undefined> {
  return findBody(db, 'league', id);
}

export function saveLeague(db: Sql, league: League): Promise<void> {
  return saveBody(db, 'league', league);
}

export async function deleteLeague(db: Sql, id: string): Promise<void> {
  await deleteBody(db, 'league', id);
  await db.deleteFrom('matches').where('league_id', '=', id).execute();
}

export async function leaguesOn(db: Sql, date: string): Promise<string[]> {
  const query = db.selectFrom('leagues').select('id').where('body', 'like', `%"${date}"%`);
  return (await query.execute()).map(({ id }) => id);
}
