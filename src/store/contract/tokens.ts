export type Role = 'VIEWER' | 'SCORER' | 'DESK' | 'PLAYER' | 'PINSETTER' | 'COUNTER' | 'ORGANISER';

/** The rights in an issued token. A scorer has one of `lane` and `gameId`. */
export interface Grant {
  readonly role: Role;
  readonly label: string;
  /** For a visit's link, where the visit was when the token was read. */
  readonly lane?: number | null;
  readonly gameId?: string | null;
  readonly visitId?: string | null;
  readonly playerId?: string | null;
  readonly leagueId?: string | null;
  readonly tournamentId?: string | null;
}

/** An issued token, without its secret. */
export interface Token extends Grant {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly expiresAt: number;
  /** For one that renews: how long it lasts after each use. */
  readonly renewsMs?: number | null;
  readonly lastUsedAt?: number | null;
  /** Those of the token that issued it; null for the staff token. */
  readonly issuedById?: string | null;
  readonly issuerRole?: Role | null;
}

/** A device that waits for a token. */
export interface Pairing {
  readonly code: string;
  /** That of the secret which only the device has. */
  readonly digest: string;
  readonly address: string;
  readonly expiresAt: number;
}

export interface TokenReader {
  /** Those that are listed, even if they have expired. */
  tokens(ids: readonly string[]): Promise<Token[]>;
  /** Unexpired tokens signed by the key that `signer` names, last issued first. */
  workingTokens(query: TokensQuery): Promise<Token[]>;
  /** Undefined once it has expired. */
  pairing(digest: string): Promise<{ tokenId: string | null; page: string | null } | undefined>;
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
  /** Notes a use now, and renews those that do. */
  useTokens(ids: readonly string[]): Promise<void>;
  /** Deletes a visit's links, a player's passes or a competition's organisers' tokens, and returns their ids. */
  deleteTokensOf(id: string): Promise<string[]>;
  handOverPasses(playerId: string, toPlayerId: string): Promise<void>;
  /** Also deletes those that have expired. */
  saveTicket(digest: string, bowlerId: string, expiresAt: number): Promise<void>;
  /** Deletes it, and returns whether it was still good for this bowler. */
  spendTicket(digest: string, bowlerId: string): Promise<boolean>;
  /** Also deletes those that have expired. Returns how many of its address's now wait. */
  savePairing(pairing: Pairing): Promise<number>;
  /** Returns whether the code was waiting. */
  approvePairing(code: string, tokenId: string, page: string | null): Promise<boolean>;
}
