import { type RawBuilder, sql } from 'kysely';
import type { Engine } from '../engines/engine';

export function format2({ clustered, serialKey, bytewise }: Engine): RawBuilder<unknown>[] {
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
    sql`alter table games add column created_at bigint not null default 0`,
    sql`update games set
      created_at = coalesce((select at from events where game_id = games.id and version = 1), 0),
      changed_at = coalesce((select at from events where game_id = games.id and version = games.version), 0)`,
    sql`create index games_by_time on games (created_at, number)`,

    sql`create table players (
      id text primary key,
      name text not null,
      search_key text ${bytewise} not null,
      is_erased integer not null
    ) ${clustered}`,
    sql`create index players_by_name on players (search_key, id)`,
    sql`create table appearances (
      player_id text not null,
      game_number bigint not null,
      primary key (player_id, game_number)
    ) ${clustered}`,
    sql`create index appearances_by_game on appearances (game_number)`,
    sql`create table tallies (
      player_id text not null,
      finished_at bigint not null,
      bowler_id text not null,
      game_number bigint not null,
      tally text not null,
      primary key (player_id, finished_at, bowler_id)
    ) ${clustered}`,
    sql`create index tallies_by_game on tallies (game_number)`,

    sql`create table tokens (
      number ${serialKey},
      id text not null unique,
      signer text not null,
      role text not null,
      label text not null,
      lane integer,
      game_id text,
      ends_with_visit integer not null,
      expires_at bigint not null
    )`,
    sql`create index tokens_by_expiry on tokens (expires_at)`,
    sql`create table revocations (token_id text primary key, expires_at bigint not null) ${clustered}`,

    sql`create table leagues (
      number ${serialKey},
      id text not null unique,
      version integer not null,
      changed_at bigint not null,
      search_key text not null,
      body text not null
    )`,
    sql`create table league_players (
      league_id text not null,
      player_id text not null,
      primary key (league_id, player_id)
    ) ${clustered}`,
    sql`create index league_players_by_player on league_players (player_id)`,
    sql`create table matches (
      id text primary key,
      league_id text not null,
      version integer not null,
      changed_at bigint not null,
      fixture_version integer not null,
      fixture_changed_at bigint not null,
      fixture text not null,
      body text not null
    )`,
    sql`create index matches_by_league on matches (league_id, fixture_version, fixture_changed_at)`,
  ];
}
