import { type Machine, NO_MACHINE } from '../../equipment/machine';
import type { Allowance } from '../../game/allowance';
import { MAX_LANE } from '../../game/checks';
import { type Call, type Occupancy, unusedLane } from '../../game/visit';
import type { LaneHead, StoredLane } from '../contract/lanes';
import type { Sql } from '../engines/engine';
import { prepared, preparedUnread } from '../engines/prepared';

/** One statement, so that a visit costs a roll no further trip to the database. */
const selectWhole = prepared((db, { from, to }: { from: number; to: number }) => {
  const numbersIn = (table: 'lanes' | 'occupancies') =>
    db.selectFrom(table).select('number').where('number', '>=', from).where('number', '<=', to);
  return db
    .selectFrom(numbersIn('lanes').union(numbersIn('occupancies')).as('used'))
    .leftJoin('lanes', 'lanes.number', 'used.number')
    .leftJoin('games', 'games.id', 'game_id')
    .leftJoin('occupancies', 'occupancies.number', 'used.number')
    .select(['used.number', 'lanes.version', 'games.id', 'state', 'lanes.active_at'])
    .select(['games.version as game_version', 'changed_at'])
    .select(['occupancies.version as occupancy_version', 'occupancies.active_at as occupied_at'])
    .select(['is_practice', 'visit_id', 'label', 'opened_at', 'game_ids', 'allowance'])
    .select(['machine', 'desk_call'])
    .orderBy('used.number');
});

export async function listWholeLanes(db: Sql, from?: number, to = from): Promise<StoredLane[]> {
  const rows = await selectWhole(db, { from: from ?? 1, to: to ?? MAX_LANE });
  return rows.map(({ number, id, state, visit_id, ...row }) => ({
    number,
    machine: parsed<Machine>(row.machine) ?? NO_MACHINE,
    head:
      id === null || state === null
        ? undefined
        : {
            number,
            version: Number(row.version),
            gameId: id,
            state,
            activeAt: Number(row.active_at),
            game: { id, version: Number(row.game_version), at: Number(row.changed_at) },
          },
    occupancy:
      row.occupancy_version === null
        ? unusedLane(number).occupancy
        : {
            version: row.occupancy_version,
            activeAt: Number(row.occupied_at),
            isPractice: row.is_practice === 1,
            call: parsed<Call>(row.desk_call) ?? null,
            visit:
              visit_id === null
                ? null
                : {
                    id: visit_id,
                    label: row.label,
                    openedAt: Number(row.opened_at),
                    gameIds: row.game_ids ? row.game_ids.split(' ') : [],
                    allowance: parsed<Allowance>(row.allowance),
                  },
          },
  }));
}

function parsed<Value>(json: string | null): Value | undefined {
  return json === null ? undefined : (JSON.parse(json) as Value);
}

export async function listLanes(db: Sql, only?: number): Promise<LaneHead[]> {
  return (await listWholeLanes(db, only)).flatMap(({ head }) => head ?? []);
}

export async function laneOfVisit(db: Sql, visitId: string): Promise<StoredLane | undefined> {
  const query = db.selectFrom('occupancies').select('number').where('visit_id', '=', visitId);
  for (;;) {
    const row = await query.executeTakeFirst();
    const [lane] = row ? await listWholeLanes(db, row.number) : [];
    // Otherwise it has moved or ended between the two reads.
    if (!lane || lane.occupancy.visit?.id === visitId) return lane;
  }
}

export async function saveOccupancy(db: Sql, number: number, occupancy: Occupancy): Promise<void> {
  const { version, activeAt, isPractice, visit, call } = occupancy;
  const row = {
    version,
    active_at: activeAt,
    is_practice: Number(isPractice),
    visit_id: visit?.id ?? null,
    label: visit?.label ?? null,
    opened_at: visit?.openedAt ?? null,
    game_ids: visit?.gameIds.join(' ') ?? null,
    allowance: visit?.allowance ? JSON.stringify(visit.allowance) : null,
    desk_call: call && JSON.stringify(call),
  };
  await db
    .insertInto('occupancies')
    .values({ number, ...row })
    .onConflict((conflict) => conflict.column('number').doUpdateSet(row))
    .execute();
}

const upsertMachine = preparedUnread(
  (db, { number, machine }: { number: number; machine: string }) =>
    db
      .insertInto('occupancies')
      .values({ number, machine, version: 0, active_at: 0, is_practice: 0 })
      .onConflict((conflict) => conflict.column('number').doUpdateSet({ machine })),
);

export async function saveMachine(db: Sql, number: number, machine: Machine): Promise<void> {
  await upsertMachine(db, { number, machine: JSON.stringify(machine) });
}
