import type { Sql } from './engines/engine';
import { eventsFrom } from './event-log';
import { gamesNaming } from './projections/players';

// What a database has had done to it since a backup. Both must be of the current format.

type Table = 'games' | 'players' | 'leagues' | 'tournaments';

async function idsIn(db: Sql, table: Table): Promise<Set<string>> {
  return new Set((await db.selectFrom(table).select('id').execute()).map(({ id }) => id));
}

/** Ids are random, so two installations share none. */
export async function compare(
  backup: Sql,
  now: Sql,
): Promise<{ isRelated: boolean; gamesSince: number }> {
  let [shared, inBackup, gamesSince] = [0, 0, 0];
  for (const table of ['games', 'players', 'leagues', 'tournaments'] as const) {
    const [old, present] = [await idsIn(backup, table), await idsIn(now, table)];
    const added = [...present].filter((id) => !old.has(id)).length;
    if (table === 'games') gamesSince = added;
    shared += present.size - added;
    inBackup += old.size;
  }
  return { isRelated: shared > 0 || inBackup === 0, gamesSince };
}

/** Not one who was only merged into another, unless that one has been erased too. */
export async function playersErasedSince(backup: Sql, now: Sql): Promise<string[]> {
  const removedIn = (db: Sql) =>
    db.selectFrom('players').select(['id', 'merged_into']).where('is_erased', '=', 1).execute();
  const removed = new Map((await removedIn(now)).map(({ id, merged_into }) => [id, merged_into]));
  const isErased = (id: string): boolean => {
    const into = removed.get(id);
    return into === null || (into !== undefined && isErased(into));
  };
  const named = await idsIn(backup, 'players');
  for (const { id } of await removedIn(backup)) named.delete(id);
  const erased: string[] = [];
  for (const id of [...named].filter(isErased))
    if (removed.get(id) || !(await wasOnlyMerged(backup, now, id))) erased.push(id);
  return erased;
}

/** Before format 4, only a player's games told a merge from an erasure. */
async function wasOnlyMerged(backup: Sql, now: Sql, playerId: string): Promise<boolean> {
  const [gameId = ''] = await gamesNaming(backup, playerId, 1);
  const since = await eventsFrom(now, gameId, (await eventsFrom(backup, gameId, 1)).length + 1);
  return (
    since.some(({ change }) => 'byMerge' in change) &&
    !since.some(({ change }) => change.kind === 'BOWLER_ERASED')
  );
}

export async function gamesWithErasures(db: Sql): Promise<string[]> {
  const query = db
    .selectFrom('events')
    .select('game_id')
    .distinct()
    .where('change', 'like', '%"BOWLER_ERASED"%');
  return (await query.execute()).map(({ game_id }) => game_id);
}

export async function madePrivateSince(
  backup: Sql,
  now: Sql,
  table: Exclude<Table, 'games'>,
): Promise<string[]> {
  const idsWhere = async (db: Sql, isPublic: number): Promise<string[]> =>
    (await db.selectFrom(table).select('id').where('is_public', '=', isPublic).execute()).map(
      ({ id }) => id,
    );
  const wasPublic = new Set(await idsWhere(backup, 1));
  return (await idsWhere(now, 0)).filter((id) => wasPublic.has(id));
}
