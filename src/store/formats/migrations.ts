import { type RawBuilder, sql } from 'kysely';
import { NewerFormat } from '../contract/store';
import { type Engine, MIGRATIONS_TABLE, type Sql } from '../engines/engine';
import { prepared } from '../engines/prepared';
import { format1 } from './format-1';
import { format2 } from './format-2';
import { format3 } from './format-3';
import { format4, projectAgain, upgradeLeagues } from './format-4';
import { keepOldResults } from './old-leagues';
import { markVoidEvents } from './void-events';

/** Numbered from 1 by position. Add to the end, and never edit one that has been released. */
const MIGRATIONS: readonly ((engine: Engine) => RawBuilder<unknown>[])[] = [
  format1,
  format2,
  format3,
  format4,
];

export const CURRENT_FORMAT = MIGRATIONS.length;

const selectFormat = prepared((db) =>
  db.selectFrom(MIGRATIONS_TABLE).select(db.fn.max('number').as('format')),
);

export function refuseNewerFormat(format: number): void {
  if (format <= CURRENT_FORMAT) return;
  throw new NewerFormat(
    `it is from a newer release of Live Lanes (format ${format}; this one reads up to ${CURRENT_FORMAT})`,
  );
}

/** Returns the format, if this release knows it. */
export async function checkFormat(db: Sql): Promise<number> {
  const format = (await selectFormat(db, {}))[0]?.format ?? 0;
  refuseNewerFormat(format);
  return format;
}

/** As `checkFormat`, but 0 for a database that has never been used. */
export async function formatOf(engine: Engine, db: Sql = engine.db): Promise<number> {
  return (await engine.hasTable(db, MIGRATIONS_TABLE)) ? checkFormat(db) : 0;
}

/** All in one transaction and under one lock, which Kysely's migrator gives on neither engine. */
export async function migrate(engine: Engine): Promise<void> {
  if ((await formatOf(engine)) < CURRENT_FORMAT)
    await engine.transact((db) => migrateWithin(engine, db));
}

/** As part of a larger transaction, so that it is taken back if the rest fails. */
export async function migrateWithin(engine: Engine, db: Sql, to = CURRENT_FORMAT): Promise<void> {
  // A role that may only read and write could not even ask for the locks.
  if ((await formatOf(engine, db)) >= to) return;
  await engine.lock(db, 'migrations', ['all']);
  await sql`create table if not exists ${sql.table(MIGRATIONS_TABLE)} (number integer primary key)`.execute(
    db,
  );
  await engine.lockTable(db, MIGRATIONS_TABLE);
  const from = await checkFormat(db);
  for (const [index, statementsFor] of MIGRATIONS.slice(from, to).entries()) {
    for (const statement of statementsFor(engine)) await statement.execute(db);
    await db
      .insertInto(MIGRATIONS_TABLE)
      .values({ number: from + index + 1 })
      .execute();
  }
  // Last, as these write the projections in their latest form.
  if (to < CURRENT_FORMAT) return;
  if (from < 3) {
    await markVoidEvents(db);
    await keepOldResults(db);
  }
  if (from < 4) {
    await projectAgain(db);
    await upgradeLeagues(db);
  }
}
