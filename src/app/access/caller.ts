import type { Token } from '../../store/contract/tokens';

export type { Grant, Role, Token } from '../../store/contract/tokens';

/** `OPEN` is anyone on a server without tokens. Elsewhere anyone without one is `ANONYMOUS`, or under `--private` an `OUTSIDER`. */
export type Caller = Token | { readonly role: 'OPEN' | 'STAFF' | 'ANONYMOUS' | 'OUTSIDER' };

export function tokenOf(caller: Caller): Token | null {
  return 'id' in caller ? caller : null;
}

/** What a game's history, which anyone may read, calls whoever made a change. Some labels are people's names. */
export function actorOf(caller: Caller): string | null {
  if (caller.role === 'PLAYER') return 'player';
  const worksHere = ['STAFF', 'DESK', 'COUNTER', 'ORGANISER'].includes(caller.role);
  return worksHere ? 'staff' : (tokenOf(caller)?.label ?? null);
}

export function isStaff({ role }: Caller): boolean {
  return role === 'STAFF' || role === 'DESK' || role === 'OPEN';
}

/** For a competition that the caller has been found to have a right to: whether they may overrule its paper. */
export function isInCharge(caller: Caller): boolean {
  return isStaff(caller) || caller.role === 'ORGANISER';
}

/** A guest holds a visit's link or a game's. */
export function isGuest(caller: Caller): boolean {
  const token = tokenOf(caller);
  return Boolean(token?.visitId ?? token?.gameId);
}
