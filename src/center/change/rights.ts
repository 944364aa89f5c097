import { Refusal } from '../../refusal';
import { type Caller, isStaff, mayChange } from '../caller';

/** Staff may make every mutation. This says who else may, or else what to call it in the refusal. */
type Right = 'any scorer' | 'its scorer' | { readonly staffOnly: string };

/** Every mutation. One that is missing here cannot be committed. */
const RIGHTS = {
  createGame: 'its scorer',
  rollBall: 'its scorer',
  correctFrame: 'its scorer',
  undo: 'its scorer',
  addBowler: 'its scorer',
  updateBowler: 'its scorer',
  removeBowler: 'its scorer',
  stopGame: 'its scorer',
  moveGame: { staffOnly: 'move a game' },
  clearLane: { staffOnly: 'clear a lane' },
  issueToken: { staffOnly: 'issue tokens' },
  revokeToken: { staffOnly: 'revoke tokens' },
  createPlayer: 'any scorer',
  renamePlayer: { staffOnly: 'rename a player' },
  eraseBowler: { staffOnly: 'erase a bowler' },
  erasePlayer: { staffOnly: 'erase a player' },
  createLeague: { staffOnly: 'create a league' },
  updateLeague: { staffOnly: 'change a league' },
  deleteLeague: { staffOnly: 'delete a league' },
  saveTeam: { staffOnly: 'change a team' },
  saveMember: { staffOnly: 'change a member' },
  scheduleWeek: { staffOnly: 'change the schedule' },
  startMatch: 'its scorer',
  setLineup: 'its scorer',
  enterScores: { staffOnly: 'enter scores' },
  forfeitMatch: { staffOnly: 'record a forfeit' },
  moveMatch: { staffOnly: 'move a match' },
  resetMatch: { staffOnly: 'reset a match' },
} as const satisfies Record<string, Right>;

export type Mutation = keyof typeof RIGHTS;

/** Whose scorer may make a change: a token for one of these lanes, or for this game. */
export interface Scope {
  readonly lanes: readonly number[];
  readonly gameId?: string;
}

/** Turns away those who may never make this mutation, before any lock is taken for them. */
export function checkRole(caller: Caller, mutation: Mutation): void {
  if (caller.role === 'ANONYMOUS') throw new Refusal('UNAUTHENTICATED', 'Changes need a token.');
  if (!mayChange(caller)) throw forbidden('This token may only read.');
  const right: Right = RIGHTS[mutation];
  if (typeof right === 'object') checkIsStaff(caller, right.staffOnly);
}

/** Without a scope, no scorer's token covers the change. */
export function checkScope(caller: Caller, mutation: Mutation, scope: Scope | undefined): void {
  if (caller.role !== 'SCORER' || RIGHTS[mutation] !== 'its scorer') return;
  if (caller.lane != null && !scope?.lanes.includes(caller.lane)) {
    const ofMatch = mutation === 'startMatch' ? ", so staff must start a match's first game" : '';
    throw forbidden(`This token may only score the game on lane ${caller.lane}${ofMatch}.`);
  }
  if (caller.lane == null && caller.gameId !== scope?.gameId) {
    throw forbidden('This token may only score the game that it was issued for.');
  }
}

export function checkIsStaff(caller: Caller, action: string): void {
  if (caller.role === 'ANONYMOUS')
    throw new Refusal('UNAUTHENTICATED', `It takes a token to ${action}.`);
  if (!isStaff(caller)) throw forbidden(`Only staff may ${action}.`);
}

export function forbidden(message: string): Refusal {
  return new Refusal('FORBIDDEN', message);
}
