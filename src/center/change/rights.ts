import { badInput, checkLength, checkText } from '../../checks';
import { checkLane } from '../../game/checks';
import { Refusal } from '../../refusal';

const MAX_LABEL_LENGTH = 60;

export type Role = 'VIEWER' | 'SCORER';

/** The rights in an issued token. A scorer has one of `lane` and `gameId`. */
export interface Grant {
  readonly role: Role;
  readonly label: string;
  readonly lane?: number | null;
  readonly gameId?: string | null;
}

/** `OPEN` is anyone on a server without tokens; `ANONYMOUS`, anyone without one elsewhere. */
export type Caller = Grant | { readonly role: 'OPEN' | 'STAFF' | 'ANONYMOUS' };

export interface GrantRequest extends Grant {
  readonly validForSeconds: number;
}

export function actorOf(caller: Caller): string | null {
  if ('label' in caller) return caller.label;
  return caller.role === 'STAFF' ? 'staff' : null;
}

/** Turns away those who may change nothing, before any lock is taken for them. */
export function checkMayChange({ role }: Caller): void {
  if (role === 'ANONYMOUS') throw new Refusal('UNAUTHENTICATED', 'Changes need a token.');
  if (role === 'VIEWER') throw new Refusal('FORBIDDEN', 'This token may only read.');
}

/** `lane` is the lane whose game is changed or started, if any. */
export function checkScope(caller: Caller, mutation: string, gameId?: string, lane?: number): void {
  if (caller.role !== 'SCORER') return;
  if (mutation === 'moveGame') throw new Refusal('FORBIDDEN', 'Only staff may move a game.');
  if (caller.lane != null && caller.lane !== lane) {
    throw new Refusal('FORBIDDEN', `This token may only score the game on lane ${caller.lane}.`);
  }
  if (caller.lane == null && caller.gameId !== gameId) {
    throw new Refusal('FORBIDDEN', 'This token may only score the game that it was issued for.');
  }
}

/** Returns the grant as it should be signed, if the caller may issue it. */
export function checkGrant(caller: Caller, request: GrantRequest): Grant {
  checkMayChange(caller);
  if (caller.role === 'OPEN') {
    throw new Refusal('FORBIDDEN', 'This server has no staff token, so it issues no tokens.');
  }
  if (caller.role !== 'STAFF') throw new Refusal('FORBIDDEN', 'Only staff may issue tokens.');

  const { role, label, lane, gameId, validForSeconds } = request;
  if (validForSeconds < 1) throw badInput('validForSeconds must be at least 1.');
  const scopes = Number(lane != null) + Number(gameId != null);
  if (role === 'SCORER' && scopes !== 1) throw badInput('A scorer needs one of lane and gameId.');
  if (role === 'VIEWER' && scopes !== 0) throw badInput('A viewer takes neither lane nor gameId.');
  if (lane != null) checkLane(lane);
  const what = "A token's label";
  return {
    role,
    label: checkLength(what, checkText(what, label.trim()), MAX_LABEL_LENGTH),
    lane,
    gameId,
  };
}
