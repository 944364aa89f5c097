import { type RawBuilder, sql } from 'kysely';
import type { Engine, Sql } from '../engines/engine';

export const MIGRATIONS_TABLE = 'live_lanes_migrations';

/** Numbered from 1 by position. Add to the end, and never edit one that has been released. */
const MIGRATIONS: readonly ((engine: Engine) => RawBuilder<unknown>[])[] = [
  ({ serialKey, clustered }) => [
    sql`create table events (
      game_id text not null,
      version integer not null,
      at bigint not null,
      actor text,
      change text not null,
      lane_number integer,
      lane_version integer,
      vacated_lane integer,
      vacated_version integer,
      idempotency_key text,
      fingerprint text,
      primary key (game_id, version)
    ) ${clustered}`,
    sql`create unique index events_by_key on events (idempotency_key)
      where idempotency_key is not null`,
    sql`create unique index events_by_lane on events (lane_number, lane_version)
      where lane_version is not null`,
    sql`create unique index events_by_vacated_lane on events (vacated_lane, vacated_version)
      where vacated_version is not null`,

    sql`create table games (number ${serialKey}, id text not null unique, version integer not null)`,

    sql`create table lanes (
      number integer primary key,
      version integer not null,
      game_id text not null,
      state text not null
    )`,

    sql`create table listings (
      game_number bigint not null,
      name text not null,
      lane_number integer,
      status text not null,
      primary key (game_number, name)
    )`,
    sql`create index listings_by_name on listings (name, game_number)`,
    sql`create index listings_by_lane on listings (name, lane_number, game_number)`,
    sql`create index listings_by_status on listings (name, status, game_number)`,
    sql`create index listings_by_both on listings (name, lane_number, status, game_number)`,

    sql`create table scores (
      game_number bigint not null,
      bowler_id text not null,
      ruleset text not null,
      score integer not null,
      finished_at bigint not null,
      finished_version integer not null,
      primary key (game_number, bowler_id)
    )`,
    sql`create index scores_by_rank
      on scores (score desc, ruleset, finished_at, game_number, finished_version)`,
  ],
];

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
