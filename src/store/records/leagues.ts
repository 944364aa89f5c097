import { sql } from 'kysely';
import type { Player } from '../../game/player';
import type { League } from '../../league/league';
import type { Head } from '../contract/leagues';
import type { Search } from '../contract/players';
import { inBatches } from '../engines/batches';
import type { Sql } from '../engines/engine';
import { toPlayer } from './players';
import { matchesSearch, searchKeyOf } from './search';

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

export async function findLeague(db: Sql, id: string): Promise<League | undefined> {
  const row = await db.selectFrom('leagues').select('body').where('id', '=', id).executeTakeFirst();
  return row && (JSON.parse(row.body) as League);
}

export async function searchLeagues(
  db: Sql,
  search: Search,
  among?: readonly string[],
): Promise<string[]> {
  let query = db.selectFrom('leagues').select('id').where(matchesSearch(search));
  if (among) query = query.where('id', 'in', ['', ...among]);
  if (search.after != null)
    query = query.where(
      'number',
      '<',
      db.selectFrom('leagues').select('number').where('id', '=', search.after),
    );
  return (await query.orderBy('number', 'desc').limit(search.limit).execute()).map(({ id }) => id);
}

export async function leaguesOf(db: Sql, playerId: string): Promise<string[]> {
  const query = db
    .selectFrom('league_players')
    .select('league_id')
    .where('player_id', '=', playerId);
  return (await query.orderBy('league_id').execute()).map((row) => row.league_id);
}

export async function leaguesShown(
  db: Sql,
  ids: readonly string[],
): Promise<{ id: string; isPublic: boolean }[]> {
  const query = db.selectFrom('leagues').select(['id', 'is_public']);
  const rows = await inBatches(ids, (batch) => query.where('id', 'in', batch).execute());
  return rows.map(({ id, is_public }) => ({ id, isPublic: is_public === 1 }));
}

export async function saveLeague(db: Sql, league: League): Promise<void> {
  const row = {
    search_key: searchKeyOf(league.name),
    is_public: league.isPublic ? 1 : 0,
    changed_at: Date.now(),
    body: JSON.stringify(league),
  };
  await db
    .insertInto('leagues')
    .values({ id: league.id, version: 1, ...row })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({ ...row, version: sql`leagues.version + 1` }),
    )
    .execute();
}

export async function deleteLeague(db: Sql, id: string): Promise<void> {
  await db.deleteFrom('leagues').where('id', '=', id).execute();
  for (const table of ['matches', 'league_players'] as const)
    await db.deleteFrom(table).where('league_id', '=', id).execute();
}

export async function leaguePlayers(db: Sql, leagueId: string): Promise<Player[]> {
  const query = db
    .selectFrom('league_players')
    .innerJoin('players', 'id', 'player_id')
    .selectAll('players');
  return (await query.where('league_id', '=', leagueId).execute()).map(toPlayer);
}

export async function addLeaguePlayers(
  db: Sql,
  league_id: string,
  playerIds: readonly string[],
): Promise<void> {
  await inBatches(playerIds, (batch) =>
    db
      .insertInto('league_players')
      .values(batch.map((player_id) => ({ league_id, player_id })))
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}

export async function removeLeaguePlayer(
  db: Sql,
  leagueId: string,
  playerId: string,
): Promise<void> {
  await db
    .deleteFrom('league_players')
    .where('league_id', '=', leagueId)
    .where('player_id', '=', playerId)
    .execute();
}

export async function touchLeaguesOf(db: Sql, playerId: string): Promise<string[]> {
  const ids = await leaguesOf(db, playerId);
  // One at a time and in order, so that two of these cannot deadlock.
  for (const id of ids) {
    await db
      .updateTable('leagues')
      .set({ version: sql`version + 1`, changed_at: Date.now() })
      .where('id', '=', id)
      .execute();
  }
  return ids;
}
