import { sql } from 'kysely';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Engine, Sql } from './engines/engine';
import { formatOf, migrateWithin } from './formats/migrations';
import { NUMBERED_TABLES, PRIMARY_KEYS } from './tables';

type Row = Record<string, unknown>;
export type OnProgress = (rowsCopied: number, rowsInAll: number) => void;

const ROWS_PER_BATCH = 1000;

/** Of every table that any format has had. */
const KEYS: Record<string, string[]> = { ...PRIMARY_KEYS, revocations: ['token_id'] };

/**
 * Copies one consistent view into an empty database: all of it or nothing. Returns the games. The
 * copy keeps the source's format, so that a backup taken before an upgrade suits the old release.
 */
export function copyDatabase(from: Engine, to: Engine, onProgress?: OnProgress): Promise<number> {
  return from.readSnapshot(async (source) => {
    const format = await formatOf(from, source);
    return to.transact(async (target) => {
      await migrateWithin(to, target, format);
      for (const table of await tablesIn(to, target)) {
        if (table !== 'installation' && (await countRows(target, table)) > 0)
          throw new Error(`the target already has ${table}`);
      }
      if ((await formatOf(to, target)) > format) {
        throw new Error("the target's format is newer than the source's; give a new database");
      }
      return replaceRows(source, to, target, onProgress);
    });
  });
}

/** Gives `target` just the rows of `source`, which has the same format. Returns the games. */
export async function replaceRows(
  source: Sql,
  to: Engine,
  target: Sql,
  onProgress?: OnProgress,
): Promise<number> {
  const tables = await tablesIn(to, target);
  let [copied, total] = [0, 0];
  for (const table of tables) total += await countRows(source, table);
  for (const table of tables) {
    await sql`delete from ${sql.table(table)}`.execute(target);
    for await (const rows of batchesOf(source, table)) {
      await target
        .insertInto(table as never)
        .values(rows)
        .execute();
      onProgress?.((copied += rows.length), total);
      // SQLite alone would never let Ctrl-C be heard.
      await nextTurn();
    }
  }
  // Last, as a rollback does not take this back.
  for (const table of tables)
    if (NUMBERED_TABLES.includes(table)) await to.resumeNumbering(target, table);
  return countRows(target, 'games');
}

async function tablesIn(engine: Engine, db: Sql): Promise<string[]> {
  const tables: string[] = [];
  for (const table of Object.keys(KEYS)) if (await engine.hasTable(db, table)) tables.push(table);
  return tables;
}

async function countRows(db: Sql, table: string): Promise<number> {
  const query = sql<{ count: number }>`select count(*) as count from ${sql.table(table)}`;
  return (await query.execute(db)).rows[0]?.count ?? 0;
}

async function* batchesOf(db: Sql, table: string): AsyncGenerator<Row[]> {
  const columns = KEYS[table] ?? [];
  const key = sql.join(columns.map((column) => sql.ref(column)));
  let rest = sql``;
  for (;;) {
    const query = sql<Row>`select * from ${sql.table(table)} ${rest} order by ${key} limit ${ROWS_PER_BATCH}`;
    const { rows } = await query.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    rest = sql`where (${key}) > (${sql.join(columns.map((column) => last[column]))})`;
  }
}
