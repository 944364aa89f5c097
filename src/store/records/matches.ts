import { type RawBuilder, sql } from 'kysely';
import type { Fixture, LeagueMatch, MatchRecord } from '../../league/fixture';
import type { Head } from '../contract/competitions';
import type { FixtureRecord } from '../contract/leagues';
import { inBatches } from '../engines/batches';
import type { Sql } from '../engines/engine';
import { preparedUnread } from '../engines/prepared';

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

const FIXTURE_HEAD = ['id', 'fixture_version as version', 'fixture_changed_at as stamp'] as const;

export function fixtureHeads(db: Sql, leagueId: string): Promise<Head[]> {
  return db.selectFrom('matches').select(FIXTURE_HEAD).where('league_id', '=', leagueId).execute();
}

export async function findFixtures(db: Sql, ids: readonly string[]): Promise<FixtureRecord[]> {
  const query = db.selectFrom('matches').select([...FIXTURE_HEAD, 'fixture']);
  const rows = await inBatches(ids, (batch) => query.where('id', 'in', batch).execute());
  return rows.map((row) => ({ ...row, fixture: JSON.parse(row.fixture) as Fixture }));
}

interface Saved {
  id: string;
  leagueId: string;
  at: number;
  fixture: string;
  body: string;
  steps: number;
}

/** A season has up to 1,920 matches, and building one statement for them all takes longer than running this for each. */
const upsertMatch = preparedUnread((db, { id, leagueId, at, fixture, body, steps }: Saved) => {
  const ifFixtureChanged = (column: string, value: string): RawBuilder<number> =>
    sql`case when matches.fixture = excluded.fixture then ${sql.raw(column)} else ${sql.raw(value)} end`;
  return db
    .insertInto('matches')
    .values({
      id,
      league_id: leagueId,
      version: 1,
      changed_at: at,
      fixture_version: 0,
      fixture_changed_at: 0,
      fixture,
      body,
    })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({
        version: sql`matches.version + ${steps}`,
        changed_at: sql`excluded.changed_at`,
        fixture_version: ifFixtureChanged('matches.fixture_version', 'matches.fixture_version + 1'),
        fixture_changed_at: ifFixtureChanged('matches.fixture_changed_at', 'excluded.changed_at'),
        fixture: sql`excluded.fixture`,
        body: sql`excluded.body`,
      }),
    );
});

export async function saveMatch(
  db: Sql,
  { match, fixture }: MatchRecord,
  steps: number,
): Promise<void> {
  const json = { fixture: JSON.stringify(fixture), body: JSON.stringify(match) };
  await upsertMatch(db, { id: match.id, leagueId: match.leagueId, at: Date.now(), steps, ...json });
}

export async function deleteMatch(db: Sql, leagueId: string, id: string): Promise<void> {
  const row = await db
    .deleteFrom('matches')
    .where('id', '=', id)
    .returning('fixture_version')
    .executeTakeFirst();
  // The league's version is a sum that had this in it, and must not fall.
  await db
    .updateTable('leagues')
    .set({ version: sql`version + ${row?.fixture_version ?? 0}` })
    .where('id', '=', leagueId)
    .execute();
}
