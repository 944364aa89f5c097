import type { Token } from '../../store/contract/tokens';

export type { Grant, Role, Token } from '../../store/contract/tokens';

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
  return role === 'STAFF' || role === 'DESK' || role === 'OPEN';
}

/** A guest holds a visit's link or a game's. All the links of one visit are one guest. */
export function guestIdOf(caller: Caller): string | undefined {
  const token = tokenOf(caller);
  return token?.visitId ?? (token?.gameId ? token.id : undefined);
}
