import { type RawBuilder, sql } from 'kysely';
import type { Engine, Sql } from '../engines/engine';
import { format1 } from './format-1';
import { format2 } from './format-2';

export const MIGRATIONS_TABLE = 'live_lanes_migrations';

/** Numbered from 1 by position. Add to the end, and never edit one that has been released. */
const MIGRATIONS: readonly ((engine: Engine) => RawBuilder<unknown>[])[] = [format1, format2];

export const CURRENT_FORMAT = MIGRATIONS.length;

export function refuseNewerFormat(format: number): void {
  if (format <= CURRENT_FORMAT) return;
  throw new Error(
    `it is from a newer release of Live Lanes (format ${format}; this one reads up to ${CURRENT_FORMAT})`,
  );
}

export async function readFormat(db: Sql): Promise<number> {
  const applied = await db.selectFrom(MIGRATIONS_TABLE).select('number').execute();
  return Math.max(0, ...applied.map((row) => row.number));
}

/** All in one transaction and under one lock, which Kysely's migrator gives on neither engine. */
export async function migrate(engine: Engine): Promise<void> {
  await engine.db.transaction().execute(async (transaction) => {
    await engine.lock(transaction, 'migrations', 0);
    await sql`create table if not exists ${sql.table(MIGRATIONS_TABLE)} (number integer primary key)`.execute(
      transaction,
    );
    const format = await readFormat(transaction);
    refuseNewerFormat(format);
    for (const [index, statementsFor] of MIGRATIONS.slice(format).entries()) {
      for (const statement of statementsFor(engine)) await statement.execute(transaction);
      const number = format + index + 1;
      await transaction.insertInto(MIGRATIONS_TABLE).values({ number }).execute();
    }
  });
}
