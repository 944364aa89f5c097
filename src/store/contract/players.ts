import type { Player } from '../../game/player';
import type { Tally } from '../../scoring/tally';

/** In milliseconds since 1970. `until` is exclusive. */
export interface Period {
  readonly since?: number;
  readonly until?: number;
}

export interface Search {
  /** Each of its words must begin some word of the name. */
  readonly text?: string | null;
  readonly limit: number;
}

export interface PlayerReader {
  /** Those that exist, erased ones included. */
  players(ids: readonly string[]): Promise<Player[]>;
  /** By name. */
  searchPlayers(search: Search): Promise<Player[]>;
  /** One for each card that counts in a player's statistics. */
  tallies(playerId: string, finished: Period): Promise<Tally[]>;
  /** The ids of games whose log names a player. */
  gamesNaming(playerId: string, limit: number): Promise<string[]>;
}

export interface PlayerWriter {
  savePlayers(players: readonly Player[]): Promise<void>;
}
