import type { Lane } from '../../game/lane';
import type { Sql } from '../engines/engine';
import { preparedUnread } from '../engines/prepared';
import type { Tables } from '../tables';

const upsert = preparedUnread((db, row: Tables['lanes']) =>
  db
    .insertInto('lanes')
    .values(row)
    .onConflict((conflict) => conflict.column('number').doUpdateSet(row)),
);

export async function saveLane(db: Sql, { gameId, activeAt, ...lane }: Lane): Promise<void> {
  await upsert(db, { ...lane, game_id: gameId, active_at: activeAt });
}
