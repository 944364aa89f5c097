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

export async function searchPlayers(db: Sql, { text, limit }: Search): Promise<Player[]> {
  const query = db
    .selectFrom('players')
    .selectAll()
    .where('is_erased', '=', 0)
    .where(matchesSearch(text));
  return (await query.orderBy('search_key').orderBy('id').limit(limit).execute()).map(toPlayer);
}

export async function savePlayers(db: Sql, players: readonly Player[]): Promise<void> {
  await inBatches(players, (batch) =>
    db
      .insertInto('players')
      .values(
        batch.map(({ id, name, isErased }) => ({
          id,
          name,
          search_key: searchKeyOf(name),
          is_erased: Number(isErased),
        })),
      )
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet((row) => ({
          name: row.ref('excluded.name'),
          search_key: row.ref('excluded.search_key'),
          is_erased: row.ref('excluded.is_erased'),
        })),
      )
      .execute(),
  );
}

export function toPlayer({ id, name, is_erased }: Tables['players']): Player {
  return { id, name, isErased: is_erased === 1 };
}
