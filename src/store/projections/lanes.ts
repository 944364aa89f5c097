import { MAX_LANE } from '../../game/checks';
import type { Lane } from '../../game/lane';
import type { Sql } from '../engines/engine';
import { prepared } from '../engines/prepared';
import type { LaneHead } from '../store';
import type { Tables } from '../tables';

const COLUMNS = ['lanes.number', 'lanes.version', 'game_id as gameId', 'state'] as const;

const upsert = prepared((db, row: Tables['lanes']) =>
  db
    .insertInto('lanes')
    .values(row)
    .onConflict((conflict) => conflict.column('number').doUpdateSet(row)),
);

const select = prepared((db, { number }: { number: number }) =>
  db.selectFrom('lanes').select(COLUMNS).where('number', '=', number),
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

export async function findLane(db: Sql, number: number): Promise<Lane | undefined> {
  return (await select(db, { number }))[0];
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
