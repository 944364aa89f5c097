import { sql } from 'kysely';
import type { Engine, Sql } from './engines/engine';
import {
  CURRENT_FORMAT,
  type MIGRATIONS_TABLE,
  readFormat,
  refuseNewerFormat,
} from './formats/migrations';
import type { Tables } from './tables';

type DataTable = Exclude<keyof Tables, typeof MIGRATIONS_TABLE>;
type Row = Record<string, unknown>;

const PRIMARY_KEYS: { [Table in DataTable]: (keyof Tables[Table])[] } = {
  games: ['number'],
  events: ['game_id', 'version'],
  receipts: ['key'],
  lanes: ['number'],
  listings: ['game_number', 'name'],
  scores: ['game_number', 'bowler_id'],
};
const TABLES = Object.keys(PRIMARY_KEYS) as DataTable[];
const ROWS_PER_BATCH = 1000;

/** Refuses a source whose rows would not fit this release's tables. */
export async function checkCopyable(from: Engine): Promise<void> {
  const format = await readFormat(from.db);
  refuseNewerFormat(format);
  if (format < CURRENT_FORMAT) throw new Error('it is from an older release; serve it once first');
}

/** Copies one consistent view into an empty database: all of it or nothing. Returns the games. */
export function copyGames(
  from: Engine,
  to: Engine,
  onProgress: (rowsCopied: number, rowsInAll: number) => void,
): Promise<number> {
  return from.readSnapshot((source) =>
    to.db.transaction().execute(async (target) => {
      if ((await countRows(target, 'games')) > 0) throw new Error('the target already has games');

      let total = 0;
      for (const table of TABLES) total += await countRows(source, table);
      let copied = 0;
      for (const table of TABLES) {
        for await (const rows of batchesOf(source, table)) {
          await target.insertInto(table).values(rows).execute();
          onProgress((copied += rows.length), total);
        }
      }
      await to.resumeNumbering(target);
      return countRows(target, 'games');
    }),
  );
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
