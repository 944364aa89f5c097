import { type RawBuilder, sql } from 'kysely';
import type { Engine, Sql } from '../engines/engine';
import { rebuild } from '../projections/project';

export function format2({ clustered }: Engine): RawBuilder<unknown>[] {
  return [
    sql`create table receipts (
      key text primary key,
      fingerprint text not null,
      subject text not null,
      version integer
    ) ${clustered}`,
    sql`insert into receipts select idempotency_key, fingerprint, game_id, version from events
      where idempotency_key is not null order by idempotency_key`,
    sql`drop index events_by_key`,
    // Without these a format 1 server that was left running can store nothing more.
    sql`alter table events drop column idempotency_key`,
    sql`alter table events drop column fingerprint`,

    sql`alter table games add column changed_at bigint not null default 0`,
    sql`update games set changed_at = coalesce(
      (select at from events where game_id = games.id and version = games.version), 0)`,
  ];
}

/** A format 1 server could leave a gap in a game's log, and project the game as if it had none. */
export async function mendGaps(db: Sql): Promise<void> {
  const { rows } = await sql<{ id: string; number: number }>`select id, number from games
    where version <> (select count(*) from events where game_id = games.id)`.execute(db);
  for (const { id, number } of rows) await rebuild(db, id, number);
}
