import { sql } from 'kysely';
import type { Engine, Sql } from './engines/engine';
import { formatOf, migrate } from './formats/migrations';
import { DATA_TABLES, type DataTable, NUMBERED_TABLES, PRIMARY_KEYS } from './tables';

type Row = Record<string, unknown>;

const ROWS_PER_BATCH = 1000;

/**
 * Copies one consistent view into an empty database: all of it or nothing. Returns the games. The
 * copy keeps the source's format, so that a backup taken before an upgrade suits the old release.
 */
export function copyGames(
  from: Engine,
  to: Engine,
  onProgress: (rowsCopied: number, rowsInAll: number) => void,
): Promise<number> {
  return from.readSnapshot(async (source) => {
    const format = await formatOf(from, source);
    await migrate(to, format);
    const tables: DataTable[] = [];
    for (const table of DATA_TABLES) if (await from.hasTable(source, table)) tables.push(table);

    return to.transact(async (target) => {
      for (const table of tables) {
        if ((await countRows(target, table)) > 0)
          throw new Error(`the target already has ${table}`);
      }
      if ((await formatOf(to, target)) > format) {
        throw new Error("the target's format is newer than the source's; give a new database");
      }

      let total = 0;
      for (const table of tables) total += await countRows(source, table);
      let copied = 0;
      for (const table of tables) {
        for await (const rows of batchesOf(source, table)) {
          await target.insertInto(table).values(rows).execute();
          onProgress((copied += rows.length), total);
        }
      }
      for (const table of tables)
        if (NUMBERED_TABLES.includes(table)) await to.resumeNumbering(target, table);
      return countRows(target, 'games');
    });
  });
}

async function countRows(db: Sql, table: DataTable): Promise<number> {
  const query = db.selectFrom(table).select(db.fn.countAll<number>().as('count'));
  return (await query.executeTakeFirstOrThrow()).count;
}

async function* batchesOf(db: Sql, table: DataTable): AsyncGenerator<Row[]> {
  const columns: string[] = PRIMARY_KEYS[table];
  const key = sql.join(columns.map((column) => sql.ref(column)));
  let rest = sql``;
  for (;;) {
    const { rows } =
      await sql<Row>`select * from ${sql.table(table)} ${rest} order by ${key} limit ${ROWS_PER_BATCH}`.execute(
        db,
      );
    const last = rows.at(-1);
    if (!last) return;
    yield rows;
    rest = sql`where (${key}) > (${sql.join(columns.map((column) => last[column]))})`;
  }
}
