import type { Player } from '../../game/player';
import type { Fixture, LeagueMatch, MatchRecord } from '../../league/fixture';
import type { League } from '../../league/league';
import type { Search } from './players';

/** If the database loses changes, a version is used again, but with another stamp. */
export interface Head {
  readonly id: string;
  readonly version: number;
  readonly stamp: number;
}

export interface FixtureRecord extends Head {
  readonly fixture: Fixture;
}

export interface LeagueReader {
  /** Of those that exist. A league's version rises with its own changes, its fixtures and its players' names. */
  leagueHeads(ids: readonly string[]): Promise<Head[]>;
  league(id: string): Promise<League | undefined>;
  /** Their ids, last created first. */
  searchLeagues(search: Search, among?: readonly string[]): Promise<string[]>;
  /** The ids of the leagues that have ever named a player, in order. */
  leaguesOf(playerId: string): Promise<string[]>;
  /** Those of these that exist, and whether each is public. */
  leaguesShown(ids: readonly string[]): Promise<{ id: string; isPublic: boolean }[]>;
  /** One for each of a league's matches, which moves only when its fixture changes. */
  fixtureHeads(leagueId: string): Promise<Head[]>;
  fixtures(matchIds: readonly string[]): Promise<FixtureRecord[]>;
  /** Everyone whom it has ever named. */
  leaguePlayers(leagueId: string): Promise<Player[]>;
  /** Those that exist. Their heads count only their own changes. */
  matches(ids: readonly string[]): Promise<(MatchRecord & Head)[]>;
  /** The matches of a league whose line-ups name a player. */
  matchesNaming(leagueId: string, playerId: string): Promise<LeagueMatch[]>;
  matchHeads(ids: readonly string[]): Promise<Head[]>;
}

export interface LeagueWriter {
  saveLeague(league: League): Promise<void>;
  deleteLeague(id: string): Promise<void>;
  addLeaguePlayers(leagueId: string, playerIds: readonly string[]): Promise<void>;
  removeLeaguePlayer(leagueId: string, playerId: string): Promise<void>;
  /** Raises the version of each league that has named a player, and returns their ids. */
  touchLeaguesOf(playerId: string): Promise<string[]>;
  /** `steps` is how far their versions rise. */
  saveMatches(records: readonly MatchRecord[], steps?: number): Promise<void>;
  deleteMatches(leagueId: string, ids: readonly string[]): Promise<void>;
}
