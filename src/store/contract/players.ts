import type { GameRef } from '../../game/game';
import type { Player } from '../../game/player';
import type { BallInput } from '../../scoring/ball';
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

/** A record goes by time, and then by id. */
export interface ScorePlace {
  readonly at: number;
  readonly id: string;
}

export interface ScoresQuery extends Period {
  readonly playerId: string;
  readonly before?: ScorePlace;
  readonly limit?: number;
}

/** A finished card that a player has a part in. Its id is its bowler's. */
export interface Card extends ScorePlace {
  readonly tally: Tally;
  readonly isCounted: boolean;
}

/** A game that a player says they bowled elsewhere. */
export interface OwnScore extends ScorePlace {
  readonly playerId: string;
  readonly place: string | null;
  /** Null where only the total is known. */
  readonly balls: readonly BallInput[] | null;
  readonly tally: Tally;
}

export interface PlayerReader {
  /** Those that exist, erased ones included. */
  players(ids: readonly string[]): Promise<Player[]>;
  /** By name. */
  searchPlayers(search: Search): Promise<Player[]>;
  /** These two are newest first. */
  cards(query: ScoresQuery): Promise<Card[]>;
  ownScores(query: ScoresQuery): Promise<OwnScore[]>;
  ownScore(id: string): Promise<OwnScore | undefined>;
  countOwnScores(playerId: string): Promise<number>;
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
  saveOwnScores(scores: readonly OwnScore[]): Promise<void>;
  deleteOwnScore(id: string): Promise<void>;
  /** With nobody to take them, they are deleted. */
  handOverOwnScores(playerId: string, toPlayerId: string | null): Promise<void>;
}
