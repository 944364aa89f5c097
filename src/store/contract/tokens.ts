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

export interface TokenReader {
  /** Those that are listed, even if they have expired. */
  tokens(ids: readonly string[]): Promise<Token[]>;
  /** Unexpired tokens signed by the key that `signer` names, last issued first. */
  workingTokens(signer: string, limit: number): Promise<Token[]>;
  /** The ids of the tokens that end with this lane's visit. */
  visitTokenIds(lane: number): Promise<string[]>;
}

export interface TokenWriter {
  saveToken(token: Token, signer: string): Promise<void>;
  deleteTokens(ids: readonly string[]): Promise<void>;
}
