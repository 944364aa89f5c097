import { type RawBuilder, sql } from 'kysely';
import type { Engine } from '../engines/engine';

export function format1({ serialKey, clustered }: Engine): RawBuilder<unknown>[] {
  return [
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
  ];
}
