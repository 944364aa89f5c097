import { pairOf } from '../../game/lane';
import { Refusal } from '../../refusal/refusal';
import { type Caller, isGuest, isStaff, tokenOf } from './caller';

/** Everyone but staff. A SCORER is a lane's own token, a visit's link or a game's. */
type Holder =
  | 'OUTSIDER'
  | 'ANONYMOUS'
  | 'VIEWER'
  | 'PLAYER'
  | 'PINSETTER'
  | 'LANE'
  | 'VISIT'
  | 'GAME'
  | 'COUNTER'
  | 'ORGANISER';

/** For a change, `own` is what its use case's `isOwn` accepts. For a read, it is what `Privacy` shows. */
type Reach = 'all' | 'own';
type Right = { readonly [Each in Holder]?: Reach };

const STRANGERS = [
  'ANONYMOUS',
  'PINSETTER',
  'PLAYER',
  'LANE',
  'VISIT',
  'GAME',
  'ORGANISER',
] as const;
const readBy = (reach: Reach): Right => ({
  ...Object.fromEntries(STRANGERS.map((holder) => [holder, reach])),
  VIEWER: 'all',
  COUNTER: 'all',
});

/** What a visitor sees in the centre. */
const FLOOR = readBy('all');
/** Where people bowl, when, and with whom. */
const PEOPLE = readBy('own');
const ONLY_STAFF: Right = {};
const COUNTER: Right = { COUNTER: 'all' };
const ORGANISER: Right = { ORGANISER: 'own' };
const PASS: Right = { PLAYER: 'own' };
const LANE_SCORER: Right = { LANE: 'own', VISIT: 'own' };
/** A counter's own games are those outside competitions. */
const ITS_SCORER: Right = { ...LANE_SCORER, ...ORGANISER, GAME: 'own', COUNTER: 'own' };
const AT_THE_LANE: Right = { ...ITS_SCORER, ...COUNTER, PINSETTER: 'own' };
const STARTER: Right = { ...LANE_SCORER, ...COUNTER, ...ORGANISER };
const ISSUER: Right = { COUNTER: 'own', ...ORGANISER, ...PASS };
const EVERYONE: Right = { ...FLOOR, OUTSIDER: 'all' };
/** For what a request may carry its own right to. */
const ANYONE: Right = { ...PEOPLE, COUNTER: 'own', VIEWER: 'own', OUTSIDER: 'own' };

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
  serverTime: [FLOOR, 'ask the time'],
  deskOpensLanes: [FLOOR, 'ask who opens lanes'],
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
  playerScores: [PEOPLE, 'see the scores of a player who is not public'],
  league: [PEOPLE, 'see a league that is not public'],
  leagues: [PEOPLE, 'list leagues by what is not public'],
  leagueUpdated: [PEOPLE, 'see a league that is not public'],
  tournament: [PEOPLE, 'see a tournament that is not public'],
  tournaments: [PEOPLE, 'list tournaments by what is not public'],
  tournamentUpdated: [PEOPLE, 'see a tournament that is not public'],
  tokens: [PASS, 'list tokens'],
  changes: [ORGANISER, 'read the history'],
  backups: [ONLY_STAFF, 'ask about backups'],
  laneUse: [ONLY_STAFF, "read the lanes' use"],

  createGame: [{ ...LANE_SCORER, ...COUNTER }, 'start a game'],
  rollBall: [{ ...ITS_SCORER, PINSETTER: 'own' }, 'record a ball'],
  correctFrame: [ITS_SCORER, 'correct a frame'],
  undo: [ITS_SCORER, 'undo a change'],
  addBowler: [ITS_SCORER, 'add a bowler'],
  updateBowler: [{ ...ITS_SCORER, ...PASS }, 'change a bowler'],
  removeBowler: [ITS_SCORER, 'remove a bowler'],
  stopGame: [ITS_SCORER, 'stop a game'],
  moveGame: [{ ...COUNTER, ...ORGANISER }, 'move a game'],
  claimBowler: [ANYONE, 'claim a bowler'],
  // A claim gives a pass, and a pass may erase.
  offerClaim: [{ ...LANE_SCORER, GAME: 'own' }, 'offer a bowler to be claimed'],
  openLane: [COUNTER, 'open a lane'],
  moveVisit: [COUNTER, 'move a party'],
  setPractice: [STARTER, 'start or end practice'],
  clearLane: [{ ...COUNTER, ...ORGANISER }, 'clear a lane'],
  setAllowance: [COUNTER, "set a party's time or games"],
  callDesk: [AT_THE_LANE, 'call the desk'],
  endCall: [AT_THE_LANE, 'end a call'],
  reportDeck: [{ PINSETTER: 'own' }, "report a sensor's reading"],
  reportEquipment: [{ PINSETTER: 'own' }, "report on a lane's equipment"],
  resetPins: [AT_THE_LANE, 'reset the pins'],
  setOutOfOrder: [COUNTER, 'take a lane out of service or put it back'],
  issueToken: [ISSUER, 'issue tokens'],
  revokeToken: [ISSUER, 'revoke tokens'],
  requestPairing: [EVERYONE, 'ask to be paired'],
  collectPairing: [EVERYONE, 'collect a token'],
  createPlayer: [
    { ...COUNTER, ORGANISER: 'all', LANE: 'all', VISIT: 'all', GAME: 'all' },
    'add a player',
  ],
  renamePlayer: [PASS, 'rename a player'],
  setPlayerPublic: [PASS, 'make a player public or private'],
  recordScores: [PASS, 'add games from elsewhere'],
  removeScore: [PASS, 'remove a game from elsewhere'],
  mergePlayers: [ONLY_STAFF, 'merge players'],
  eraseBowler: [ONLY_STAFF, 'erase a bowler'],
  erasePlayer: [PASS, 'erase a player'],
  createLeague: [ONLY_STAFF, 'create a league'],
  updateLeague: [ORGANISER, 'change a league'],
  deleteLeague: [ONLY_STAFF, 'delete a league'],
  saveTeam: [ORGANISER, 'change a team'],
  saveMember: [ORGANISER, 'change a member'],
  moveMember: [ORGANISER, 'move a member'],
  removeMember: [ORGANISER, 'remove a member'],
  withdrawTeam: [ORGANISER, 'withdraw a team'],
  adjustStandings: [ORGANISER, 'adjust the standings'],
  reschedule: [ORGANISER, 'change a date'],
  scheduleWeek: [ORGANISER, 'change the schedule'],
  startMatch: [STARTER, "start a match's game"],
  setLineup: [{ ...LANE_SCORER, ...ORGANISER }, 'change a line-up'],
  enterScores: [ORGANISER, 'enter scores'],
  forfeitMatch: [ORGANISER, 'record a forfeit'],
  moveMatch: [{ ...COUNTER, ...ORGANISER }, 'move a match'],
  resetMatch: [ORGANISER, 'reset a match'],
  createTournament: [ONLY_STAFF, 'create a tournament'],
  updateTournament: [ORGANISER, 'change a tournament'],
  deleteTournament: [ONLY_STAFF, 'delete a tournament'],
  saveEntry: [ORGANISER, 'change an entry'],
  removeEntry: [ORGANISER, 'remove an entry'],
  assignLanes: [ORGANISER, 'assign lanes'],
  startStageGames: [STARTER, "start a stage's games"],
  enterStageScores: [ORGANISER, 'enter scores'],
  breakTie: [ORGANISER, 'record a roll-off'],
  resetStage: [ORGANISER, 'reset a stage'],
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
  const works = (holder: string): boolean => holder === 'COUNTER' || holder === 'ORGANISER';
  return forbidden(
    Object.keys(right).every(works) && !works(caller.role)
      ? `Only staff may ${action}.`
      : `This ${nounFor(caller)} may not ${action}.`,
  );
}

/** For a change to something that is not the caller's own. */
export function notOwn(caller: Caller, field: FieldName): Refusal {
  if (field === 'claimBowler' && caller.role !== 'SCORER') return mayNot(caller, field);
  if (caller.role === 'COUNTER')
    return forbidden(
      "A counter's token may not change a competition's scores, and gives only a party's link, on a lane with no competition.",
    );
  if (caller.role === 'ORGANISER')
    return forbidden(
      "An organiser's token may only change its own league or tournament, and give links to the lanes that this is on.",
    );
  if (field === 'startStageGames')
    return forbidden(
      `This ${nounFor(caller)} may only start the games of its own pair, once staff have begun the stage.`,
    );
  const lane = tokenOf(caller)?.lane;
  const limits: { [Each in Holder]?: string } = {
    LANE: `score the game on lane ${lane}, until an hour after it has ended`,
    VISIT: "score its own party's games, on their lane",
    GAME: 'score the game that it was issued for',
    PLAYER: 'change its own player and their passes, and take them off a game of open play',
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
