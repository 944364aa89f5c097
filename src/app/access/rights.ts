import { pairOf } from '../../game/lane';
import { Refusal } from '../../refusal/refusal';
import { type Caller, isGuest, isStaff, tokenOf } from './caller';

/** Everyone but staff. A SCORER is a lane's own token, a visit's link or a game's. */
type Holder =
  'OUTSIDER' | 'ANONYMOUS' | 'VIEWER' | 'PLAYER' | 'PINSETTER' | 'LANE' | 'VISIT' | 'GAME';

/** For a change, `own` is what its use case's `isOwn` accepts. For a read, it is what `Privacy` shows. */
type Reach = 'all' | 'own';
type Right = { readonly [Each in Holder]?: Reach };

const STRANGERS = ['ANONYMOUS', 'PINSETTER', 'PLAYER', 'LANE', 'VISIT', 'GAME'] as const;
const readBy = (reach: Reach): Right => ({
  ...Object.fromEntries(STRANGERS.map((holder) => [holder, reach])),
  VIEWER: 'all',
});

/** What a visitor sees in the centre. */
const FLOOR = readBy('all');
/** Where people bowl, when, and with whom. */
const PEOPLE = readBy('own');
const ANY_SCORER: Right = { LANE: 'all', VISIT: 'all', GAME: 'all' };
const LANE_SCORER: Right = { LANE: 'own', VISIT: 'own' };
const ITS_SCORER: Right = { ...LANE_SCORER, GAME: 'own' };
const ONLY_STAFF: Right = {};
/** For what a request may carry its own right to. */
const ANYONE: Right = { ...PEOPLE, VIEWER: 'own', OUTSIDER: 'own' };

/**
 * Every root field of the API: who may use it besides staff, and what a refusal calls it. A holder
 * that is missing from a line may not, and nobody may use a field that has no line.
 */
const RIGHTS = {
  caller: [FLOOR, 'ask who is calling'],
  scoreSheet: [FLOOR, 'score a sheet'],
  readRoster: [FLOOR, 'read a roster'],
  rosterColumns: [FLOOR, 'read a roster'],
  game: [FLOOR, 'read a game'],
  highScores: [PEOPLE, 'read high scores'],
  lane: [FLOOR, 'read a lane'],
  lanes: [FLOOR, 'list lanes'],
  laneCount: [FLOOR, 'count lanes'],
  centreName: [FLOOR, "read the centre's name"],
  speedUnit: [FLOOR, 'read the unit of speed'],
  laneUpdated: [FLOOR, 'follow a lane'],
  pairUpdated: [FLOOR, 'follow a pair'],
  match: [FLOOR, 'read a match'],
  matchUpdated: [FLOOR, 'follow a match'],
  standingsUpdated: [FLOOR, "follow a game's standings"],
  // Part of the floor, unless it is given a player.
  scoreUpdated: [PEOPLE, 'follow a player who is not public'],
  games: [PEOPLE, "list games that are not a public player's"],
  player: [PEOPLE, 'see a player who is not public'],
  players: [PEOPLE, 'list players who are not public'],
  playerStats: [PEOPLE, 'see the statistics of a player who is not public'],
  league: [PEOPLE, 'see a league that is not public'],
  leagues: [PEOPLE, 'list leagues by what is not public'],
  leagueUpdated: [PEOPLE, 'see a league that is not public'],
  tournament: [PEOPLE, 'see a tournament that is not public'],
  tournaments: [PEOPLE, 'list tournaments by what is not public'],
  tournamentUpdated: [PEOPLE, 'see a tournament that is not public'],
  tokens: [ONLY_STAFF, 'list tokens'],
  changes: [ONLY_STAFF, 'read the history'],

  createGame: [LANE_SCORER, 'start a game'],
  rollBall: [{ ...ITS_SCORER, PINSETTER: 'own' }, 'record a ball'],
  correctFrame: [ITS_SCORER, 'correct a frame'],
  undo: [ITS_SCORER, 'undo a change'],
  addBowler: [ITS_SCORER, 'add a bowler'],
  updateBowler: [ITS_SCORER, 'change a bowler'],
  removeBowler: [ITS_SCORER, 'remove a bowler'],
  stopGame: [ITS_SCORER, 'stop a game'],
  moveGame: [ONLY_STAFF, 'move a game'],
  claimBowler: [ANYONE, 'claim a bowler'],
  offerClaim: [ITS_SCORER, 'offer a bowler to be claimed'],
  openLane: [ONLY_STAFF, 'open a lane'],
  moveVisit: [ONLY_STAFF, 'move a party'],
  setPractice: [LANE_SCORER, 'start or end practice'],
  clearLane: [ONLY_STAFF, 'clear a lane'],
  reportDeck: [{ PINSETTER: 'own' }, "report a sensor's reading"],
  reportEquipment: [{ PINSETTER: 'own' }, "report on a lane's equipment"],
  resetPins: [{ ...ITS_SCORER, PINSETTER: 'own' }, 'reset the pins'],
  setOutOfOrder: [ONLY_STAFF, 'take a lane out of service or put it back'],
  issueToken: [ONLY_STAFF, 'issue tokens'],
  revokeToken: [ONLY_STAFF, 'revoke tokens'],
  createPlayer: [ANY_SCORER, 'add a player'],
  renamePlayer: [ONLY_STAFF, 'rename a player'],
  setPlayerPublic: [{ PLAYER: 'own' }, 'make a player public or private'],
  mergePlayers: [ONLY_STAFF, 'merge players'],
  eraseBowler: [ONLY_STAFF, 'erase a bowler'],
  erasePlayer: [ONLY_STAFF, 'erase a player'],
  createLeague: [ONLY_STAFF, 'create a league'],
  updateLeague: [ONLY_STAFF, 'change a league'],
  deleteLeague: [ONLY_STAFF, 'delete a league'],
  saveTeam: [ONLY_STAFF, 'change a team'],
  saveMember: [ONLY_STAFF, 'change a member'],
  moveMember: [ONLY_STAFF, 'move a member'],
  removeMember: [ONLY_STAFF, 'remove a member'],
  withdrawTeam: [ONLY_STAFF, 'withdraw a team'],
  adjustStandings: [ONLY_STAFF, 'adjust the standings'],
  reschedule: [ONLY_STAFF, 'change a date'],
  scheduleWeek: [ONLY_STAFF, 'change the schedule'],
  startMatch: [LANE_SCORER, "start a match's game"],
  setLineup: [LANE_SCORER, 'change a line-up'],
  enterScores: [ONLY_STAFF, 'enter scores'],
  forfeitMatch: [ONLY_STAFF, 'record a forfeit'],
  moveMatch: [ONLY_STAFF, 'move a match'],
  resetMatch: [ONLY_STAFF, 'reset a match'],
  createTournament: [ONLY_STAFF, 'create a tournament'],
  updateTournament: [ONLY_STAFF, 'change a tournament'],
  deleteTournament: [ONLY_STAFF, 'delete a tournament'],
  saveEntry: [ONLY_STAFF, 'change an entry'],
  removeEntry: [ONLY_STAFF, 'remove an entry'],
  assignLanes: [ONLY_STAFF, 'assign lanes'],
  startStageGames: [LANE_SCORER, "start a stage's games"],
  enterStageScores: [ONLY_STAFF, 'enter scores'],
  breakTie: [ONLY_STAFF, 'record a roll-off'],
  resetStage: [ONLY_STAFF, 'reset a stage'],
} as const satisfies Record<string, readonly [Right, string]>;

