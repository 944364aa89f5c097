import { Api } from './clients';
import * as d from './documents';

// Every root field, by its name. Words after the name tell one use of it from another.

type Operations = Record<string, [document: unknown, variables?: object]>;

const TEAM = { name: 'T', roster: [] };
const ENTRY = { members: [{ name: 'E' }] };

/** In an order in which each can succeed, on a game on lane 1 that has a visit. */
export const mutationsOn = ({
  gameId = '',
  bowlerId = '',
  playerId = '',
  twinId = '',
  leagueId = '',
  matchId = '',
  teamId = '',
  tournamentId = '',
  entryIds = [''],
  tokenId = 'none',
  secret = '',
  scoreId = '',
}): Operations => ({
  rollBall: [d.RollBallDocument, { gameId, pins: 1 }],
  'rollBall by lane': [d.RollBallDocument, { lane: 1, pins: 1 }],
  correctFrame: [d.CorrectFrameDocument, { gameId, bowlerId, frame: 1, balls: [] }],
  undo: [d.UndoDocument, { gameId }],
  addBowler: [d.AddBowlerDocument, { gameId, bowler: { name: 'C' } }],
  updateBowler: [d.UpdateBowlerDocument, { gameId, bowlerId, name: 'Z' }],
  offerClaim: [d.OfferClaimDocument, { gameId, bowlerId }],
  claimBowler: [d.ClaimBowlerDocument, { gameId, bowlerId }],
  'updateBowler to a stranger': [d.UpdateBowlerDocument, { gameId, bowlerId, playerId }],
  removeBowler: [d.RemoveBowlerDocument, { gameId, bowlerId }],
  reportDeck: [d.ReportDeckDocument, { lane: 1, standing: [1] }],
  reportEquipment: [d.ReportEquipmentDocument, { lanes: [1] }],
  resetPins: [d.ResetPinsDocument, { lane: 1 }],
  setOutOfOrder: [d.SetOutOfOrderDocument, { lane: 2, reason: 'Belt' }],
  setAllowance: [d.SetAllowanceDocument, { lane: 1, minutes: 60 }],
  callDesk: [d.CallDeskDocument, { lane: 1, reason: 'PINS' }],
  endCall: [d.EndCallDocument, { lane: 1 }],
  setPractice: [d.SetPracticeDocument, { lane: 1, isPractice: false }],
  moveVisit: [d.MoveVisitDocument, { fromLane: 1, toLane: 3 }],
  moveGame: [d.MoveGameDocument, { gameId, lane: 5 }],
  stopGame: [d.StopGameDocument, { gameId }],
  createGame: [d.CreateGameDocument, { lane: 1 }],
  'createGame with no lane': [d.CreateGameDocument, {}],
  clearLane: [d.ClearLaneDocument, { lane: 5 }],
  openLane: [d.OpenLaneDocument, { lane: 5 }],
  issueToken: [d.IssueTokenDocument, { role: 'VIEWER', label: 'tv' }],
  'issueToken for a desk': [d.IssueTokenDocument, { role: 'DESK', label: 'desk' }],
  revokeToken: [d.RevokeTokenDocument, { id: tokenId }],
  requestPairing: [d.RequestPairingDocument],
  collectPairing: [d.CollectPairingDocument, { secret }],
  recordScores: [
    d.RecordScoresDocument,
    { playerId, scores: [{ at: '2026-01-02T03:04:05Z', pins: 100 }] },
  ],
  removeScore: [d.RemoveScoreDocument, { id: scoreId }],
  createPlayer: [d.CreatePlayerDocument, { name: 'P' }],
  renamePlayer: [d.RenamePlayerDocument, { playerId, name: 'Q' }],
  setPlayerPublic: [d.SetPlayerPublicDocument, { playerId, isPublic: true }],
  mergePlayers: [d.MergePlayersDocument, { playerId: twinId, intoPlayerId: playerId }],
  eraseBowler: [d.EraseBowlerDocument, { gameId, bowlerId }],
  erasePlayer: [d.ErasePlayerDocument, { playerId }],
  createLeague: [d.CreateLeagueDocument, { name: 'L', weeks: 1, teams: [TEAM, TEAM] }],
  updateLeague: [d.UpdateLeagueDocument, { leagueId, name: 'M' }],
  saveTeam: [d.SaveTeamDocument, { leagueId, team: TEAM }],
  saveMember: [d.SaveMemberDocument, { leagueId, member: { name: 'S' } }],
  scheduleWeek: [d.ScheduleWeekDocument, { leagueId, week: 2, teamIds: [null] }],
  reschedule: [d.RescheduleDocument, { leagueId, week: 3, date: '2027-01-12' }],
  withdrawTeam: [d.WithdrawTeamDocument, { leagueId, teamId, fromWeek: 3 }],
  adjustStandings: [d.AdjustStandingsDocument, { leagueId, adjustments: [] }],
  moveMember: [d.MoveMemberDocument, { leagueId, playerId, teamId }],
  removeMember: [d.RemoveMemberDocument, { leagueId, playerId }],
  setLineup: [d.SetLineupDocument, { matchId, teamId, places: [{}] }],
  enterScores: [d.EnterScoresDocument, { matchId, teamId, scores: [] }],
  forfeitMatch: [d.ForfeitMatchDocument, { matchId, teamId }],
  moveMatch: [d.MoveMatchDocument, { matchId, lane: 21 }],
  startMatch: [d.StartMatchDocument, { matchId }],
  resetMatch: [d.ResetMatchDocument, { matchId }],
  deleteLeague: [d.DeleteLeagueDocument, { leagueId }],
  createTournament: [
    d.CreateTournamentDocument,
    { name: 'T', stages: [{ kind: 'BLOCK' }], entries: [ENTRY, ENTRY] },
  ],
  updateTournament: [d.UpdateTournamentDocument, { tournamentId, name: 'U' }],
  enterStageScores: [
    d.EnterStageScoresDocument,
    { tournamentId, stage: 1, scores: entryIds.map((entryId) => ({ entryId, game: 1, pins: 1 })) },
  ],
  breakTie: [d.BreakTieDocument, { tournamentId, stage: 1, entryIds }],
  saveEntry: [d.SaveEntryDocument, { tournamentId, entry: ENTRY }],
  assignLanes: [d.AssignLanesDocument, { tournamentId, stage: 1, firstLane: 33, lastLane: 34 }],
  startStageGames: [d.StartStageGamesDocument, { tournamentId, stage: 1, lane: 33 }],
  resetStage: [d.ResetStageDocument, { tournamentId, stage: 1 }],
  removeEntry: [d.RemoveEntryDocument, { tournamentId, entryId: entryIds[0] }],
  deleteTournament: [d.DeleteTournamentDocument, { tournamentId }],
});

