import type { Fixture, LeagueMatch, MatchRecord } from '../../league/fixture';
import type { League } from '../../league/league';
import type { CompetitionReader, Head } from './competitions';

export interface FixtureRecord extends Head {
  readonly fixture: Fixture;
}

export interface LeagueReader extends CompetitionReader {
  /** Of those that exist. A league's version rises with its own changes, its fixtures and its players' names. */
  leagueHeads(ids: readonly string[]): Promise<Head[]>;
  league(id: string): Promise<League | undefined>;
  /** The ids of those that may have a match on this day. */
  leaguesOn(date: string): Promise<string[]>;
  /** One for each of a league's matches, which moves only when its fixture changes. */
  fixtureHeads(leagueId: string): Promise<Head[]>;
  fixtures(matchIds: readonly string[]): Promise<FixtureRecord[]>;
  /** Those that exist. Their heads count only their own changes. */
  matches(ids: readonly string[]): Promise<(MatchRecord & Head)[]>;
  /** The matches of a league whose line-ups name a player. */
  matchesNaming(leagueId: string, playerId: string): Promise<LeagueMatch[]>;
  matchHeads(ids: readonly string[]): Promise<Head[]>;
}

export interface LeagueWriter {
  saveLeague(league: League): Promise<void>;
  deleteLeague(id: string): Promise<void>;
  /** `steps` is how far its version rises. */
  saveMatch(record: MatchRecord, steps: number): Promise<void>;
  deleteMatch(leagueId: string, id: string): Promise<void>;
}
