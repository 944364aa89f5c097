// The query behind each of the contract's methods, under that method's name.

export {
  eventsFrom,
  isStored,
  laneHistory,
  lanelessChanges,
  rewriteEvents as rewrite,
} from './event-log';
export { checkFormat } from './formats/migrations';
export { listHeads as heads } from './projections/heads';
export { laneUse, savePastVisit } from './projections/lane-use';
export { listGames as games } from './projections/listings';
export {
  listCards as cards,
  gamesNaming,
  gameWithBoth,
  lastLinkedAt,
  latestGameOf,
} from './projections/players';
export { listHighScores as highScores } from './projections/scores';
export { listSummaries as summaries } from './projections/summaries';
export * from './records/competitions';
export { addChange, addSubjects, listChanges as changes, rewriteChange } from './records/history';
export { readInstallation as installation, requireStaffToken } from './records/installation';
export { deleteJob, listJobs as jobs, saveJob } from './records/jobs';
export {
  laneOfVisit,
  listLanes as lanes,
  saveMachine,
  saveOccupancy,
  listWholeLanes as wholeLanes,
} from './records/lanes';
export {
  deleteLeague,
  findLeague as league,
  leagueHeads,
  leaguesOn,
  saveLeague,
} from './records/leagues';
export * from './records/matches';
export { findFixtures as fixtures, findMatches as matches } from './records/matches';
export * from './records/own-scores';
export * from './records/pairings';
export {
  findPlayers as players,
  playersAddedBy,
  savePlayers,
  searchPlayers,
} from './records/players';
export * from './records/receipts';
export * from './records/tickets';
export * from './records/tokens';
export { findTokens as tokens } from './records/tokens';
export * from './records/tournaments';
export { findTournament as tournament } from './records/tournaments';