export const floorReadsOf = ({ gameId = '', matchId = '', stageGameId = '' }): Operations => ({
  caller: [d.GetCallerDocument],
  laneCount: ['{ laneCount }'],
  speedUnit: ['{ speedUnit }'],
  serverTime: ['{ serverTime }'],
  deskOpensLanes: ['{ deskOpensLanes }'],
  centreName: ['{ centreName }'],
  lane: [d.GetLaneDocument, { number: 1 }],
  lanes: [d.GetLanesDocument],
  game: [d.GetGameDocument, { id: gameId }],
  match: [d.GetMatchDocument, { id: matchId }],
  highScores: [d.GetHighScoresDocument],
  scoreSheet: [d.ScoreSheetDocument, { notation: 'X' }],
  readRoster: [d.ReadRosterDocument, { text: 'Team,Name\nT,N' }],
  rosterColumns: [d.GetRosterColumnsDocument, { text: 'Team,Name\nT,N' }],
  players: [d.FindPlayersDocument],
  leagues: [d.FindLeaguesDocument],
  tournaments: [d.FindTournamentsDocument],
  standingsUpdated: [d.WatchStandingsDocument, { gameId: stageGameId }],
  scoreUpdated: [d.WatchScoresDocument, { lane: 1 }],
  pairUpdated: [d.WatchDisplayDocument, { lane: 31 }],
  laneUpdated: [d.WatchPartyDocument, { lane: 1 }],
  matchUpdated: [d.WatchMatchDocument, { matchId }],
});

/** Of a player who is in a game, the league and the tournament. */
export const personalReadsOf = ({
  playerId = '',
  leagueId = '',
  tournamentId = '',
}): Operations => ({
  player: [d.GetPlayerDocument, { id: playerId }],
  playerStats: [d.GetPlayerStatsDocument, { playerId }],
  playerScores: [d.GetPlayerScoresDocument, { playerId }],
  'games of a player': [d.GetGamesDocument, { playerId }],
  'players after one': [d.FindPlayersDocument, { after: playerId }],
  'leagues of a player': [d.FindLeaguesDocument, { playerId }],
  'leagues after one': [d.FindLeaguesDocument, { after: leagueId }],
  league: [d.GetLeagueDocument, { id: leagueId }],
  'scoreUpdated of a player': [d.WatchPlayerDocument, { playerId }],
  leagueUpdated: [d.WatchLeagueDocument, { leagueId }],
  'tournaments of a player': [d.FindTournamentsDocument, { playerId }],
  'tournaments after one': [d.FindTournamentsDocument, { after: tournamentId }],
  tournament: [d.GetTournamentDocument, { id: tournamentId }],
  tournamentUpdated: [d.WatchTournamentDocument, { tournamentId }],
});

export const OTHER_READS: Operations = {
  games: [d.GetGamesDocument],
  tokens: [d.GetTokensDocument],
  changes: [d.GetChangesDocument],
  backups: [d.GetBackupsDocument],
  laneUse: [d.GetLaneUseDocument, { since: '2026-01-01T00:00:00Z', until: '2027-01-01T00:00:00Z' }],
};

/** What the operations above need besides a game and competitions: a device's token, a pairing, and a game from elsewhere. */
export async function moreThingsFor(api: Api, playerId: string) {
  await api.send(d.RecordScoresDocument, {
    playerId,
    scores: [{ at: '2026-01-01T00:00:00Z', pins: 99 }],
  });
  return {
    tokenId: (await api.send(d.IssueTokenDocument, { role: 'VIEWER', label: 'Old' })).id,
    secret: (await api.send(d.RequestPairingDocument)).secret,
    scoreId: (await api.send(d.GetPlayerScoresDocument, { playerId, withOwn: true })).edges.at(-1)!
      .node.id,
  };
}
