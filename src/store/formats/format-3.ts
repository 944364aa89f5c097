import { type RawBuilder, sql } from 'kysely';

export function format3(): RawBuilder<unknown>[] {
  return [
    sql`create table installation (
      id integer primary key,
      needs_staff_token integer not null,
      erasures integer not null
    )`,
    // Only a server with a staff token issues tokens, or names who made a change.
    sql`insert into installation select 1, case when exists (select 1 from tokens)
      or exists (select 1 from events where actor is not null) then 1 else 0 end, 0`,

    sql`delete from tokens where id in (select token_id from revocations)`,
    sql`drop table revocations`,

    sql`create index events_without_lane on events (at)
      where lane_version is null and vacated_version is null`,
  ];
}
