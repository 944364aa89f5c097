export type Role = 'VIEWER' | 'SCORER' | 'DESK' | 'PLAYER' | 'PINSETTER';

/** The rights in an issued token. A scorer has one of `lane` and `gameId`. */
export interface Grant {
  readonly role: Role;
  readonly label: string;
  /** For a visit's link, where the visit was when the token was read. */
  readonly lane?: number | null;
  readonly gameId?: string | null;
  readonly visitId?: string | null;
  readonly playerId?: string | null;
}

/** An issued token, without its secret. */
export interface Token extends Grant {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly expiresAt: number;
}

export interface TokenReader {
  /** Those that are listed, even if they have expired. */
  tokens(ids: readonly string[]): Promise<Token[]>;
  /** Unexpired tokens signed by the key that `signer` names, last issued first. */
  workingTokens(query: TokensQuery): Promise<Token[]>;
}

export interface TokensQuery {
  readonly signer: string;
  readonly limit: number;
  /** Only this player's passes, or with null only tokens that are no pass. */
  readonly playerId?: string | null;
}

export interface TokenWriter {
  saveToken(token: Token, signer: string): Promise<void>;
  deleteTokens(ids: readonly string[]): Promise<void>;
  /** Deletes a visit's links or a player's passes, and returns their ids. */
  deleteTokensOf(visitOrPlayerId: string): Promise<string[]>;
  handOverPasses(playerId: string, toPlayerId: string): Promise<void>;
  /** Also deletes those that have expired. */
  saveTicket(digest: string, bowlerId: string, expiresAt: number): Promise<void>;
  /** Deletes it, and returns whether it was still good for this bowler. */
  spendTicket(digest: string, bowlerId: string): Promise<boolean>;
}
