import { MAX_LANE } from '../../game/checks';
import type { Lane } from '../../game/lane';
import type { Sql } from '../engines/engine';
import { prepared, preparedUnread } from '../engines/prepared';
import type { LaneHead } from '../contract/store';
import type { Tables } from '../tables';

const upsert = preparedUnread((db, row: Tables['lanes']) =>
  db
    .insertInto('lanes')
    .values(row)
    .onConflict((conflict) => conflict.column('number').doUpdateSet(row)),
);

const selectHeads = prepared((db, { from, to }: { from: number; to: number }) =>
  db
    .selectFrom('lanes')
    .innerJoin('games', 'games.id', 'game_id')
    .select(['lanes.number', 'lanes.version', 'game_id as gameId', 'state'])
    .select(['games.version as gameVersion', 'changed_at as at'])
    .where('lanes.number', '>=', from)
    .where('lanes.number', '<=', to)
    .orderBy('lanes.number'),
);

export async function saveLane(db: Sql, { gameId, ...lane }: Lane): Promise<void> {
  await upsert(db, { ...lane, game_id: gameId });
}

/** All of them, or one, or a range. */
export async function listLanes(db: Sql, from?: number, to = from): Promise<LaneHead[]> {
  const rows = await selectHeads(db, { from: from ?? 1, to: to ?? MAX_LANE });
  return rows.map(({ number, version, gameId, state, gameVersion, at }) => ({
    number,
    version,
    gameId,
    state,
    game: { id: gameId, version: gameVersion, at },
  }));
}
