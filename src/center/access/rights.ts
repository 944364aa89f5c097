import { Refusal } from '../../refusal/refusal';
import { type Caller, isStaff, tokenOf } from './caller';

/** With `own`, only within the `Scope` that the operation finds. */
type Reach = 'all' | 'own';
type Right = { readonly [Role in Caller['role']]?: Reach };

const ANYONE: Right = { ANONYMOUS: 'all', VIEWER: 'all', SCORER: 'all' };
const ANY_SCORER: Right = { SCORER: 'all' };
const ITS_SCORER: Right = { SCORER: 'own' };
const ONLY_STAFF: Right = {};

/**
 * Every root field of the API: who may use it besides staff, and what a refusal calls it. A role
 * that is missing from a line may not, and nobody may use a field that has no line.
 */
const RIGHTS = {
  caller: [ANYONE, 'ask who is calling'],
  scoreSheet: [ANYONE, 'score a sheet'],
  readRoster: [ANYONE, 'read a roster'],
  game: [ANYONE, 'read a game'],
  games: [ANYONE, 'list games'],
  highScores: [ANYONE, 'read high scores'],
  scoreUpdated: [ANYONE, 'follow scores'],
  lane: [ANYONE, 'read a lane'],
  lanes: [ANYONE, 'list lanes'],
  laneCount: [ANYONE, 'count lanes'],
  player: [ANYONE, 'read a player'],
  players: [ANYONE, 'list players'],
  playerStats: [ANYONE, "read a player's statistics"],
  league: [ANYONE, 'read a league'],
  leagues: [ANYONE, 'list leagues'],
  leagueUpdated: [ANYONE, 'follow a league'],
  match: [ANYONE, 'read a match'],
  matchUpdated: [ANYONE, 'follow a match'],
  tokens: [ONLY_STAFF, 'list tokens'],

  createGame: [ITS_SCORER, 'start a game'],
  rollBall: [ITS_SCORER, 'record a ball'],
  correctFrame: [ITS_SCORER, 'correct a frame'],
  undo: [ITS_SCORER, 'undo a change'],
  addBowler: [ITS_SCORER, 'add a bowler'],
  updateBowler: [ITS_SCORER, 'change a bowler'],
  removeBowler: [ITS_SCORER, 'remove a bowler'],
  stopGame: [ITS_SCORER, 'stop a game'],
  moveGame: [ONLY_STAFF, 'move a game'],
  clearLane: [ONLY_STAFF, 'clear a lane'],
  issueToken: [ONLY_STAFF, 'issue tokens'],
  revokeToken: [ONLY_STAFF, 'revoke tokens'],
  createPlayer: [ANY_SCORER, 'add a player'],
  renamePlayer: [ONLY_STAFF, 'rename a player'],
  eraseBowler: [ONLY_STAFF, 'erase a bowler'],
  erasePlayer: [ONLY_STAFF, 'erase a player'],
  createLeague: [ONLY_STAFF, 'create a league'],
  updateLeague: [ONLY_STAFF, 'change a league'],
  deleteLeague: [ONLY_STAFF, 'delete a league'],
  saveTeam: [ONLY_STAFF, 'change a team'],
  saveMember: [ONLY_STAFF, 'change a member'],
  scheduleWeek: [ONLY_STAFF, 'change the schedule'],
  startMatch: [ITS_SCORER, "start a match's game"],
  setLineup: [ITS_SCORER, 'change a line-up'],
  enterScores: [ONLY_STAFF, 'enter scores'],
  forfeitMatch: [ONLY_STAFF, 'record a forfeit'],
  moveMatch: [ONLY_STAFF, 'move a match'],
  resetMatch: [ONLY_STAFF, 'reset a match'],
} as const satisfies Record<string, readonly [Right, string]>;

export type FieldName = keyof typeof RIGHTS;

/** Whose scorer may make a change: a token for one of these lanes, or for this game. */
export interface Scope {
  readonly lanes: readonly number[];
  readonly gameId?: string;
}

/** Turns away those who may never use this field. It needs nothing from the database. */
export function checkRole(caller: Caller, field: string): Reach {
  if (!Object.hasOwn(RIGHTS, field)) throw forbidden(`Nobody has the right to use ${field}.`);
  const [right, action] = RIGHTS[field as FieldName];
  const reach = isStaff(caller) ? 'all' : right[caller.role];
  if (reach) return reach;
  if (caller.role === 'ANONYMOUS')
    throw new Refusal('UNAUTHENTICATED', `To ${action}, open a link from the staff or sign in.`);
  throw forbidden(
    right === ONLY_STAFF
      ? `Only staff may ${action}.`
      : `This ${nounFor(caller)} may not ${action}.`,
  );
}

/** Without a scope, nothing is the caller's own. */
export function checkScope(caller: Caller, field: FieldName, scope: Scope | undefined): void {
  if (checkRole(caller, field) === 'all') return;
  const { lane, gameId } = tokenOf(caller) ?? {};
  if (lane != null ? scope?.lanes.includes(lane) : gameId != null && gameId === scope?.gameId)
    return;
  const own = lane == null ? 'that it was issued for' : `on lane ${lane}`;
  const ofMatch = field === 'startMatch' ? ", so staff must start a match's first game" : '';
  throw forbidden(`This ${nounFor(caller)} may only score the game ${own}${ofMatch}.`);
}

export function forbidden(message: string): Refusal {
  return new Refusal('FORBIDDEN', message);
}

/** A guest has scanned a link, and knows nothing of the token in it. */
export function nounFor(caller: Caller): 'link' | 'token' {
  const token = tokenOf(caller);
  return token?.endsWithVisit || token?.gameId ? 'link' : 'token';
}
