import { type Change, type GameEvent, isKnown, type LanePosition } from '../game/event';
import type { GameRef } from '../game/game';
import { quote } from '../refusal/quote';
import { NewerFormat } from './contract/store';
import type { Sql } from './engines/engine';
import { prepared, preparedUnread } from './engines/prepared';
import type { Tables } from './tables';

const insertRow = preparedUnread((db, row: Tables['events']) =>
  db.insertInto('events').values(row),
);

const selectFrom = prepared((db, { id, version }: { id: string; version: number }) =>
  db
    .selectFrom('events')
    .select(['version', 'at', 'actor', 'change'])
    .select(['lane_number', 'lane_version', 'vacated_lane', 'vacated_version'])
    .where('game_id', '=', id)
    .where('version', '>=', version)
    .orderBy('version'),
);

export async function insertEvent(db: Sql, event: GameEvent): Promise<void> {
  await insertRow(db, {
    game_id: event.gameId,
    version: event.version,
    at: event.at,
    actor: event.actor,
    change: JSON.stringify(event.change),
    lane_number: event.laneNumber,
    lane_version: event.shownOn?.version ?? null,
    vacated_lane: event.vacated?.lane ?? null,
    vacated_version: event.vacated?.version ?? null,
  });
}

export async function rewriteEvents(db: Sql, events: readonly GameEvent[]): Promise<void> {
  for (const { gameId, version, change } of events) {
    await db
      .updateTable('events')
      .set({ change: JSON.stringify(change) })
      .where('game_id', '=', gameId)
      .where('version', '=', version)
      .execute();
  }
}

export async function eventsFrom(db: Sql, gameId: string, version: number): Promise<GameEvent[]> {
  const rows = await selectFrom(db, { id: gameId, version });
  return rows.map((row) => ({
    gameId,
    version: row.version,
    at: row.at,
    actor: row.actor,
    change: readChange(row.change, gameId),
    laneNumber: row.lane_number,
    shownOn: positionOf(row.lane_number, row.lane_version),
    vacated: positionOf(row.vacated_lane, row.vacated_version),
  }));
}

export async function isStored(db: Sql, { id, version, at }: GameRef): Promise<boolean> {
  const query = db
    .selectFrom('events')
    .select('at')
    .where('game_id', '=', id)
    .where('version', '=', version);
  return (await query.executeTakeFirst())?.at === at;
}

export async function laneHistory(
  db: Sql,
  lane: number,
  after: number,
  before: number,
): Promise<GameRef[]> {
  const read = (
    laneColumn: 'lane_number' | 'vacated_lane',
    versionColumn: 'lane_version' | 'vacated_version',
  ) =>
    db
      .selectFrom('events')
      .select(['game_id as id', 'version', 'at', `${versionColumn} as position`])
      .where(laneColumn, '=', lane)
      .where(versionColumn, '>', after)
      .where(versionColumn, '<', before);
  const rows = await read('lane_number', 'lane_version')
    .unionAll(read('vacated_lane', 'vacated_version'))
    .orderBy('position')
    .execute();
  return rows.map(({ id, version, at }) => ({ id, version, at }));
}

export function lanelessChanges(db: Sql, since: number): Promise<GameRef[]> {
  const changed = db
    .selectFrom('events')
    .select('game_id')
    .where('at', '>=', since)
    .where('lane_version', 'is', null)
    .where('vacated_version', 'is', null);
  return db
    .selectFrom('games')
    .select(['id', 'version', 'changed_at as at'])
    .where('id', 'in', changed)
    .orderBy('changed_at')
    .execute();
}

function readChange(json: string, gameId: string): Change {
  const change = JSON.parse(json) as Change;
  if (isKnown(change)) return change;
  throw new NewerFormat(
    `game ${gameId} has an event ${quote(change.kind)} that this release cannot read`,
  );
}

function positionOf(lane: number | null, version: number | null): LanePosition | null {
  return lane === null || version === null ? null : { lane, version };
}
