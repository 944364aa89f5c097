import { type RawBuilder, sql } from 'kysely';
import type { Engine } from '../engines/engine';

export function format3({ clustered, serialKey }: Engine): RawBuilder<unknown>[] {
  const now = sql.lit(Date.now());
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
    sql`create index games_by_change on games (changed_at)`,

    sql`alter table lanes add column active_at bigint not null default 0`,
    sql`update lanes set active_at = coalesce((select changed_at from games where id = game_id), 0)`,
    sql`create table occupancies (
      number integer primary key,
      version integer not null,
      active_at bigint not null,
      is_practice integer not null,
      visit_id text unique,
      label text,
      opened_at bigint,
      game_ids text
    )`,
    sql`alter table tokens add column visit_id text`,
    sql`alter table tokens add column player_id text`,
    // The links that a lane had become those of one visit, which has the game in progress there.
    sql`insert into occupancies
      select lane, 1, coalesce(active_at, ${now}), 0, 'visit-' || first_id, null, coalesce(active_at, ${now}), lanes.game_id
      from (select lane, min(id) as first_id from tokens
        where ends_with_visit = 1 and expires_at > ${now} group by lane) as links
      left join lanes on lanes.number = lane and state = 'IN_PROGRESS'`,
    sql`update tokens set visit_id = (select visit_id from occupancies where occupancies.number = lane)
      where ends_with_visit = 1`,
    sql`delete from tokens where ends_with_visit = 1 and visit_id is null`,
    sql`alter table tokens drop column ends_with_visit`,

    sql`alter table leagues add column is_public integer not null default 0`,
    sql`drop index matches_by_league`,
    sql`create index matches_by_league on matches (league_id, fixture_version, fixture_changed_at, id)`,
    sql`alter table players add column is_public integer not null default 0`,
    sql`alter table players add column created_by text`,
    sql`create index players_by_creator on players (created_by) where created_by is not null`,
    sql`alter table appearances add column linked_at bigint`,
    sql`update appearances set linked_at = (select created_at from games where number = game_number)
      where exists (select 1 from listings
        where listings.game_number = appearances.game_number and name = 'P' || player_id)`,

    sql`create table tournaments (
      number ${serialKey},
      id text not null unique,
      version integer not null,
      changed_at bigint not null,
      search_key text not null,
      is_public integer not null,
      body text not null
    )`,
    sql`create table tournament_players (
      tournament_id text not null,
      player_id text not null,
      primary key (tournament_id, player_id)
    ) ${clustered}`,
    sql`create index tournament_players_by_player on tournament_players (player_id)`,
    sql`create table summaries (
      tournament_id text not null,
      game_id text not null,
      version integer not null,
      changed_at bigint not null,
      summary text,
      primary key (tournament_id, game_id)
    ) ${clustered}`,
  ];
}
