import { type RawBuilder, sql } from 'kysely';
import type { Engine } from '../engines/engine';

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
  ];
}
