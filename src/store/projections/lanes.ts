import { MAX_LANE } from '../../game/checks';
import { type Lane, pairOf } from '../../game/lane';
import type { Sql } from '../engines/engine';
import { prepared, preparedUnread } from '../engines/prepared';
import type { LaneHead } from '../contract/store';
import type { Tables } from '../tables';

const COLUMNS = ['lanes.number', 'lanes.version', 'game_id as gameId', 'state'] as const;

const upsert = preparedUnread((db, row: Tables['lanes']) =>
  db
    .insertInto('lanes')
    .values(row)
    .onConflict((conflict) => conflict.column('number').doUpdateSet(row)),
);

const selectPair = prepared((db, { odd, even }: { odd: number; even: number }) =>
  db.selectFrom('lanes').select(COLUMNS).where('number', 'in', [odd, even]),
);

const selectHeads = prepared((db, { from, to }: { from: number; to: number }) =>
  db
    .selectFrom('lanes')
    .innerJoin('games', 'games.id', 'game_id')
    .select([...COLUMNS, 'games.version as gameVersion', 'changed_at as at'])
    .where('lanes.number', '>=', from)
    .where('lanes.number', '<=', to)
    .orderBy('lanes.number'),
);

export async function saveLane(db: Sql, { gameId, ...lane }: Lane): Promise<void> {
  await upsert(db, { ...lane, game_id: gameId });
}

export function findPair(db: Sql, lane: number): Promise<Lane[]> {
  return selectPair(db, { odd: pairOf(lane), even: pairOf(lane) + 1 });
}

export async function listLanes(db: Sql, only?: number): Promise<LaneHead[]> {
  const rows = await selectHeads(db, { from: only ?? 1, to: only ?? MAX_LANE });
  return rows.map(({ number, version, gameId, state, gameVersion, at }) => ({
    number,
    version,
    gameId,
    state,
    game: { id: gameId, version: gameVersion, at },
  }));
}
