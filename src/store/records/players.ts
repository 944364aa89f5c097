import { sql } from 'kysely';
import type { Player } from '../../game/player';
import type { Search } from '../contract/players';
import { inBatches } from '../engines/batches';
import type { Sql } from '../engines/engine';
import type { Tables } from '../tables';
import { matchesSearch, searchKeyOf } from './search';

export async function findPlayers(db: Sql, ids: readonly string[]): Promise<Player[]> {
  const rows = await inBatches(ids, (batch) =>
    db.selectFrom('players').selectAll().where('id', 'in', batch).execute(),
  );
  return rows.map(toPlayer);
}

export async function searchPlayers(db: Sql, search: Search): Promise<Player[]> {
  let query = db
    .selectFrom('players')
    .selectAll()
    .where('is_erased', '=', 0)
    .where(matchesSearch(search));
  if (search.after != null) {
    query = query.where(
      sql<boolean>`(search_key, id) > (select search_key, id from players where id = ${search.after})`,
    );
  }
  return (await query.orderBy('search_key').orderBy('id').limit(search.limit).execute()).map(
    toPlayer,
  );
}

export async function savePlayers(
  db: Sql,
  players: readonly Player[],
  guestId?: string,
): Promise<void> {
  await inBatches(players, (batch) =>
    db
      .insertInto('players')
      .values(
        batch.map(({ id, name, formerNames, isErased, isPublic, mergedInto }) => ({
          id,
          name,
          merged_into: mergedInto,
          former_names: formerNames ? JSON.stringify(formerNames) : null,
          search_key: searchKeyOf(name),
          is_erased: Number(isErased),
          is_public: Number(isPublic),
          created_by: guestId ?? null,
        })),
      )
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((row) => ({
          name: row.ref('excluded.name'),
          former_names: row.ref('excluded.former_names'),
          search_key: row.ref('excluded.search_key'),
          is_erased: row.ref('excluded.is_erased'),
          merged_into: row.ref('excluded.merged_into'),
          is_public: row.ref('excluded.is_public'),
        })),
      )
      .execute(),
  );
}

export async function playersAddedBy(db: Sql, guestId: string): Promise<string[]> {
  const query = db.selectFrom('players').select('id').where('created_by', '=', guestId);
  return (await query.execute()).map(({ id }) => id);
}

export function toPlayer({
  id,
  name,
  former_names,
  is_erased,
  is_public,
}: Tables['players']): Player {
  const formerNames = former_names ? (JSON.parse(former_names) as string[]) : undefined;
  return { id, name, formerNames, isErased: is_erased === 1, isPublic: is_public === 1 };
}
