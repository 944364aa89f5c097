import type { GameRef } from '../../game/game';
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
  /** The id of the previous page's last. */
  readonly after?: string | null;
  /** Only those that are public, and these. Without it, all. */
  readonly publicOr?: readonly string[];
  readonly limit: number;
}

export interface PlayerReader {
  /** Those that exist, erased ones included. */
  players(ids: readonly string[]): Promise<Player[]>;
  /** By name. */
  searchPlayers(search: Search): Promise<Player[]>;
  /** One for each card that counts in a player's statistics. */
  tallies(playerId: string, finished: Period): Promise<(Tally & { readonly bowlerId: string })[]>;
  /** The ids of games whose log names a player. */
  gamesNaming(playerId: string, limit: number): Promise<string[]>;
  /** The game that a player was last put in, of those that they are still in. */
  latestGameOf(playerId: string): Promise<GameRef | undefined>;
  /** The latest time at which any of these was put in a game; 0 if none has been. */
  lastLinkedAt(playerIds: readonly string[]): Promise<number>;
  gameWithBoth(playerId: string, otherId: string): Promise<GameRef | undefined>;
  /** The ids of the players whom `savePlayers` was told that this guest added. */
  playersAddedBy(guestId: string): Promise<string[]>;
}

export interface PlayerWriter {
  /** `guestId` is kept for those who are new. */
  savePlayers(players: readonly Player[], guestId?: string): Promise<void>;
}
