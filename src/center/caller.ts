export type Role = 'VIEWER' | 'SCORER';

/** The rights in an issued token. A scorer has one of `lane` and `gameId`. */
export interface Grant {
  readonly role: Role;
  readonly label: string;
  readonly lane?: number | null;
  readonly gameId?: string | null;
}

/** An issued token, without its secret. */
export interface Token extends Grant {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly expiresAt: number;
}

/** `OPEN` is anyone on a server without tokens; `ANONYMOUS`, anyone without one elsewhere. */
export type Caller = Token | { readonly role: 'OPEN' | 'STAFF' | 'ANONYMOUS' };

export function tokenOf(caller: Caller): Token | null {
  return 'id' in caller ? caller : null;
}

/** What the history calls whoever made a change. */
export function actorOf(caller: Caller): string | null {
  return tokenOf(caller)?.label ?? (caller.role === 'STAFF' ? 'staff' : null);
}

export function isStaff({ role }: Caller): boolean {
  return role === 'STAFF' || role === 'OPEN';
}

export function mayChange(caller: Caller): boolean {
  return isStaff(caller) || caller.role === 'SCORER';
}
