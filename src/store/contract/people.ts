import type { Player } from '../../game/player';
import type { Tally } from '../../scoring/tally';

export type Role = 'VIEWER' | 'SCORER' | 'DESK';

/** The rights in an issued token. A scorer has one of `lane` and `gameId`. */
export interface Grant {
  readonly role: Role;
  readonly label: string;
  readonly lane?: number | null;
  readonly gameId?: string | null;
  readonly endsWithVisit?: boolean | null;
}

/** An issued token, without its secret. */
export interface Token extends Grant {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly expiresAt: number;
}

export type Revocation = Pick<Token, 'id' | 'expiresAt'>;

/** Only tokens that have neither expired nor been revoked are ever listed. */
export interface TokensQuery {
  /** Names the key that signed them, which changes with the staff token. */
  readonly signer?: string;
  readonly id?: string;
  /** Only those that end with this lane's visit. */
  readonly visitOn?: number;
  readonly limit?: number;
}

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

export interface PeopleReader {
  /** Those that exist, erased ones included. */
  players(ids: readonly string[]): Promise<Player[]>;
  /** By name. */
  searchPlayers(search: Search): Promise<Player[]>;
  /** One for each card that counts in a player's statistics. */
  tallies(playerId: string, finished: Period): Promise<Tally[]>;
  /** The ids of games whose log names a player. */
  gamesNaming(playerId: string, limit: number): Promise<string[]>;
  /** Last issued first. */
  tokens(query: TokensQuery): Promise<Token[]>;
  /** Of tokens that have not yet expired. */
  revocations(): Promise<Revocation[]>;
  /** Of all ever made, so that it changes with each. */
  countRevocations(): Promise<number>;
}

export interface PeopleWriter {
  savePlayers(players: readonly Player[]): Promise<void>;
  saveToken(token: Token, signer: string): Promise<void>;
  revoke(token: Revocation): Promise<void>;
}
