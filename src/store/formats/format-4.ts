import { type RawBuilder, sql } from 'kysely';
import { holdsName } from '../../game/names';
import type { League } from '../../league/league';
import { memberIdsOf } from '../../league/members';
import type { Engine, Sql } from '../engines/engine';
import { rebuild } from '../projections/project';
import { playersOf, setMembers } from '../records/competitions';
import { findFixtures, fixtureHeads } from '../records/matches';

export function format4({ bytewise, clustered, serialKey }: Engine): RawBuilder<unknown>[] {
  return [
    sql`alter table players add column former_names text`,
    sql`alter table scores add column player_id text`,
    sql`create index scores_by_player on scores (player_id, ruleset, score) where player_id is not null`,
    sql`create table tickets (
      digest text primary key,
      bowler_id text not null,
      expires_at bigint not null
    ) ${clustered}`,
    sql`update matches set body = replace(body, '"terms":', '"rules":')`,
    sql`alter table league_players add column is_member integer not null default 1`,
    sql`alter table tournament_players add column is_member integer not null default 1`,
    sql`create table changes (
      number ${serialKey},
      at bigint not null,
      actor text,
      token_id text,
      mutation text not null,
      body text not null
    )`,
    sql`create index changes_by_time on changes (at, number)`,
    sql`create table change_subjects (
      subject text not null,
      change_number bigint not null,
      primary key (subject, change_number)
    ) ${clustered}`,
    sql`create table jobs (change_number bigint primary key, body text not null)`,
    sql`alter table occupancies add column machine text`,
    sql`alter table occupancies add column allowance text`,
    sql`alter table occupancies add column desk_call text`,
    sql`create table past_visits (
      id text primary key,
      lane integer not null,
      opened_at bigint not null,
      ended_at bigint not null
    ) ${clustered}`,
    sql`create index past_visits_by_time on past_visits (opened_at)`,
    sql`create table plays (
      game_number bigint primary key,
      lane integer not null,
      began_at bigint not null,
      kind text not null,
      cards integer not null
    )`,
    sql`create index plays_by_time on plays (began_at)`,

    sql`alter table tokens add column league_id text`,
    sql`alter table tokens add column tournament_id text`,
    sql`alter table tokens add column renews_ms bigint`,
    sql`alter table tokens add column issuer_id text`,
    sql`alter table tokens add column issuer_role text`,
    sql`alter table tokens add column used_at bigint`,
    // A year.
    sql`update tokens set renews_ms = 31536000000 where role = 'PLAYER'`,
    sql`create table pairings (
      code text primary key,
      digest text not null unique,
      address text not null,
      expires_at bigint not null,
      token_id text,
      page text
    )`,
    sql`create index pairings_by_address on pairings (address)`,
    sql`create index pairings_by_time on pairings (expires_at)`,

    sql`alter table players add column merged_into text`,
    sql`alter table tallies add column is_counted integer not null default 1`,
    sql`create table own_scores (
      id text ${bytewise} primary key,
      player_id text not null,
      at bigint not null,
      place text,
      balls text,
      tally text not null
    )`,
    sql`create index own_scores_by_player on own_scores (player_id, at, id)`,
  ];
}

/** Games are listed under every name that they have had, high scores know their player, lanes' use is counted, and a player's record has the cards that do not count. */
export async function projectAgain(db: Sql): Promise<void> {
  for (const { id, number } of await db.selectFrom('games').select(['id', 'number']).execute())
    await rebuild(db, id, number);
}

/** A league keeps its results, and its teams their numbers. Its members are told from those whom it only once named. */
export async function upgradeLeagues(db: Sql): Promise<void> {
  for (const { id, body } of await db.selectFrom('leagues').select(['id', 'body']).execute()) {
    const league = JSON.parse(body) as League;
    const players = await playersOf(db, 'league', id);
    // Who had left a team was not recorded. So that an erasure finds it, a team's name stands for that.
    const departures = league.teams.flatMap(({ id: teamId, name, roster }) =>
      players
        .filter((player) => !roster.includes(player.id) && holdsName(name, player.name))
        .map((player) => ({ playerId: player.id, teamId, afterWeek: 0 })),
    );
    const fixtures = await findFixtures(
      db,
      (await fixtureHeads(db, id)).map((head) => head.id),
    );
    await setMembers(
      db,
      'league',
      id,
      memberIdsOf(
        league,
        fixtures.map(({ fixture }) => fixture),
      ),
    );
    const upgraded: League = {
      ...league,
      rules: { ...league.rules, legalLineup: 0 },
      teams: league.teams.map((team, index) => ({ ...team, number: index + 1 })),
      departures,
    };
    await db
      .updateTable('leagues')
      .set({ body: JSON.stringify(upgraded) })
      .where('id', '=', id)
      .execute();
  }
}
