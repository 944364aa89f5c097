import { type RawBuilder, sql } from 'kysely';
import type { Fixture, LeagueMatch, MatchRecord } from '../../league/fixture';
import type { Head } from '../contract/leagues';
import { inBatches } from '../engines/batches';
import type { Sql } from '../engines/engine';

export async function findMatches(
  db: Sql,
  ids: readonly string[],
): Promise<(MatchRecord & Head)[]> {
  const query = db.selectFrom('matches').select(['id', 'version', 'changed_at', 'fixture', 'body']);
  const rows = await inBatches(ids, (batch) => query.where('id', 'in', batch).execute());
  return rows.map(({ id, version, changed_at, fixture, body }) => ({
    id,
    version,
    stamp: changed_at,
    fixture: JSON.parse(fixture) as Fixture,
    match: JSON.parse(body) as LeagueMatch,
  }));
}

export async function matchesNaming(
  db: Sql,
  leagueId: string,
  playerId: string,
): Promise<LeagueMatch[]> {
  const rows = await db
    .selectFrom('matches')
    .select('body')
    .where('league_id', '=', leagueId)
    .where('fixture', 'like', `%"${playerId}"%`)
    .execute();
  return rows.map(({ body }) => JSON.parse(body) as LeagueMatch);
}

export function matchHeads(db: Sql, ids: readonly string[]): Promise<Head[]> {
  const query = db.selectFrom('matches').select(['id', 'version', 'changed_at as stamp']);
  return inBatches(ids, (batch) => query.where('id', 'in', batch).execute());
}

export async function listFixtures(db: Sql, leagueId: string): Promise<Fixture[]> {
  const rows = await db
    .selectFrom('matches')
    .select('fixture')
    .where('league_id', '=', leagueId)
    .execute();
  const fixtures = rows.map(({ fixture }) => JSON.parse(fixture) as Fixture);
  return fixtures.sort(
    (a, b) => a.week - b.week || a.laneNumber - b.laneNumber || (a.matchId < b.matchId ? -1 : 1),
  );
}

export async function saveMatches(
  db: Sql,
  records: readonly MatchRecord[],
  steps = 1,
): Promise<void> {
  const rows = records.map(({ match, fixture }) => ({
    id: match.id,
    league_id: match.leagueId,
    version: 1,
    changed_at: Date.now(),
    fixture_version: 0,
    fixture_changed_at: 0,
    fixture: JSON.stringify(fixture),
    body: JSON.stringify(match),
  }));
  const ifFixtureChanged = (column: string, value: string): RawBuilder<number> =>
    sql`case when matches.fixture = excluded.fixture then ${sql.raw(column)} else ${sql.raw(value)} end`;
  await inBatches(rows, (batch) =>
    db
      .insertInto('matches')
      .values(batch)
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet({
          version: sql`matches.version + ${steps}`,
          changed_at: sql`excluded.changed_at`,
          fixture_version: ifFixtureChanged(
            'matches.fixture_version',
            'matches.fixture_version + 1',
          ),
          fixture_changed_at: ifFixtureChanged('matches.fixture_changed_at', 'excluded.changed_at'),
          fixture: sql`excluded.fixture`,
          body: sql`excluded.body`,
        }),
      )
      .execute(),
  );
}

export async function deleteMatches(
  db: Sql,
  leagueId: string,
  ids: readonly string[],
): Promise<void> {
  const rows = await inBatches(ids, (batch) =>
    db.deleteFrom('matches').where('id', 'in', batch).returning('fixture_version').execute(),
  );
  // The league's version is a sum that had these in it, and must not fall.
  const steps = rows.reduce((sum, row) => sum + row.fixture_version, 0);
  await db
    .updateTable('leagues')
    .set({ version: sql`version + ${steps}` })
    .where('id', '=', leagueId)
    .execute();
}
