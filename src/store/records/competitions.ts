import { sql } from 'kysely';
import type { Player } from '../../game/player';
import type { CompetitionKind } from '../contract/competitions';
import type { Search } from '../contract/players';
import { inBatches } from '../engines/batches';
import type { Sql } from '../engines/engine';
import { toPlayer } from './players';
import { matchesSearch, searchKeyOf } from './search';

/** What is stored of either kind, besides whatever else its body holds. */
interface Body {
  readonly id: string;
  readonly name: string;
  readonly isPublic?: boolean;
}

export async function findBody<Found>(
  db: Sql,
  kind: CompetitionKind,
  id: string,
): Promise<Found | undefined> {
  const row = await db
    .selectFrom(`${kind}s`)
    .select('body')
    .where('id', '=', id)
    .executeTakeFirst();
  return row && (JSON.parse(row.body) as Found);
}

export async function saveBody(db: Sql, kind: CompetitionKind, body: Body): Promise<void> {
  const row = {
    search_key: searchKeyOf(body.name),
    is_public: body.isPublic ? 1 : 0,
    changed_at: Date.now(),
    body: JSON.stringify(body),
  };
  await db
    .insertInto(`${kind}s`)
    .values({ id: body.id, version: 1, ...row })
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet({ ...row, version: sql`${sql.ref(`${kind}s.version`)} + 1` }),
    )
    .execute();
}

export async function deleteBody(db: Sql, kind: CompetitionKind, id: string): Promise<void> {
  await db.deleteFrom(`${kind}s`).where('id', '=', id).execute();
  await db.deleteFrom(`${kind}_players`).where(`${kind}_id`, '=', id).execute();
}

export async function searchCompetitions(
  db: Sql,
  kind: CompetitionKind,
  search: Search,
  among?: readonly string[],
): Promise<string[]> {
  const all = db.selectFrom(`${kind}s`);
  let query = all.select('id').where(matchesSearch(search));
  if (among) query = query.where('id', 'in', ['', ...among]);
  if (search.after != null)
    query = query.where('number', '<', all.select('number').where('id', '=', search.after));
  return (await query.orderBy('number', 'desc').limit(search.limit).execute()).map(({ id }) => id);
}

export async function competitionsOf(
  db: Sql,
  kind: CompetitionKind,
  playerId: string,
  asMember = false,
): Promise<string[]> {
  const query = db
    .selectFrom(`${kind}_players`)
    .select(sql<string>`${sql.ref(`${kind}_id`)}`.as('id'))
    .where('player_id', '=', playerId)
    .where('is_member', '>=', Number(asMember));
  return (await query.orderBy('id').execute()).map(({ id }) => id);
}

export async function publicityOf(
  db: Sql,
  kind: CompetitionKind,
  ids: readonly string[],
): Promise<{ id: string; isPublic: boolean }[]> {
  const query = db.selectFrom(`${kind}s`).select(['id', 'is_public']);
  const rows = await inBatches(ids, (batch) => query.where('id', 'in', batch).execute());
  return rows.map(({ id, is_public }) => ({ id, isPublic: is_public === 1 }));
}

export async function playersOf(db: Sql, kind: CompetitionKind, id: string): Promise<Player[]> {
  const named = db.selectFrom(`${kind}_players`).select('player_id').where(`${kind}_id`, '=', id);
  return (await db.selectFrom('players').selectAll().where('id', 'in', named).execute()).map(
    toPlayer,
  );
}

export async function addPlayersTo(
  db: Sql,
  kind: CompetitionKind,
  id: string,
  playerIds: readonly string[],
): Promise<void> {
  await inBatches(playerIds, (batch) =>
    db
      .insertInto(`${kind}_players`)
      .values(batch.map((player_id) => ({ [`${kind}_id`]: id, player_id })))
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}

export async function setMembers(
  db: Sql,
  kind: CompetitionKind,
  id: string,
  playerIds: ReadonlySet<string>,
): Promise<void> {
  const named = await db
    .selectFrom(`${kind}_players`)
    .select(['player_id', 'is_member'])
    .where(`${kind}_id`, '=', id)
    .execute();
  const wrong = named.filter((row) => row.is_member !== Number(playerIds.has(row.player_id)));
  await inBatches(
    wrong.map((row) => row.player_id),
    (batch) =>
      db
        .updateTable(`${kind}_players`)
        .set({ is_member: sql`1 - is_member` })
        .where(`${kind}_id`, '=', id)
        .where('player_id', 'in', batch)
        .execute(),
  );
}

export async function removePlayerFrom(
  db: Sql,
  kind: CompetitionKind,
  id: string,
  playerId: string,
): Promise<void> {
  await db
    .deleteFrom(`${kind}_players`)
    .where(`${kind}_id`, '=', id)
    .where('player_id', '=', playerId)
    .execute();
}

export async function touchCompetitionsOf(
  db: Sql,
  kind: CompetitionKind,
  playerId: string,
): Promise<string[]> {
  const ids = await competitionsOf(db, kind, playerId);
  // One at a time and in order, so that two of these cannot deadlock.
  for (const id of ids) {
    await db
      .updateTable(`${kind}s`)
      .set({ version: sql`version + 1`, changed_at: Date.now() })
      .where('id', '=', id)
      .execute();
  }
  return ids;
}
