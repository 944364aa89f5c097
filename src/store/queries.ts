import type { Sql } from './engines/engine';
import { eventsFrom, isStored, laneHistory, lanelessChanges, rewriteEvents } from './event-log';
import { checkFormat } from './formats/migrations';
import { listHeads } from './projections/heads';
import { listGames } from './projections/listings';
import {
  gamesNaming,
  gameWithBoth,
  lastLinkedAt,
  latestGameOf,
  listTallies,
} from './projections/players';
import { listHighScores } from './projections/scores';
import { listSummaries } from './projections/summaries';
import {
  addPlayersTo,
  competitionsOf,
  playersOf,
  publicityOf,
  removePlayerFrom,
  searchCompetitions,
  setMembers,
  touchCompetitionsOf,
} from './records/competitions';
import { addChange, addSubjects, listChanges, rewriteChange } from './records/history';
import { readInstallation, requireStaffToken } from './records/installation';
import { deleteJob, listJobs, saveJob } from './records/jobs';
import { laneOfVisit, listLanes, listWholeLanes, saveOccupancy } from './records/lanes';
import { deleteLeague, findLeague, leagueHeads, leaguesOn, saveLeague } from './records/leagues';
import {
  deleteMatch,
  findFixtures,
  findMatches,
  fixtureHeads,
  matchesNaming,
  matchHeads,
  saveMatch,
} from './records/matches';
import { findPlayers, playersAddedBy, savePlayers, searchPlayers } from './records/players';
import { deleteReceipt, findReceipt, saveReceipt } from './records/receipts';
import { saveTicket, spendTicket } from './records/tickets';
import {
  deleteTokens,
  deleteTokensOf,
  findTokens,
  handOverPasses,
  saveToken,
  workingTokens,
} from './records/tokens';
import {
  deleteTournament,
  findTournament,
  saveTournament,
  tournamentHeads,
} from './records/tournaments';

// The query behind each of the contract's methods.

export const READS = {
  eventsFrom,
  isStored,
  lanes: listLanes,
  wholeLanes: listWholeLanes,
  laneOfVisit,
  laneHistory,
  heads: listHeads,
  lanelessChanges,
  games: listGames,
  highScores: listHighScores,
  checkFormat,
  players: findPlayers,
  searchPlayers,
  tallies: listTallies,
  gamesNaming,
  latestGameOf,
  lastLinkedAt,
  gameWithBoth,
  playersAddedBy,
  tokens: findTokens,
  workingTokens,
  installation: readInstallation,
  searchCompetitions,
  competitionsOf,
  publicityOf,
  playersOf,
  leagueHeads,
  league: findLeague,
  leaguesOn,
  fixtureHeads,
  fixtures: findFixtures,
  matches: findMatches,
  matchesNaming,
  matchHeads,
  tournamentHeads,
  tournament: findTournament,
  summaries: listSummaries,
  changes: listChanges,
  jobs: listJobs,
};

export const READS_AND_WRITES = {
  ...READS,
  addChange,
  rewriteChange,
  addSubjects,
  saveJob,
  deleteJob,
  setMembers,
  deleteReceipt,
  findReceipt,
  saveReceipt,
  rewrite: rewriteEvents,
  savePlayers,
  saveToken,
  deleteTokens,
  deleteTokensOf,
  handOverPasses,
  saveTicket,
  spendTicket,
  saveOccupancy,
  requireStaffToken,
  addPlayersTo,
  removePlayerFrom,
  touchCompetitionsOf,
  saveLeague,
  deleteLeague,
  saveMatch,
  deleteMatch,
  saveTournament,
  deleteTournament,
};

type Query = (db: Sql, ...args: never[]) => Promise<unknown>;

type Methods<Queries> = {
  [Name in keyof Queries]: Queries[Name] extends (db: Sql, ...args: infer Args) => infer Result
    ? (...args: Args) => Result
    : never;
};

/** Makes methods of queries, each of which gets its database from `run`. */
export function methodsOf<Queries extends Record<string, Query>>(
  queries: Queries,
  run: (query: (db: Sql) => Promise<unknown>) => Promise<unknown>,
): Methods<Queries> {
  const methods: Record<string, unknown> = {};
  for (const [name, query] of Object.entries(queries)) {
    methods[name] = (...args: never[]) => run((db) => query(db, ...args));
  }
  return methods as Methods<Queries>;
}