export type FieldName = keyof typeof RIGHTS;

const FOR_OUTSIDERS = Object.entries(RIGHTS).flatMap(([field, [right]]) =>
  'OUTSIDER' in right ? field : [],
);

/** Turns away those who may never use this field. It needs nothing from the database. */
export function checkRole(caller: Caller, field: string): Reach {
  if (!Object.hasOwn(RIGHTS, field)) throw forbidden(`Nobody has the right to use ${field}.`);
  const right: Right = RIGHTS[field as FieldName][0];
  const reach = isStaff(caller) ? 'all' : right[holderOf(caller)];
  if (reach) return reach;
  throw mayNot(caller, field as FieldName);
}

/** Whether a document, which has yet to be parsed, may be for something that `--private` leaves open. */
export function mayBeForOutsiders(query: unknown): boolean {
  return typeof query === 'string' && FOR_OUTSIDERS.some((field) => query.includes(field));
}

export function mayNot(caller: Caller, field: FieldName): Refusal {
  const [right, action] = RIGHTS[field];
  if (caller.role === 'ANONYMOUS' || caller.role === 'OUTSIDER')
    return new Refusal('UNAUTHENTICATED', `To ${action}, open a link from the staff or sign in.`);
  return forbidden(
    right === ONLY_STAFF
      ? `Only staff may ${action}.`
      : `This ${nounFor(caller)} may not ${action}.`,
  );
}

/** For a change to something that is not the caller's own. */
export function notOwn(caller: Caller, field: FieldName): Refusal {
  if (field === 'claimBowler' && caller.role !== 'SCORER') return mayNot(caller, field);
  if (field === 'startStageGames')
    return forbidden(
      `This ${nounFor(caller)} may only start the games of its own pair, once staff have begun the stage.`,
    );
  const lane = tokenOf(caller)?.lane;
  const limits: { [Each in Holder]?: string } = {
    LANE: `score the game on lane ${lane}, until an hour after it has ended`,
    VISIT: "score its own party's games, on their lane",
    GAME: 'score the game that it was issued for',
    PLAYER: 'change its own player',
    PINSETTER: `report balls by their lane${lane ? `, on lanes ${pairOf(lane)} and ${pairOf(lane) + 1}` : ''}`,
  };
  const ofMatch = field === 'startMatch' ? ", so staff must start a match's first game" : '';
  return forbidden(`This ${nounFor(caller)} may only ${limits[holderOf(caller)]}${ofMatch}.`);
}

export function forbidden(message: string): Refusal {
  return new Refusal('FORBIDDEN', message);
}

/** A guest has scanned a link, and knows nothing of the token in it. */
export function nounFor(caller: Caller): 'link' | 'pass' | 'token' {
  return isGuest(caller) ? 'link' : caller.role === 'PLAYER' ? 'pass' : 'token';
}

function holderOf(caller: Caller): Holder {
  if (caller.role !== 'SCORER') return caller.role as Holder;
  return caller.visitId ? 'VISIT' : caller.gameId ? 'GAME' : 'LANE';
}
