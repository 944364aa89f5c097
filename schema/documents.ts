import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  Date: { input: string; output: string; }
  DateTimeISO: { input: string; output: string; }
};

export type AdjustmentInput = {
  lost?: Scalars['Float']['input'];
  pins?: Scalars['Int']['input'];
  pinsWithHandicap?: Scalars['Int']['input'];
  reason: Scalars['String']['input'];
  teamId: Scalars['ID']['input'];
  week: Scalars['Int']['input'];
  won?: Scalars['Float']['input'];
};

export type BallInput = {
  foul?: Scalars['Boolean']['input'];
  pins?: InputMaybe<Scalars['Int']['input']>;
  standing?: InputMaybe<Array<Scalars['Int']['input']>>;
};

export type BowlerInput = {
  handicap?: Scalars['Int']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  playerId?: InputMaybe<Scalars['ID']['input']>;
  rotation?: InputMaybe<Array<ThrowerInput>>;
  strikeAt?: InputMaybe<Scalars['Int']['input']>;
};

export type BowlerStatus =
  | 'ACTIVE'
  | 'SKIPPED'
  | 'WITHDRAWN';

export type EntryInput = {
  members: Array<EntryMemberInput>;
  name?: InputMaybe<Scalars['String']['input']>;
};

export type EntryMemberInput = {
  average?: InputMaybe<Scalars['Int']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  playerId?: InputMaybe<Scalars['ID']['input']>;
};

export type GameEventKind =
  | 'BALL_ROLLED'
  | 'BOWLER_ADDED'
  | 'BOWLER_ERASED'
  | 'BOWLER_REMOVED'
  | 'BOWLER_UPDATED'
  | 'FRAME_CORRECTED'
  | 'GAME_CREATED'
  | 'GAME_MOVED'
  | 'GAME_RESUMED'
  | 'GAME_STOPPED'
  | 'LANE_CLEARED'
  | 'UNDONE';

export type GameStatus =
  | 'COMPLETE'
  | 'IN_PROGRESS'
  | 'STOPPED';

export type HandicapMethod =
  | 'INDIVIDUAL'
  | 'TEAM_DIFFERENCE';

export type LeagueRulesInput = {
  absentPenalty?: InputMaybe<Scalars['Int']['input']>;
  crossLane?: InputMaybe<Scalars['Boolean']['input']>;
  games?: InputMaybe<Scalars['Int']['input']>;
  gamesToEstablish?: InputMaybe<Scalars['Int']['input']>;
  handicapBasis?: InputMaybe<Scalars['Int']['input']>;
  handicapMax?: InputMaybe<Scalars['Int']['input']>;
  handicapMethod?: InputMaybe<HandicapMethod>;
  handicapPercent?: InputMaybe<Scalars['Float']['input']>;
  legalLineup?: InputMaybe<Scalars['Int']['input']>;
  placeGamePoints?: InputMaybe<Scalars['Int']['input']>;
  placeSeriesPoints?: InputMaybe<Scalars['Int']['input']>;
  ruleset?: InputMaybe<Ruleset>;
  strikeAt?: InputMaybe<Scalars['Int']['input']>;
  teamGamePoints?: InputMaybe<Scalars['Int']['input']>;
  teamSeriesPoints?: InputMaybe<Scalars['Int']['input']>;
  teamSize?: InputMaybe<Scalars['Int']['input']>;
  vacancyScore?: InputMaybe<Scalars['Int']['input']>;
};

export type MatchStatus =
  | 'COMPLETE'
  | 'IN_PROGRESS'
  | 'SCHEDULED';

export type MemberInput = {
  enteringAverage?: InputMaybe<Scalars['Int']['input']>;
  handicapBasis?: InputMaybe<Scalars['Int']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  playerId?: InputMaybe<Scalars['ID']['input']>;
  priorGames?: InputMaybe<Scalars['Int']['input']>;
  priorHighGame?: InputMaybe<Scalars['Int']['input']>;
  priorHighSeries?: InputMaybe<Scalars['Int']['input']>;
  priorPins?: InputMaybe<Scalars['Int']['input']>;
};

export type PlaceInput = {
  average?: InputMaybe<Scalars['Int']['input']>;
  handicap?: InputMaybe<Scalars['Int']['input']>;
  playerId?: InputMaybe<Scalars['ID']['input']>;
  refigure?: InputMaybe<Scalars['Boolean']['input']>;
};

export type PlaceKind =
  | 'ABSENT'
  | 'BOWLED'
  | 'BOWLING'
  | 'ENTERED'
  | 'PENDING'
  | 'UNFINISHED'
  | 'VACANT';

export type Role =
  | 'DESK'
  | 'PINSETTER'
  | 'PLAYER'
  | 'SCORER'
  | 'VIEWER';

export type RosterUse =
  | 'AVERAGE'
  | 'FIRST_NAME'
  | 'GAMES'
  | 'HIGH_GAME'
  | 'HIGH_SERIES'
  | 'LAST_NAME'
  | 'NAME'
  | 'PINS'
  | 'TEAM'
  | 'TEAM_NUMBER';

export type Ruleset =
  | 'CURRENT_FRAME'
  | 'NO_SPARE_BONUS'
  | 'STANDARD';

export type ScoreInput = {
  absent?: InputMaybe<Scalars['Boolean']['input']>;
  game: Scalars['Int']['input'];
  pins?: InputMaybe<Scalars['Int']['input']>;
  position: Scalars['Int']['input'];
};

export type SheetLayout =
  | 'BALLS'
  | 'BOXES';

export type StageInput = {
  carriesPins?: Scalars['Boolean']['input'];
  entrants?: InputMaybe<Scalars['Int']['input']>;
  games?: Scalars['Int']['input'];
  isBaker?: Scalars['Boolean']['input'];
  isBestOf?: Scalars['Boolean']['input'];
  kind: StageKind;
  name?: InputMaybe<Scalars['String']['input']>;
};

export type StageKind =
  | 'BLOCK'
  | 'BRACKET'
  | 'STEPLADDER';

export type StageScoreInput = {
  duel?: InputMaybe<Scalars['Int']['input']>;
  entryId: Scalars['ID']['input'];
  game: Scalars['Int']['input'];
  pins?: InputMaybe<Scalars['Int']['input']>;
  position?: Scalars['Int']['input'];
};

export type TeamInput = {
  name: Scalars['String']['input'];
  number?: InputMaybe<Scalars['Int']['input']>;
  roster: Array<MemberInput>;
};

export type ThrowerInput = {
  name?: InputMaybe<Scalars['String']['input']>;
  playerId?: InputMaybe<Scalars['ID']['input']>;
};

export type TournamentRulesInput = {
  crossLane?: InputMaybe<Scalars['Boolean']['input']>;
  handicapBasis?: InputMaybe<Scalars['Int']['input']>;
  handicapMax?: InputMaybe<Scalars['Int']['input']>;
  handicapPercent?: InputMaybe<Scalars['Float']['input']>;
  ruleset?: InputMaybe<Ruleset>;
  teamSize?: InputMaybe<Scalars['Int']['input']>;
};

export type TurnInput = {
  ballNumber?: InputMaybe<Scalars['Int']['input']>;
  bowlerId?: InputMaybe<Scalars['ID']['input']>;
  frameNumber?: InputMaybe<Scalars['Int']['input']>;
  isFreshRack?: InputMaybe<Scalars['Boolean']['input']>;
  pinsLeft?: InputMaybe<Scalars['Int']['input']>;
};

export type SheetFragment = { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> };

export type NewsFragment = { isSnapshot: boolean, event: { id: string, version: number, kind: GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null };

export type UpdateFragment = { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null };

export type EventFragment = { id: string, version: number, kind: GameEventKind, at: string, actor?: string | null, bowlerId?: string | null, frameNumber?: number | null, before?: string | null, after?: string | null, summary: string };

export type RightsFragment = { id: string, role: Role, label: string, lane?: number | null, gameId?: string | null, playerId?: string | null, endsWithVisit: boolean, expiresAt: string };

export type LeagueMemberFragment = { id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } };

export type LineFragment = { id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } };

export type SeasonFragment = { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> };

export type GetLeagueQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type GetLeagueQuery = { league?: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } | null };

export type GetStandingsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  fromWeek?: InputMaybe<Scalars['Int']['input']>;
  toWeek?: InputMaybe<Scalars['Int']['input']>;
}>;


export type GetStandingsQuery = { league?: { id: string, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } | null };

export type FindLeaguesQueryVariables = Exact<{
  playerId?: InputMaybe<Scalars['ID']['input']>;
  after?: InputMaybe<Scalars['ID']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
}>;


export type FindLeaguesQuery = { leagues: Array<{ id: string, name: string, weeks: number, firstLane: number }> };

export type ReadRosterQueryVariables = Exact<{
  text: Scalars['String']['input'];
  hasTeams?: Scalars['Boolean']['input'];
}>;


export type ReadRosterQuery = { readRoster: Array<{ line: number, team?: string | null, teamNumber?: number | null, name: string, enteringAverage?: number | null, priorGames?: number | null, priorPins?: number | null, priorHighGame?: number | null, priorHighSeries?: number | null }> };

export type GetRosterColumnsQueryVariables = Exact<{
  text: Scalars['String']['input'];
  hasTeams?: Scalars['Boolean']['input'];
}>;


export type GetRosterColumnsQuery = { rosterColumns: Array<{ heading: string, use?: RosterUse | null }> };

export type HighsFragment = { id: string, isTeams: boolean, isSeries: boolean, hasHandicap: boolean, sinceWeek?: number | null, highs: Array<{ id: string, name: string, pins: number }> };

export type StandingSheetFragment = { id: string, week?: number | null, nextWeek?: number | null, weeksHeld: number, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }>, lines: Array<{ id: string, scores: Array<number>, member: { id: string, teamId?: string | null, priorGames: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, isEstablished: boolean, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } } }>, weekHighs: Array<{ id: string, isTeams: boolean, isSeries: boolean, hasHandicap: boolean, sinceWeek?: number | null, highs: Array<{ id: string, name: string, pins: number }> }>, seasonHighs: Array<{ id: string, isTeams: boolean, isSeries: boolean, hasHandicap: boolean, sinceWeek?: number | null, highs: Array<{ id: string, name: string, pins: number }> }> };

export type GetSheetQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  week?: InputMaybe<Scalars['Int']['input']>;
}>;


export type GetSheetQuery = { league?: { id: string, sheet: { id: string, week?: number | null, nextWeek?: number | null, weeksHeld: number, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }>, lines: Array<{ id: string, scores: Array<number>, member: { id: string, teamId?: string | null, priorGames: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, isEstablished: boolean, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } } }>, weekHighs: Array<{ id: string, isTeams: boolean, isSeries: boolean, hasHandicap: boolean, sinceWeek?: number | null, highs: Array<{ id: string, name: string, pins: number }> }>, seasonHighs: Array<{ id: string, isTeams: boolean, isSeries: boolean, hasHandicap: boolean, sinceWeek?: number | null, highs: Array<{ id: string, name: string, pins: number }> }> } } | null };

export type WatchLeagueSubscriptionVariables = Exact<{
  leagueId: Scalars['ID']['input'];
}>;


export type WatchLeagueSubscription = { leagueUpdated: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type CreateLeagueMutationVariables = Exact<{
  isPublic?: InputMaybe<Scalars['Boolean']['input']>;
  name: Scalars['String']['input'];
  teams: Array<TeamInput> | TeamInput;
  weeks: Scalars['Int']['input'];
  firstLane?: Scalars['Int']['input'];
  firstWeek?: InputMaybe<Scalars['Int']['input']>;
  startsOn?: InputMaybe<Scalars['Date']['input']>;
  rules?: InputMaybe<LeagueRulesInput>;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type CreateLeagueMutation = { createLeague: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type UpdateLeagueMutationVariables = Exact<{
  isPublic?: InputMaybe<Scalars['Boolean']['input']>;
  leagueId: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  firstLane?: InputMaybe<Scalars['Int']['input']>;
  version?: InputMaybe<Scalars['Int']['input']>;
  rules?: InputMaybe<LeagueRulesInput>;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type UpdateLeagueMutation = { updateLeague: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type DeleteLeagueMutationVariables = Exact<{
  leagueId: Scalars['ID']['input'];
}>;


export type DeleteLeagueMutation = { deleteLeague: boolean };

export type SaveTeamMutationVariables = Exact<{
  leagueId: Scalars['ID']['input'];
  teamId?: InputMaybe<Scalars['ID']['input']>;
  team: TeamInput;
  version?: InputMaybe<Scalars['Int']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type SaveTeamMutation = { saveTeam: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type SaveMemberMutationVariables = Exact<{
  leagueId: Scalars['ID']['input'];
  member: MemberInput;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type SaveMemberMutation = { saveMember: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type ScheduleWeekMutationVariables = Exact<{
  leagueId: Scalars['ID']['input'];
  week: Scalars['Int']['input'];
  teamIds: Array<InputMaybe<Scalars['ID']['input']>> | InputMaybe<Scalars['ID']['input']>;
  version?: InputMaybe<Scalars['Int']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type ScheduleWeekMutation = { scheduleWeek: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type RescheduleMutationVariables = Exact<{
  leagueId: Scalars['ID']['input'];
  week: Scalars['Int']['input'];
  matchId?: InputMaybe<Scalars['ID']['input']>;
  date: Scalars['Date']['input'];
  andLater?: Scalars['Boolean']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type RescheduleMutation = { reschedule: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type WithdrawTeamMutationVariables = Exact<{
  leagueId: Scalars['ID']['input'];
  teamId: Scalars['ID']['input'];
  fromWeek?: InputMaybe<Scalars['Int']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type WithdrawTeamMutation = { withdrawTeam: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type MoveMemberMutationVariables = Exact<{
  leagueId: Scalars['ID']['input'];
  playerId: Scalars['ID']['input'];
  teamId?: InputMaybe<Scalars['ID']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type MoveMemberMutation = { moveMember: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type RemoveMemberMutationVariables = Exact<{
  leagueId: Scalars['ID']['input'];
  playerId: Scalars['ID']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type RemoveMemberMutation = { removeMember: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type AdjustStandingsMutationVariables = Exact<{
  leagueId: Scalars['ID']['input'];
  adjustments: Array<AdjustmentInput> | AdjustmentInput;
  version?: InputMaybe<Scalars['Int']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type AdjustStandingsMutation = { adjustStandings: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type ContestFragment = { id: string, pins: number, pinsWithHandicap: number, points?: number | null };

export type RecapFragment = { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, points: number, game?: { id: string, status: GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> };

export type GetMatchQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type GetMatchQuery = { match?: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, points: number, game?: { id: string, status: GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> } | null };

export type WatchMatchSubscriptionVariables = Exact<{
  matchId: Scalars['ID']['input'];
}>;


export type WatchMatchSubscription = { matchUpdated: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, points: number, game?: { id: string, status: GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> } };

export type StartMatchMutationVariables = Exact<{
  matchId: Scalars['ID']['input'];
  teamId?: InputMaybe<Scalars['ID']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type StartMatchMutation = { startMatch: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, points: number, game?: { id: string, status: GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> } };

export type SetLineupMutationVariables = Exact<{
  matchId: Scalars['ID']['input'];
  teamId: Scalars['ID']['input'];
  places: Array<PlaceInput> | PlaceInput;
  fromGame?: InputMaybe<Scalars['Int']['input']>;
  others?: InputMaybe<Array<PlaceInput> | PlaceInput>;
  refigure?: InputMaybe<Scalars['Boolean']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type SetLineupMutation = { setLineup: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, points: number, game?: { id: string, status: GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> } };

export type EnterScoresMutationVariables = Exact<{
  matchId: Scalars['ID']['input'];
  teamId: Scalars['ID']['input'];
  scores: Array<ScoreInput> | ScoreInput;
  refigureLater?: InputMaybe<Scalars['Boolean']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type EnterScoresMutation = { enterScores: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, points: number, game?: { id: string, status: GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> } };

export type ForfeitMatchMutationVariables = Exact<{
  matchId: Scalars['ID']['input'];
  teamId: Scalars['ID']['input'];
  forfeited?: Scalars['Boolean']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type ForfeitMatchMutation = { forfeitMatch: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, points: number, game?: { id: string, status: GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> } };

export type MoveMatchMutationVariables = Exact<{
  matchId: Scalars['ID']['input'];
  lane: Scalars['Int']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type MoveMatchMutation = { moveMatch: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, points: number, game?: { id: string, status: GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> } };

export type ResetMatchMutationVariables = Exact<{
  matchId: Scalars['ID']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type ResetMatchMutation = { resetMatch: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, points: number, game?: { id: string, status: GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> } };

export type CreateGameMutationVariables = Exact<{
  bowlers?: InputMaybe<Array<BowlerInput> | BowlerInput>;
  lane?: InputMaybe<Scalars['Int']['input']>;
  ruleset?: Ruleset;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type CreateGameMutation = { createGame: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type RollBallMutationVariables = Exact<{
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['Int']['input']>;
  pins?: InputMaybe<Scalars['Int']['input']>;
  standing?: InputMaybe<Array<Scalars['Int']['input']> | Scalars['Int']['input']>;
  foul?: Scalars['Boolean']['input'];
  bowlerId?: InputMaybe<Scalars['ID']['input']>;
  turn?: InputMaybe<TurnInput>;
  key?: InputMaybe<Scalars['String']['input']>;
  version?: InputMaybe<Scalars['Int']['input']>;
}>;


export type RollBallMutation = { rollBall: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type CorrectFrameMutationVariables = Exact<{
  gameId: Scalars['ID']['input'];
  bowlerId: Scalars['ID']['input'];
  frame: Scalars['Int']['input'];
  balls: Array<BallInput> | BallInput;
  key?: InputMaybe<Scalars['String']['input']>;
  version?: InputMaybe<Scalars['Int']['input']>;
}>;


export type CorrectFrameMutation = { correctFrame: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type UndoMutationVariables = Exact<{
  gameId: Scalars['ID']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
  version?: InputMaybe<Scalars['Int']['input']>;
}>;


export type UndoMutation = { undo: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type AddBowlerMutationVariables = Exact<{
  gameId: Scalars['ID']['input'];
  bowler: BowlerInput;
  key?: InputMaybe<Scalars['String']['input']>;
  version?: InputMaybe<Scalars['Int']['input']>;
}>;


export type AddBowlerMutation = { addBowler: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type UpdateBowlerMutationVariables = Exact<{
  gameId: Scalars['ID']['input'];
  bowlerId: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  handicap?: InputMaybe<Scalars['Int']['input']>;
  status?: InputMaybe<BowlerStatus>;
  playerId?: InputMaybe<Scalars['ID']['input']>;
  position?: InputMaybe<Scalars['Int']['input']>;
  unlink?: InputMaybe<Scalars['Boolean']['input']>;
  strikeAt?: InputMaybe<Scalars['Int']['input']>;
  rotation?: InputMaybe<Array<ThrowerInput> | ThrowerInput>;
  key?: InputMaybe<Scalars['String']['input']>;
  version?: InputMaybe<Scalars['Int']['input']>;
}>;


export type UpdateBowlerMutation = { updateBowler: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type RemoveBowlerMutationVariables = Exact<{
  gameId: Scalars['ID']['input'];
  bowlerId: Scalars['ID']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
  version?: InputMaybe<Scalars['Int']['input']>;
}>;


export type RemoveBowlerMutation = { removeBowler: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type MoveGameMutationVariables = Exact<{
  gameId: Scalars['ID']['input'];
  lane: Scalars['Int']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
  version?: InputMaybe<Scalars['Int']['input']>;
}>;


export type MoveGameMutation = { moveGame: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type StopGameMutationVariables = Exact<{
  gameId: Scalars['ID']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
  version?: InputMaybe<Scalars['Int']['input']>;
}>;


export type StopGameMutation = { stopGame: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type ClearLaneMutationVariables = Exact<{
  lane: Scalars['Int']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type ClearLaneMutation = { clearLane: { id: string, number: number, game?: { id: string } | null } };

export type LiveSheetFragment = { createdAt: string, tournamentId?: string | null, id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, thrower?: { id: string, name: string } | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, rotation?: Array<{ id: string, name: string, playerId?: string | null }> | null, thrownBy?: Array<{ id: string, name: string, playerId?: string | null }> | null, nextThrower?: { id: string } | null, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }>, nextUndo?: { id: string, version: number, kind: GameEventKind, bowlerId?: string | null, frameNumber?: number | null, summary: string } | null };

export type WatchLaneSubscriptionVariables = Exact<{
  lane: Scalars['Int']['input'];
}>;


export type WatchLaneSubscription = { scoreUpdated: { isSnapshot: boolean, game: { id: string, laneNumber?: number | null, status: GameStatus }, lane?: { id: string, number: number, game?: { createdAt: string, tournamentId?: string | null, id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, thrower?: { id: string, name: string } | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, rotation?: Array<{ id: string, name: string, playerId?: string | null }> | null, thrownBy?: Array<{ id: string, name: string, playerId?: string | null }> | null, nextThrower?: { id: string } | null, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }>, nextUndo?: { id: string, version: number, kind: GameEventKind, bowlerId?: string | null, frameNumber?: number | null, summary: string } | null } | null } | null, event: { id: string, version: number, kind: GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type WatchGameSubscriptionVariables = Exact<{
  gameId: Scalars['ID']['input'];
}>;


export type WatchGameSubscription = { scoreUpdated: { game: { createdAt: string, tournamentId?: string | null, id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, thrower?: { id: string, name: string } | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, rotation?: Array<{ id: string, name: string, playerId?: string | null }> | null, thrownBy?: Array<{ id: string, name: string, playerId?: string | null }> | null, nextThrower?: { id: string } | null, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }>, nextUndo?: { id: string, version: number, kind: GameEventKind, bowlerId?: string | null, frameNumber?: number | null, summary: string } | null } } };

export type WatchMatchGamesSubscriptionVariables = Exact<{
  matchId: Scalars['ID']['input'];
}>;


export type WatchMatchGamesSubscription = { matchUpdated: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: MatchStatus, gameNumber: number, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, points: number, game?: { id: string, status: GameStatus, createdAt: string, tournamentId?: string | null, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, score: number, scoreWithHandicap: number, bowlers: Array<{ id: string, joinsNextGame: boolean, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, rotation?: Array<{ id: string, name: string, playerId?: string | null }> | null, thrownBy?: Array<{ id: string, name: string, playerId?: string | null }> | null, nextThrower?: { id: string } | null, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }>, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, thrower?: { id: string, name: string } | null, bowler: { id: string, name: string } } | null, nextUndo?: { id: string, version: number, kind: GameEventKind, bowlerId?: string | null, frameNumber?: number | null, summary: string } | null } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }>, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }> } };

export type WatchPlayerSubscriptionVariables = Exact<{
  playerId: Scalars['ID']['input'];
}>;


export type WatchPlayerSubscription = { scoreUpdated: { game: { createdAt: string, tournamentId?: string | null, id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, thrower?: { id: string, name: string } | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, rotation?: Array<{ id: string, name: string, playerId?: string | null }> | null, thrownBy?: Array<{ id: string, name: string, playerId?: string | null }> | null, nextThrower?: { id: string } | null, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }>, nextUndo?: { id: string, version: number, kind: GameEventKind, bowlerId?: string | null, frameNumber?: number | null, summary: string } | null } } };

export type WatchAllLanesSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type WatchAllLanesSubscription = { laneUpdated: { id: string, number: number, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, game?: { id: string, matchId?: string | null, tournamentId?: string | null, ruleset: Ruleset, status: GameStatus, turn?: { id: string, frameNumber: number, bowler: { id: string } } | null, bowlers: Array<{ id: string, name: string, status: BowlerStatus, handicap: number, scoreWithHandicap: number }> } | null, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string> } | null } };

export type WatchChangesSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type WatchChangesSubscription = { scoreUpdated: { isSnapshot: boolean, event: { id: string, kind: GameEventKind, frameNumber?: number | null, bowlerId?: string | null }, bowler?: { id: string, playerId?: string | null } | null } };

export type GetPlayersLeaguesQueryVariables = Exact<{
  playerId: Scalars['ID']['input'];
}>;


export type GetPlayersLeaguesQuery = { leagues: Array<{ id: string, name: string, teams: Array<{ id: string, name: string, roster: Array<{ id: string, player: { id: string } }> }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: MatchStatus, teamIds: Array<string> }> }> };

export type GetPlayerOutlineQueryVariables = Exact<{
  playerId: Scalars['ID']['input'];
}>;


export type GetPlayerOutlineQuery = { playerStats: { id: string, games: number, average?: number | null }, games: { edges: Array<{ node: { id: string, createdAt: string } }> }, leagues: Array<{ id: string, name: string }> };

export type GetLanesInUseQueryVariables = Exact<{ [key: string]: never; }>;


export type GetLanesInUseQuery = { lanes: Array<{ id: string, number: number }> };

export type GetGameOnLaneQueryVariables = Exact<{
  lane: Scalars['Int']['input'];
}>;


export type GetGameOnLaneQuery = { lane: { id: string, game?: { id: string } | null } };

export type GetMatchLeagueQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type GetMatchLeagueQuery = { league?: { id: string, members: Array<{ id: string, teamId?: string | null, average?: number | null, player: { id: string, name: string } }> } | null };

export type GetCentreQueryVariables = Exact<{ [key: string]: never; }>;


export type GetCentreQuery = { centreName?: string | null, laneCount?: number | null };

export type GetTotalsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type GetTotalsQuery = { game?: { id: string, status: GameStatus, pastNames: Array<{ id: string, bowlerId: string, name: string }>, bowlers: Array<{ id: string, name: string, playerId?: string | null, scoreWithHandicap: number, rotation?: Array<{ id: string }> | null, scorecard: { id: string, isComplete: boolean } }> } | null };

export type ListGamesQueryVariables = Exact<{
  playerId?: InputMaybe<Scalars['ID']['input']>;
  bowlerName?: InputMaybe<Scalars['String']['input']>;
  since?: InputMaybe<Scalars['DateTimeISO']['input']>;
  until?: InputMaybe<Scalars['DateTimeISO']['input']>;
  status?: InputMaybe<GameStatus>;
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type ListGamesQuery = { games: { edges: Array<{ node: { id: string, matchId?: string | null, tournamentId?: string | null, laneNumber?: number | null, ruleset: Ruleset, status: GameStatus, createdAt: string, pastNames: Array<{ id: string, bowlerId: string, name: string }>, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, score: number, rotation?: Array<{ id: string, name: string, playerId?: string | null }> | null, thrownBy?: Array<{ id: string, name: string, playerId?: string | null }> | null, scorecard: { id: string, isComplete: boolean } }> } }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type SendBallMutationVariables = Exact<{
  gameId: Scalars['ID']['input'];
  bowlerId: Scalars['ID']['input'];
  turn: TurnInput;
  pins?: InputMaybe<Scalars['Int']['input']>;
  standing?: InputMaybe<Array<Scalars['Int']['input']> | Scalars['Int']['input']>;
  foul?: Scalars['Boolean']['input'];
  key: Scalars['String']['input'];
}>;


export type SendBallMutation = { rollBall: { event: { id: string, version: number } } };

export type SendUndoMutationVariables = Exact<{
  gameId: Scalars['ID']['input'];
  version: Scalars['Int']['input'];
  key: Scalars['String']['input'];
}>;


export type SendUndoMutation = { undo: { event: { id: string, version: number } } };

export type WatchTurnSubscriptionVariables = Exact<{
  lane: Scalars['Int']['input'];
}>;


export type WatchTurnSubscription = { laneUpdated: { id: string, turn?: { id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, standing?: Array<number> | null, bowler: { id: string, name: string }, thrower?: { id: string, name: string } | null } | null } };

export type GetCallerQueryVariables = Exact<{ [key: string]: never; }>;


export type GetCallerQuery = { laneCount?: number | null, caller: { isStaff: boolean, token?: { id: string, role: Role, label: string, lane?: number | null, gameId?: string | null, playerId?: string | null, endsWithVisit: boolean, expiresAt: string } | null } };

export type GetTokensQueryVariables = Exact<{
  first?: Scalars['Int']['input'];
  playerId?: InputMaybe<Scalars['ID']['input']>;
  withPasses?: Scalars['Boolean']['input'];
}>;


export type GetTokensQuery = { tokens: Array<{ id: string, role: Role, label: string, lane?: number | null, gameId?: string | null, playerId?: string | null, endsWithVisit: boolean, expiresAt: string }> };

export type IssueTokenMutationVariables = Exact<{
  role: Role;
  label: Scalars['String']['input'];
  lane?: InputMaybe<Scalars['Int']['input']>;
  gameId?: InputMaybe<Scalars['ID']['input']>;
  playerId?: InputMaybe<Scalars['ID']['input']>;
  validForSeconds?: InputMaybe<Scalars['Int']['input']>;
  endsWithVisit?: InputMaybe<Scalars['Boolean']['input']>;
}>;


export type IssueTokenMutation = { issueToken: { id: string, token: string, expiresAt: string } };

export type RevokeTokenMutationVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type RevokeTokenMutation = { revokeToken: boolean };

export type GetPlayerQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type GetPlayerQuery = { player?: { id: string, name: string, isPublic: boolean } | null };

export type FindPlayersQueryVariables = Exact<{
  search?: InputMaybe<Scalars['String']['input']>;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['ID']['input']>;
}>;


export type FindPlayersQuery = { players: Array<{ id: string, name: string }> };

export type GetPlayerStatsQueryVariables = Exact<{
  playerId: Scalars['ID']['input'];
  since?: InputMaybe<Scalars['DateTimeISO']['input']>;
  until?: InputMaybe<Scalars['DateTimeISO']['input']>;
  leaves?: Scalars['Int']['input'];
}>;


export type GetPlayerStatsQuery = { playerStats: { id: string, games: number, pins: number, average?: number | null, highGame?: number | null, strikes: number, strikeChances: number, spares: number, spareChances: number, leaves: Array<{ id: string, standing: Array<number>, isSplit: boolean, attempts: number, conversions: number }> } };

export type CreatePlayerMutationVariables = Exact<{
  name: Scalars['String']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type CreatePlayerMutation = { createPlayer: { id: string, name: string } };

export type RenamePlayerMutationVariables = Exact<{
  playerId: Scalars['ID']['input'];
  name: Scalars['String']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type RenamePlayerMutation = { renamePlayer: { id: string, name: string } };

export type EraseBowlerMutationVariables = Exact<{
  gameId: Scalars['ID']['input'];
  bowlerId: Scalars['ID']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type EraseBowlerMutation = { eraseBowler: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type ErasePlayerMutationVariables = Exact<{
  playerId: Scalars['ID']['input'];
}>;


export type ErasePlayerMutation = { erasePlayer: number };

export type ClaimBowlerMutationVariables = Exact<{
  gameId: Scalars['ID']['input'];
  bowlerId: Scalars['ID']['input'];
  pass?: InputMaybe<Scalars['String']['input']>;
  ticket?: InputMaybe<Scalars['String']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type ClaimBowlerMutation = { claimBowler: { player: { id: string, name: string, isPublic: boolean }, pass?: { id: string, token: string, expiresAt: string } | null } };

export type OfferClaimMutationVariables = Exact<{
  gameId: Scalars['ID']['input'];
  bowlerId: Scalars['ID']['input'];
}>;


export type OfferClaimMutation = { offerClaim: string };

export type SetPlayerPublicMutationVariables = Exact<{
  playerId: Scalars['ID']['input'];
  isPublic: Scalars['Boolean']['input'];
}>;


export type SetPlayerPublicMutation = { setPlayerPublic: { id: string, isPublic: boolean } };

export type MergePlayersMutationVariables = Exact<{
  playerId: Scalars['ID']['input'];
  intoPlayerId: Scalars['ID']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type MergePlayersMutation = { mergePlayers: { id: string, name: string } };

export type GetGameQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type GetGameQuery = { game?: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> } | null };

export type GetHistoryQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  afterVersion?: Scalars['Int']['input'];
  first?: Scalars['Int']['input'];
}>;


export type GetHistoryQuery = { game?: { id: string, history: Array<{ id: string, version: number, kind: GameEventKind, at: string, actor?: string | null, bowlerId?: string | null, frameNumber?: number | null, before?: string | null, after?: string | null, summary: string }> } | null };

export type GetLaneQueryVariables = Exact<{
  number: Scalars['Int']['input'];
}>;


export type GetLaneQuery = { lane: { id: string, number: number, game?: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> } | null } };

export type GetLanesQueryVariables = Exact<{ [key: string]: never; }>;


export type GetLanesQuery = { lanes: Array<{ id: string, number: number, game?: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> } | null }> };

export type GetGamesQueryVariables = Exact<{
  lane?: InputMaybe<Scalars['Int']['input']>;
  status?: InputMaybe<GameStatus>;
  bowlerName?: InputMaybe<Scalars['String']['input']>;
  playerId?: InputMaybe<Scalars['ID']['input']>;
  since?: InputMaybe<Scalars['DateTimeISO']['input']>;
  until?: InputMaybe<Scalars['DateTimeISO']['input']>;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['String']['input']>;
}>;


export type GetGamesQuery = { games: { edges: Array<{ cursor: string, node: { id: string, version: number, laneNumber?: number | null, status: GameStatus, createdAt: string } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor?: string | null, endCursor?: string | null } } };

export type GetHighScoresQueryVariables = Exact<{
  ruleset?: Ruleset;
  since?: InputMaybe<Scalars['DateTimeISO']['input']>;
  first?: Scalars['Int']['input'];
}>;


export type GetHighScoresQuery = { highScores: Array<{ game: { id: string, laneNumber?: number | null }, bowler: { id: string, name: string, score: number } }> };

export type ScoreSheetQueryVariables = Exact<{
  frames?: InputMaybe<Array<Array<Scalars['Int']['input']> | Scalars['Int']['input']> | Array<Scalars['Int']['input']> | Scalars['Int']['input']>;
  balls?: InputMaybe<Array<Scalars['Int']['input']> | Scalars['Int']['input']>;
  notation?: InputMaybe<Scalars['String']['input']>;
  ruleset?: Ruleset;
  strikeAt?: InputMaybe<Scalars['Int']['input']>;
  layout?: InputMaybe<SheetLayout>;
}>;


export type ScoreSheetQuery = { scoreSheet: { id: string, score: number, maxPossible: number, isComplete: boolean, runningTotals: Array<number>, notation: string, stats: { id: string, strikes: number, spares: number, openFrames: number, splits: number, splitsConverted: number, fouls: number, strikeStreak: number, firstBallAverage?: number | null } } };

export type WatchScoresSubscriptionVariables = Exact<{
  gameId?: InputMaybe<Scalars['ID']['input']>;
  lane?: InputMaybe<Scalars['Int']['input']>;
}>;


export type WatchScoresSubscription = { scoreUpdated: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Ruleset, status: GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type CreateTournamentMutationVariables = Exact<{
  name: Scalars['String']['input'];
  isPublic?: InputMaybe<Scalars['Boolean']['input']>;
  rules?: InputMaybe<TournamentRulesInput>;
  stages: Array<StageInput> | StageInput;
  entries: Array<EntryInput> | EntryInput;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type CreateTournamentMutation = { createTournament: { id: string, version: number } };

export type UpdateTournamentMutationVariables = Exact<{
  tournamentId: Scalars['ID']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  isPublic?: InputMaybe<Scalars['Boolean']['input']>;
  rules?: InputMaybe<TournamentRulesInput>;
  stages?: InputMaybe<Array<StageInput> | StageInput>;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type UpdateTournamentMutation = { updateTournament: { id: string, version: number } };

export type DeleteTournamentMutationVariables = Exact<{
  tournamentId: Scalars['ID']['input'];
}>;


export type DeleteTournamentMutation = { deleteTournament: boolean };

export type SaveEntryMutationVariables = Exact<{
  tournamentId: Scalars['ID']['input'];
  entryId?: InputMaybe<Scalars['ID']['input']>;
  entry?: InputMaybe<EntryInput>;
  isWithdrawn?: InputMaybe<Scalars['Boolean']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type SaveEntryMutation = { saveEntry: { id: string, version: number } };

export type RemoveEntryMutationVariables = Exact<{
  tournamentId: Scalars['ID']['input'];
  entryId: Scalars['ID']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type RemoveEntryMutation = { removeEntry: { id: string, version: number } };

export type AssignLanesMutationVariables = Exact<{
  tournamentId: Scalars['ID']['input'];
  stage: Scalars['Int']['input'];
  firstLane: Scalars['Int']['input'];
  lastLane: Scalars['Int']['input'];
  skipLanes?: InputMaybe<Array<Scalars['Int']['input']> | Scalars['Int']['input']>;
  entryIds?: InputMaybe<Array<Scalars['ID']['input']> | Scalars['ID']['input']>;
  movePairs?: Scalars['Int']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type AssignLanesMutation = { assignLanes: { id: string, version: number } };

export type StartStageGamesMutationVariables = Exact<{
  tournamentId: Scalars['ID']['input'];
  stage: Scalars['Int']['input'];
  lane?: InputMaybe<Scalars['Int']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type StartStageGamesMutation = { startStageGames: { id: string, version: number } };

export type EnterStageScoresMutationVariables = Exact<{
  tournamentId: Scalars['ID']['input'];
  stage: Scalars['Int']['input'];
  scores: Array<StageScoreInput> | StageScoreInput;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type EnterStageScoresMutation = { enterStageScores: { id: string, version: number } };

export type BreakTieMutationVariables = Exact<{
  tournamentId: Scalars['ID']['input'];
  stage: Scalars['Int']['input'];
  duel?: InputMaybe<Scalars['Int']['input']>;
  entryIds: Array<Scalars['ID']['input']> | Scalars['ID']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type BreakTieMutation = { breakTie: { id: string, version: number } };

export type ResetStageMutationVariables = Exact<{
  tournamentId: Scalars['ID']['input'];
  stage: Scalars['Int']['input'];
  duel?: InputMaybe<Scalars['Int']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type ResetStageMutation = { resetStage: { id: string, version: number } };

export type StageOutlineFragment = { id: string, number: number, name: string, kind: StageKind, games: number, entrants?: number | null, carriesPins: boolean, isBestOf: boolean, isBaker: boolean, status: MatchStatus, pairs: Array<number>, isFieldOutdated: boolean, squads: Array<{ id: string, number: number, pairs: Array<number>, movePairs: number }> };

export type BoardFragment = { id: string, version: number, name: string, isPublic: boolean, rules: { teamSize: number, handicapPercent: number, handicapBasis: number, handicapMax: number, ruleset: Ruleset, crossLane: boolean }, stages: Array<{ id: string, number: number, name: string, kind: StageKind, games: number, entrants?: number | null, carriesPins: boolean, isBestOf: boolean, isBaker: boolean, status: MatchStatus, pairs: Array<number>, isFieldOutdated: boolean, tiedAtCut: Array<{ id: string, name: string }>, leaderboard: Array<{ id: string, rank: number, squad?: number | null, scores: Array<number | null>, games: number, pinsWithHandicap: number, overUnder: number, toCut?: number | null, isAboveCut: boolean, hasWithdrawn: boolean, liveScore?: number | null, laneNumber?: number | null, entry: { id: string, name: string, isWithdrawn: boolean } }>, duels: Array<{ id: string, number: number, round: number, follows: Array<number>, status: MatchStatus, winnerId?: string | null, isTied: boolean, isOverturned: boolean, laneNumber?: number | null, sides: Array<{ id: string, seed: number, scores: Array<number | null>, pinsWithHandicap: number, gamesWon: number, hasWithdrawn: boolean, liveWithHandicap?: number | null, entry: { id: string, name: string, isWithdrawn: boolean } }> }>, squads: Array<{ id: string, number: number, pairs: Array<number>, movePairs: number }> }>, placings: Array<{ id: string, rank: number, entry: { id: string, name: string } }> };

export type EntrantFragment = { id: string, name: string, hasOwnName: boolean, isWithdrawn: boolean, members: Array<{ id: string, average?: number | null, handicap: number, player: { id: string, name: string } }> };

export type WatchTournamentSubscriptionVariables = Exact<{
  tournamentId: Scalars['ID']['input'];
}>;


export type WatchTournamentSubscription = { tournamentUpdated: { id: string, version: number, name: string, isPublic: boolean, rules: { teamSize: number, handicapPercent: number, handicapBasis: number, handicapMax: number, ruleset: Ruleset, crossLane: boolean }, stages: Array<{ id: string, number: number, name: string, kind: StageKind, games: number, entrants?: number | null, carriesPins: boolean, isBestOf: boolean, isBaker: boolean, status: MatchStatus, pairs: Array<number>, isFieldOutdated: boolean, tiedAtCut: Array<{ id: string, name: string }>, leaderboard: Array<{ id: string, rank: number, squad?: number | null, scores: Array<number | null>, games: number, pinsWithHandicap: number, overUnder: number, toCut?: number | null, isAboveCut: boolean, hasWithdrawn: boolean, liveScore?: number | null, laneNumber?: number | null, entry: { id: string, name: string, isWithdrawn: boolean } }>, duels: Array<{ id: string, number: number, round: number, follows: Array<number>, status: MatchStatus, winnerId?: string | null, isTied: boolean, isOverturned: boolean, laneNumber?: number | null, sides: Array<{ id: string, seed: number, scores: Array<number | null>, pinsWithHandicap: number, gamesWon: number, hasWithdrawn: boolean, liveWithHandicap?: number | null, entry: { id: string, name: string, isWithdrawn: boolean } }> }>, squads: Array<{ id: string, number: number, pairs: Array<number>, movePairs: number }> }>, placings: Array<{ id: string, rank: number, entry: { id: string, name: string } }> } };

export type GetTournamentQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type GetTournamentQuery = { tournament?: { id: string, version: number, name: string, isPublic: boolean, rules: { teamSize: number, handicapPercent: number, handicapBasis: number, handicapMax: number, ruleset: Ruleset, crossLane: boolean }, stages: Array<{ id: string, number: number, name: string, kind: StageKind, games: number, entrants?: number | null, carriesPins: boolean, isBestOf: boolean, isBaker: boolean, status: MatchStatus, pairs: Array<number>, isFieldOutdated: boolean, tiedAtCut: Array<{ id: string, name: string }>, leaderboard: Array<{ id: string, rank: number, squad?: number | null, scores: Array<number | null>, games: number, pinsWithHandicap: number, overUnder: number, toCut?: number | null, isAboveCut: boolean, hasWithdrawn: boolean, liveScore?: number | null, laneNumber?: number | null, entry: { id: string, name: string, isWithdrawn: boolean } }>, duels: Array<{ id: string, number: number, round: number, follows: Array<number>, status: MatchStatus, winnerId?: string | null, isTied: boolean, isOverturned: boolean, laneNumber?: number | null, sides: Array<{ id: string, seed: number, scores: Array<number | null>, pinsWithHandicap: number, gamesWon: number, hasWithdrawn: boolean, liveWithHandicap?: number | null, entry: { id: string, name: string, isWithdrawn: boolean } }> }>, squads: Array<{ id: string, number: number, pairs: Array<number>, movePairs: number }> }>, placings: Array<{ id: string, rank: number, entry: { id: string, name: string } }> } | null };

export type GetEntriesQueryVariables = Exact<{
  id: Scalars['ID']['input'];
}>;


export type GetEntriesQuery = { tournament?: { id: string, entries: Array<{ id: string, name: string, hasOwnName: boolean, isWithdrawn: boolean, members: Array<{ id: string, average?: number | null, handicap: number, player: { id: string, name: string } }> }> } | null };

export type GetStageCardsQueryVariables = Exact<{
  id: Scalars['ID']['input'];
  stage: Scalars['Int']['input'];
}>;


export type GetStageCardsQuery = { tournament?: { id: string, stages: Array<{ id: string, leaderboard: Array<{ id: string, pins: number, lanes: Array<number | null>, gameId?: string | null, cardScores: Array<Array<number | null> | null>, bowledBy: Array<Array<string | null> | null> }>, duels: Array<{ id: string, sides: Array<{ id: string, gameId?: string | null, cardScores: Array<Array<number | null> | null>, bowledBy: Array<Array<string | null> | null> }> }> }> } | null };

export type FindTournamentsQueryVariables = Exact<{
  search?: InputMaybe<Scalars['String']['input']>;
  playerId?: InputMaybe<Scalars['ID']['input']>;
  first?: Scalars['Int']['input'];
  after?: InputMaybe<Scalars['ID']['input']>;
}>;


export type FindTournamentsQuery = { tournaments: Array<{ id: string, name: string, isPublic: boolean }> };

export type WatchStandingsSubscriptionVariables = Exact<{
  gameId: Scalars['ID']['input'];
}>;


export type WatchStandingsSubscription = { standingsUpdated: { id: string, tournamentId: string, tournamentName: string, stage: number, stageName: string, gameNumber: number, games: number, isBestOf: boolean, crossLane: boolean, hasMoreOnPair: boolean, entries: Array<{ id: string, name: string, gameId?: string | null, bowlerIds: Array<string>, enteredScores: Array<number | null>, pinsSoFar: number, rank?: number | null, overUnder?: number | null, toCut?: number | null, seed?: number | null, gamesWon?: number | null, hasWon?: boolean | null, isTied?: boolean | null, hasWithdrawn: boolean, nextLane?: number | null, nextStageName?: string | null }> } };

export type PartyFragment = { id: string, number: number, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string> } | null };

export type GetPartyQueryVariables = Exact<{
  lane: Scalars['Int']['input'];
}>;


export type GetPartyQuery = { lane: { id: string, number: number, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string> } | null } };

export type WatchPartySubscriptionVariables = Exact<{
  lane: Scalars['Int']['input'];
}>;


export type WatchPartySubscription = { laneUpdated: { id: string, number: number, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string> } | null } };

export type OpenLaneMutationVariables = Exact<{
  lane: Scalars['Int']['input'];
  label?: InputMaybe<Scalars['String']['input']>;
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type OpenLaneMutation = { openLane: { id: string, number: number, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string> } | null } };

export type MoveVisitMutationVariables = Exact<{
  fromLane: Scalars['Int']['input'];
  toLane: Scalars['Int']['input'];
  key?: InputMaybe<Scalars['String']['input']>;
}>;


export type MoveVisitMutation = { moveVisit: { id: string, number: number, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string> } | null } };

export type SetPracticeMutationVariables = Exact<{
  lane: Scalars['Int']['input'];
  isPractice: Scalars['Boolean']['input'];
}>;


export type SetPracticeMutation = { setPractice: { id: string, number: number, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string> } | null } };

export type TheLatestTournamentQueryVariables = Exact<{ [key: string]: never; }>;


export type TheLatestTournamentQuery = { tournaments: Array<{ id: string, name: string, stages: Array<{ name: string, leaderboard: Array<{ rank: number, games: number, overUnder: number, toCut?: number | null, liveScore?: number | null, entry: { name: string } }>, duels: Array<{ sides: Array<{ scores: Array<number | null>, liveScore?: number | null, entry: { name: string } }> }> }> }> };

export type RollMutationVariables = Exact<{ [key: string]: never; }>;


export type RollMutation = { rollBall: { event: { summary: string }, game: { bowlers: Array<{ name: string, score: number, scorecard: { notation: string, runningTotals: Array<number> } }> } } };

export type ScoreASheetQueryVariables = Exact<{
  sheet?: InputMaybe<Scalars['String']['input']>;
}>;


export type ScoreASheetQuery = { standard: { score: number, runningTotals: Array<number> }, noSpareBonus: { score: number, runningTotals: Array<number> } };

export type StartAGameMutationVariables = Exact<{ [key: string]: never; }>;


export type StartAGameMutation = { createGame: { game: { id: string, status: GameStatus, turn?: { bowler: { name: string } } | null } } };

export type WatchAMatchSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type WatchAMatchSubscription = { laneUpdated: { number: number, turn?: { frameNumber: number, bowler: { name: string } } | null, game?: { matchId?: string | null, scoreWithHandicap: number, bowlers: Array<{ name: string, score: number, handicap: number }> } | null } };

export type WatchItSubscriptionVariables = Exact<{ [key: string]: never; }>;


export type WatchItSubscription = { scoreUpdated: { isSnapshot: boolean, event: { summary: string }, lane?: { game?: { bowlers: Array<{ name: string, score: number, scorecard: { notation: string } }> } | null } | null } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const NewsFragmentDoc = new TypedDocumentString(`
    fragment News on ScoreUpdate {
  isSnapshot
  event {
    id
    version
    kind
    summary
  }
  bowler {
    id
    name
    score
    scorecard {
      id
      stats {
        id
        strikeStreak
      }
    }
  }
  ball {
    id
    isStrike
    isSpare
  }
}
    `, {"fragmentName":"News"}) as unknown as TypedDocumentString<NewsFragment, unknown>;
export const SheetFragmentDoc = new TypedDocumentString(`
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}
    `, {"fragmentName":"Sheet"}) as unknown as TypedDocumentString<SheetFragment, unknown>;
export const UpdateFragmentDoc = new TypedDocumentString(`
    fragment Update on ScoreUpdate {
  ...News
  game {
    ...Sheet
  }
  lane {
    id
    number
    game {
      id
    }
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}
fragment News on ScoreUpdate {
  isSnapshot
  event {
    id
    version
    kind
    summary
  }
  bowler {
    id
    name
    score
    scorecard {
      id
      stats {
        id
        strikeStreak
      }
    }
  }
  ball {
    id
    isStrike
    isSpare
  }
}`, {"fragmentName":"Update"}) as unknown as TypedDocumentString<UpdateFragment, unknown>;
export const EventFragmentDoc = new TypedDocumentString(`
    fragment Event on GameEvent {
  id
  version
  kind
  at
  actor
  bowlerId
  frameNumber
  before
  after
  summary
}
    `, {"fragmentName":"Event"}) as unknown as TypedDocumentString<EventFragment, unknown>;
export const RightsFragmentDoc = new TypedDocumentString(`
    fragment Rights on Token {
  id
  role
  label
  lane
  gameId
  playerId
  endsWithVisit
  expiresAt
}
    `, {"fragmentName":"Rights"}) as unknown as TypedDocumentString<RightsFragment, unknown>;
export const LeagueMemberFragmentDoc = new TypedDocumentString(`
    fragment LeagueMember on Member {
  id
  player {
    id
    name
  }
  teamId
  enteringAverage
  handicapBasis
  isSubstitute
  priorGames
  priorPins
  priorHighGame
  priorHighSeries
  games
  pins
  average
  handicap
  highGame
  highSeries
}
    `, {"fragmentName":"LeagueMember"}) as unknown as TypedDocumentString<LeagueMemberFragment, unknown>;
export const LineFragmentDoc = new TypedDocumentString(`
    fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}
    `, {"fragmentName":"Line"}) as unknown as TypedDocumentString<LineFragment, unknown>;
export const SeasonFragmentDoc = new TypedDocumentString(`
    fragment Season on League {
  id
  version
  name
  isPublic
  firstLane
  weeks
  currentWeek
  rules {
    teamSize
    games
    ruleset
    crossLane
    strikeAt
    handicapMethod
    handicapPercent
    handicapBasis
    handicapMax
    gamesToEstablish
    absentPenalty
    vacancyScore
    legalLineup
    teamGamePoints
    teamSeriesPoints
    placeGamePoints
    placeSeriesPoints
  }
  teams {
    id
    number
    name
    withdrawnFromWeek
    roster {
      id
      player {
        id
        name
      }
      enteringAverage
      handicapBasis
    }
  }
  members {
    ...LeagueMember
  }
  schedule {
    id
    matchId
    week
    date
    laneNumber
    status
    teamIds
    points
    pinsWithHandicap
  }
  adjustments {
    id
    teamId
    week
    won
    lost
    pins
    pinsWithHandicap
    reason
  }
  standings {
    ...Line
  }
}
    fragment LeagueMember on Member {
  id
  player {
    id
    name
  }
  teamId
  enteringAverage
  handicapBasis
  isSubstitute
  priorGames
  priorPins
  priorHighGame
  priorHighSeries
  games
  pins
  average
  handicap
  highGame
  highSeries
}
fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}`, {"fragmentName":"Season"}) as unknown as TypedDocumentString<SeasonFragment, unknown>;
export const HighsFragmentDoc = new TypedDocumentString(`
    fragment Highs on HighList {
  id
  isTeams
  isSeries
  hasHandicap
  sinceWeek
  highs {
    id
    name
    pins
  }
}
    `, {"fragmentName":"Highs"}) as unknown as TypedDocumentString<HighsFragment, unknown>;
export const StandingSheetFragmentDoc = new TypedDocumentString(`
    fragment StandingSheet on StandingSheet {
  id
  week
  nextWeek
  weeksHeld
  standings {
    ...Line
  }
  lines {
    id
    scores
    member {
      id
      player {
        id
        name
      }
      teamId
      priorGames
      priorHighGame
      priorHighSeries
      games
      pins
      average
      isEstablished
      handicap
      highGame
      highSeries
    }
  }
  weekHighs {
    ...Highs
  }
  seasonHighs {
    ...Highs
  }
}
    fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}
fragment Highs on HighList {
  id
  isTeams
  isSeries
  hasHandicap
  sinceWeek
  highs {
    id
    name
    pins
  }
}`, {"fragmentName":"StandingSheet"}) as unknown as TypedDocumentString<StandingSheetFragment, unknown>;
export const ContestFragmentDoc = new TypedDocumentString(`
    fragment Contest on Result {
  id
  pins
  pinsWithHandicap
  points
}
    `, {"fragmentName":"Contest"}) as unknown as TypedDocumentString<ContestFragment, unknown>;
export const RecapFragmentDoc = new TypedDocumentString(`
    fragment Recap on Match {
  id
  version
  leagueId
  leagueName
  crossLane
  week
  date
  laneNumber
  status
  gameNumber
  turns {
    id
    laneNumber
    gameId
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  sides {
    id
    teamId
    name
    laneNumber
    hasForfeited
    points
    game {
      id
      status
    }
    series {
      ...Contest
    }
    placeSeries {
      ...Contest
    }
    games {
      id
      number
      gameId
      result {
        ...Contest
      }
      places {
        id
        position
        player {
          id
          name
        }
        average
        isAverageTyped
        isEntered
        handicap
        kind
        result {
          ...Contest
        }
      }
    }
  }
}
    fragment Contest on Result {
  id
  pins
  pinsWithHandicap
  points
}`, {"fragmentName":"Recap"}) as unknown as TypedDocumentString<RecapFragment, unknown>;
export const LiveSheetFragmentDoc = new TypedDocumentString(`
    fragment LiveSheet on Game {
  ...Sheet
  createdAt
  tournamentId
  turn {
    id
    thrower {
      id
      name
    }
  }
  bowlers {
    id
    rotation {
      id
      name
      playerId
    }
    thrownBy {
      id
      name
      playerId
    }
    nextThrower {
      id
    }
  }
  nextUndo {
    id
    version
    kind
    bowlerId
    frameNumber
    summary
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}`, {"fragmentName":"LiveSheet"}) as unknown as TypedDocumentString<LiveSheetFragment, unknown>;
export const StageOutlineFragmentDoc = new TypedDocumentString(`
    fragment StageOutline on Stage {
  id
  number
  name
  kind
  games
  entrants
  carriesPins
  isBestOf
  isBaker
  status
  pairs
  squads {
    id
    number
    pairs
    movePairs
  }
  isFieldOutdated
}
    `, {"fragmentName":"StageOutline"}) as unknown as TypedDocumentString<StageOutlineFragment, unknown>;
export const BoardFragmentDoc = new TypedDocumentString(`
    fragment Board on Tournament {
  id
  version
  name
  isPublic
  rules {
    teamSize
    handicapPercent
    handicapBasis
    handicapMax
    ruleset
    crossLane
  }
  stages {
    ...StageOutline
    tiedAtCut {
      id
      name
    }
    leaderboard {
      id
      rank
      entry {
        id
        name
        isWithdrawn
      }
      squad
      scores
      games
      pinsWithHandicap
      overUnder
      toCut
      isAboveCut
      hasWithdrawn
      liveScore
      laneNumber
    }
    duels {
      id
      number
      round
      follows
      status
      winnerId
      isTied
      isOverturned
      laneNumber
      sides {
        id
        seed
        entry {
          id
          name
          isWithdrawn
        }
        scores
        pinsWithHandicap
        gamesWon
        hasWithdrawn
        liveWithHandicap
      }
    }
  }
  placings {
    id
    rank
    entry {
      id
      name
    }
  }
}
    fragment StageOutline on Stage {
  id
  number
  name
  kind
  games
  entrants
  carriesPins
  isBestOf
  isBaker
  status
  pairs
  squads {
    id
    number
    pairs
    movePairs
  }
  isFieldOutdated
}`, {"fragmentName":"Board"}) as unknown as TypedDocumentString<BoardFragment, unknown>;
export const EntrantFragmentDoc = new TypedDocumentString(`
    fragment Entrant on Entry {
  id
  name
  hasOwnName
  isWithdrawn
  members {
    id
    average
    handicap
    player {
      id
      name
    }
  }
}
    `, {"fragmentName":"Entrant"}) as unknown as TypedDocumentString<EntrantFragment, unknown>;
export const PartyFragmentDoc = new TypedDocumentString(`
    fragment Party on Lane {
  id
  number
  isPractice
  isAbandoned
  gameIds
  visit {
    id
    label
    openedAt
    gameIds
  }
}
    `, {"fragmentName":"Party"}) as unknown as TypedDocumentString<PartyFragment, unknown>;
export const GetLeagueDocument = new TypedDocumentString(`
    query GetLeague($id: ID!) {
  league(id: $id) {
    ...Season
  }
}
    fragment LeagueMember on Member {
  id
  player {
    id
    name
  }
  teamId
  enteringAverage
  handicapBasis
  isSubstitute
  priorGames
  priorPins
  priorHighGame
  priorHighSeries
  games
  pins
  average
  handicap
  highGame
  highSeries
}
fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}
fragment Season on League {
  id
  version
  name
  isPublic
  firstLane
  weeks
  currentWeek
  rules {
    teamSize
    games
    ruleset
    crossLane
    strikeAt
    handicapMethod
    handicapPercent
    handicapBasis
    handicapMax
    gamesToEstablish
    absentPenalty
    vacancyScore
    legalLineup
    teamGamePoints
    teamSeriesPoints
    placeGamePoints
    placeSeriesPoints
  }
  teams {
    id
    number
    name
    withdrawnFromWeek
    roster {
      id
      player {
        id
        name
      }
      enteringAverage
      handicapBasis
    }
  }
  members {
    ...LeagueMember
  }
  schedule {
    id
    matchId
    week
    date
    laneNumber
    status
    teamIds
    points
    pinsWithHandicap
  }
  adjustments {
    id
    teamId
    week
    won
    lost
    pins
    pinsWithHandicap
    reason
  }
  standings {
    ...Line
  }
}`) as unknown as TypedDocumentString<GetLeagueQuery, GetLeagueQueryVariables>;
export const GetStandingsDocument = new TypedDocumentString(`
    query GetStandings($id: ID!, $fromWeek: Int, $toWeek: Int) {
  league(id: $id) {
    id
    standings(fromWeek: $fromWeek, toWeek: $toWeek) {
      ...Line
    }
  }
}
    fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}`) as unknown as TypedDocumentString<GetStandingsQuery, GetStandingsQueryVariables>;
export const FindLeaguesDocument = new TypedDocumentString(`
    query FindLeagues($playerId: ID, $after: ID, $search: String, $first: Int! = 20) {
  leagues(playerId: $playerId, after: $after, search: $search, first: $first) {
    id
    name
    weeks
    firstLane
  }
}
    `) as unknown as TypedDocumentString<FindLeaguesQuery, FindLeaguesQueryVariables>;
export const ReadRosterDocument = new TypedDocumentString(`
    query ReadRoster($text: String!, $hasTeams: Boolean! = true) {
  readRoster(text: $text, hasTeams: $hasTeams) {
    line
    team
    teamNumber
    name
    enteringAverage
    priorGames
    priorPins
    priorHighGame
    priorHighSeries
  }
}
    `) as unknown as TypedDocumentString<ReadRosterQuery, ReadRosterQueryVariables>;
export const GetRosterColumnsDocument = new TypedDocumentString(`
    query GetRosterColumns($text: String!, $hasTeams: Boolean! = true) {
  rosterColumns(text: $text, hasTeams: $hasTeams) {
    heading
    use
  }
}
    `) as unknown as TypedDocumentString<GetRosterColumnsQuery, GetRosterColumnsQueryVariables>;
export const GetSheetDocument = new TypedDocumentString(`
    query GetSheet($id: ID!, $week: Int) {
  league(id: $id) {
    id
    sheet(week: $week) {
      ...StandingSheet
    }
  }
}
    fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}
fragment Highs on HighList {
  id
  isTeams
  isSeries
  hasHandicap
  sinceWeek
  highs {
    id
    name
    pins
  }
}
fragment StandingSheet on StandingSheet {
  id
  week
  nextWeek
  weeksHeld
  standings {
    ...Line
  }
  lines {
    id
    scores
    member {
      id
      player {
        id
        name
      }
      teamId
      priorGames
      priorHighGame
      priorHighSeries
      games
      pins
      average
      isEstablished
      handicap
      highGame
      highSeries
    }
  }
  weekHighs {
    ...Highs
  }
  seasonHighs {
    ...Highs
  }
}`) as unknown as TypedDocumentString<GetSheetQuery, GetSheetQueryVariables>;
export const WatchLeagueDocument = new TypedDocumentString(`
    subscription WatchLeague($leagueId: ID!) {
  leagueUpdated(leagueId: $leagueId) {
    ...Season
  }
}
    fragment LeagueMember on Member {
  id
  player {
    id
    name
  }
  teamId
  enteringAverage
  handicapBasis
  isSubstitute
  priorGames
  priorPins
  priorHighGame
  priorHighSeries
  games
  pins
  average
  handicap
  highGame
  highSeries
}
fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}
fragment Season on League {
  id
  version
  name
  isPublic
  firstLane
  weeks
  currentWeek
  rules {
    teamSize
    games
    ruleset
    crossLane
    strikeAt
    handicapMethod
    handicapPercent
    handicapBasis
    handicapMax
    gamesToEstablish
    absentPenalty
    vacancyScore
    legalLineup
    teamGamePoints
    teamSeriesPoints
    placeGamePoints
    placeSeriesPoints
  }
  teams {
    id
    number
    name
    withdrawnFromWeek
    roster {
      id
      player {
        id
        name
      }
      enteringAverage
      handicapBasis
    }
  }
  members {
    ...LeagueMember
  }
  schedule {
    id
    matchId
    week
    date
    laneNumber
    status
    teamIds
    points
    pinsWithHandicap
  }
  adjustments {
    id
    teamId
    week
    won
    lost
    pins
    pinsWithHandicap
    reason
  }
  standings {
    ...Line
  }
}`) as unknown as TypedDocumentString<WatchLeagueSubscription, WatchLeagueSubscriptionVariables>;
export const CreateLeagueDocument = new TypedDocumentString(`
    mutation CreateLeague($isPublic: Boolean, $name: String!, $teams: [TeamInput!]!, $weeks: Int!, $firstLane: Int! = 1, $firstWeek: Int, $startsOn: Date, $rules: LeagueRulesInput, $key: String) {
  createLeague(
    isPublic: $isPublic
    name: $name
    teams: $teams
    weeks: $weeks
    firstLane: $firstLane
    firstWeek: $firstWeek
    startsOn: $startsOn
    rules: $rules
    idempotencyKey: $key
  ) {
    ...Season
  }
}
    fragment LeagueMember on Member {
  id
  player {
    id
    name
  }
  teamId
  enteringAverage
  handicapBasis
  isSubstitute
  priorGames
  priorPins
  priorHighGame
  priorHighSeries
  games
  pins
  average
  handicap
  highGame
  highSeries
}
fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}
fragment Season on League {
  id
  version
  name
  isPublic
  firstLane
  weeks
  currentWeek
  rules {
    teamSize
    games
    ruleset
    crossLane
    strikeAt
    handicapMethod
    handicapPercent
    handicapBasis
    handicapMax
    gamesToEstablish
    absentPenalty
    vacancyScore
    legalLineup
    teamGamePoints
    teamSeriesPoints
    placeGamePoints
    placeSeriesPoints
  }
  teams {
    id
    number
    name
    withdrawnFromWeek
    roster {
      id
      player {
        id
        name
      }
      enteringAverage
      handicapBasis
    }
  }
  members {
    ...LeagueMember
  }
  schedule {
    id
    matchId
    week
    date
    laneNumber
    status
    teamIds
    points
    pinsWithHandicap
  }
  adjustments {
    id
    teamId
    week
    won
    lost
    pins
    pinsWithHandicap
    reason
  }
  standings {
    ...Line
  }
}`) as unknown as TypedDocumentString<CreateLeagueMutation, CreateLeagueMutationVariables>;
export const UpdateLeagueDocument = new TypedDocumentString(`
    mutation UpdateLeague($isPublic: Boolean, $leagueId: ID!, $name: String, $firstLane: Int, $version: Int, $rules: LeagueRulesInput, $key: String) {
  updateLeague(
    isPublic: $isPublic
    leagueId: $leagueId
    name: $name
    firstLane: $firstLane
    expectedVersion: $version
    rules: $rules
    idempotencyKey: $key
  ) {
    ...Season
  }
}
    fragment LeagueMember on Member {
  id
  player {
    id
    name
  }
  teamId
  enteringAverage
  handicapBasis
  isSubstitute
  priorGames
  priorPins
  priorHighGame
  priorHighSeries
  games
  pins
  average
  handicap
  highGame
  highSeries
}
fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}
fragment Season on League {
  id
  version
  name
  isPublic
  firstLane
  weeks
  currentWeek
  rules {
    teamSize
    games
    ruleset
    crossLane
    strikeAt
    handicapMethod
    handicapPercent
    handicapBasis
    handicapMax
    gamesToEstablish
    absentPenalty
    vacancyScore
    legalLineup
    teamGamePoints
    teamSeriesPoints
    placeGamePoints
    placeSeriesPoints
  }
  teams {
    id
    number
    name
    withdrawnFromWeek
    roster {
      id
      player {
        id
        name
      }
      enteringAverage
      handicapBasis
    }
  }
  members {
    ...LeagueMember
  }
  schedule {
    id
    matchId
    week
    date
    laneNumber
    status
    teamIds
    points
    pinsWithHandicap
  }
  adjustments {
    id
    teamId
    week
    won
    lost
    pins
    pinsWithHandicap
    reason
  }
  standings {
    ...Line
  }
}`) as unknown as TypedDocumentString<UpdateLeagueMutation, UpdateLeagueMutationVariables>;
export const DeleteLeagueDocument = new TypedDocumentString(`
    mutation DeleteLeague($leagueId: ID!) {
  deleteLeague(leagueId: $leagueId)
}
    `) as unknown as TypedDocumentString<DeleteLeagueMutation, DeleteLeagueMutationVariables>;
export const SaveTeamDocument = new TypedDocumentString(`
    mutation SaveTeam($leagueId: ID!, $teamId: ID, $team: TeamInput!, $version: Int, $key: String) {
  saveTeam(
    leagueId: $leagueId
    teamId: $teamId
    team: $team
    expectedVersion: $version
    idempotencyKey: $key
  ) {
    ...Season
  }
}
    fragment LeagueMember on Member {
  id
  player {
    id
    name
  }
  teamId
  enteringAverage
  handicapBasis
  isSubstitute
  priorGames
  priorPins
  priorHighGame
  priorHighSeries
  games
  pins
  average
  handicap
  highGame
  highSeries
}
fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}
fragment Season on League {
  id
  version
  name
  isPublic
  firstLane
  weeks
  currentWeek
  rules {
    teamSize
    games
    ruleset
    crossLane
    strikeAt
    handicapMethod
    handicapPercent
    handicapBasis
    handicapMax
    gamesToEstablish
    absentPenalty
    vacancyScore
    legalLineup
    teamGamePoints
    teamSeriesPoints
    placeGamePoints
    placeSeriesPoints
  }
  teams {
    id
    number
    name
    withdrawnFromWeek
    roster {
      id
      player {
        id
        name
      }
      enteringAverage
      handicapBasis
    }
  }
  members {
    ...LeagueMember
  }
  schedule {
    id
    matchId
    week
    date
    laneNumber
    status
    teamIds
    points
    pinsWithHandicap
  }
  adjustments {
    id
    teamId
    week
    won
    lost
    pins
    pinsWithHandicap
    reason
  }
  standings {
    ...Line
  }
}`) as unknown as TypedDocumentString<SaveTeamMutation, SaveTeamMutationVariables>;
export const SaveMemberDocument = new TypedDocumentString(`
    mutation SaveMember($leagueId: ID!, $member: MemberInput!, $key: String) {
  saveMember(leagueId: $leagueId, member: $member, idempotencyKey: $key) {
    ...Season
  }
}
    fragment LeagueMember on Member {
  id
  player {
    id
    name
  }
  teamId
  enteringAverage
  handicapBasis
  isSubstitute
  priorGames
  priorPins
  priorHighGame
  priorHighSeries
  games
  pins
  average
  handicap
  highGame
  highSeries
}
fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}
fragment Season on League {
  id
  version
  name
  isPublic
  firstLane
  weeks
  currentWeek
  rules {
    teamSize
    games
    ruleset
    crossLane
    strikeAt
    handicapMethod
    handicapPercent
    handicapBasis
    handicapMax
    gamesToEstablish
    absentPenalty
    vacancyScore
    legalLineup
    teamGamePoints
    teamSeriesPoints
    placeGamePoints
    placeSeriesPoints
  }
  teams {
    id
    number
    name
    withdrawnFromWeek
    roster {
      id
      player {
        id
        name
      }
      enteringAverage
      handicapBasis
    }
  }
  members {
    ...LeagueMember
  }
  schedule {
    id
    matchId
    week
    date
    laneNumber
    status
    teamIds
    points
    pinsWithHandicap
  }
  adjustments {
    id
    teamId
    week
    won
    lost
    pins
    pinsWithHandicap
    reason
  }
  standings {
    ...Line
  }
}`) as unknown as TypedDocumentString<SaveMemberMutation, SaveMemberMutationVariables>;
export const ScheduleWeekDocument = new TypedDocumentString(`
    mutation ScheduleWeek($leagueId: ID!, $week: Int!, $teamIds: [ID]!, $version: Int, $key: String) {
  scheduleWeek(
    leagueId: $leagueId
    week: $week
    teamIds: $teamIds
    expectedVersion: $version
    idempotencyKey: $key
  ) {
    ...Season
  }
}
    fragment LeagueMember on Member {
  id
  player {
    id
    name
  }
  teamId
  enteringAverage
  handicapBasis
  isSubstitute
  priorGames
  priorPins
  priorHighGame
  priorHighSeries
  games
  pins
  average
  handicap
  highGame
  highSeries
}
fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}
fragment Season on League {
  id
  version
  name
  isPublic
  firstLane
  weeks
  currentWeek
  rules {
    teamSize
    games
    ruleset
    crossLane
    strikeAt
    handicapMethod
    handicapPercent
    handicapBasis
    handicapMax
    gamesToEstablish
    absentPenalty
    vacancyScore
    legalLineup
    teamGamePoints
    teamSeriesPoints
    placeGamePoints
    placeSeriesPoints
  }
  teams {
    id
    number
    name
    withdrawnFromWeek
    roster {
      id
      player {
        id
        name
      }
      enteringAverage
      handicapBasis
    }
  }
  members {
    ...LeagueMember
  }
  schedule {
    id
    matchId
    week
    date
    laneNumber
    status
    teamIds
    points
    pinsWithHandicap
  }
  adjustments {
    id
    teamId
    week
    won
    lost
    pins
    pinsWithHandicap
    reason
  }
  standings {
    ...Line
  }
}`) as unknown as TypedDocumentString<ScheduleWeekMutation, ScheduleWeekMutationVariables>;
export const RescheduleDocument = new TypedDocumentString(`
    mutation Reschedule($leagueId: ID!, $week: Int!, $matchId: ID, $date: Date!, $andLater: Boolean! = false, $key: String) {
  reschedule(
    leagueId: $leagueId
    week: $week
    matchId: $matchId
    date: $date
    andLater: $andLater
    idempotencyKey: $key
  ) {
    ...Season
  }
}
    fragment LeagueMember on Member {
  id
  player {
    id
    name
  }
  teamId
  enteringAverage
  handicapBasis
  isSubstitute
  priorGames
  priorPins
  priorHighGame
  priorHighSeries
  games
  pins
  average
  handicap
  highGame
  highSeries
}
fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}
fragment Season on League {
  id
  version
  name
  isPublic
  firstLane
  weeks
  currentWeek
  rules {
    teamSize
    games
    ruleset
    crossLane
    strikeAt
    handicapMethod
    handicapPercent
    handicapBasis
    handicapMax
    gamesToEstablish
    absentPenalty
    vacancyScore
    legalLineup
    teamGamePoints
    teamSeriesPoints
    placeGamePoints
    placeSeriesPoints
  }
  teams {
    id
    number
    name
    withdrawnFromWeek
    roster {
      id
      player {
        id
        name
      }
      enteringAverage
      handicapBasis
    }
  }
  members {
    ...LeagueMember
  }
  schedule {
    id
    matchId
    week
    date
    laneNumber
    status
    teamIds
    points
    pinsWithHandicap
  }
  adjustments {
    id
    teamId
    week
    won
    lost
    pins
    pinsWithHandicap
    reason
  }
  standings {
    ...Line
  }
}`) as unknown as TypedDocumentString<RescheduleMutation, RescheduleMutationVariables>;
export const WithdrawTeamDocument = new TypedDocumentString(`
    mutation WithdrawTeam($leagueId: ID!, $teamId: ID!, $fromWeek: Int, $key: String) {
  withdrawTeam(
    leagueId: $leagueId
    teamId: $teamId
    fromWeek: $fromWeek
    idempotencyKey: $key
  ) {
    ...Season
  }
}
    fragment LeagueMember on Member {
  id
  player {
    id
    name
  }
  teamId
  enteringAverage
  handicapBasis
  isSubstitute
  priorGames
  priorPins
  priorHighGame
  priorHighSeries
  games
  pins
  average
  handicap
  highGame
  highSeries
}
fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}
fragment Season on League {
  id
  version
  name
  isPublic
  firstLane
  weeks
  currentWeek
  rules {
    teamSize
    games
    ruleset
    crossLane
    strikeAt
    handicapMethod
    handicapPercent
    handicapBasis
    handicapMax
    gamesToEstablish
    absentPenalty
    vacancyScore
    legalLineup
    teamGamePoints
    teamSeriesPoints
    placeGamePoints
    placeSeriesPoints
  }
  teams {
    id
    number
    name
    withdrawnFromWeek
    roster {
      id
      player {
        id
        name
      }
      enteringAverage
      handicapBasis
    }
  }
  members {
    ...LeagueMember
  }
  schedule {
    id
    matchId
    week
    date
    laneNumber
    status
    teamIds
    points
    pinsWithHandicap
  }
  adjustments {
    id
    teamId
    week
    won
    lost
    pins
    pinsWithHandicap
    reason
  }
  standings {
    ...Line
  }
}`) as unknown as TypedDocumentString<WithdrawTeamMutation, WithdrawTeamMutationVariables>;
export const MoveMemberDocument = new TypedDocumentString(`
    mutation MoveMember($leagueId: ID!, $playerId: ID!, $teamId: ID, $key: String) {
  moveMember(
    leagueId: $leagueId
    playerId: $playerId
    teamId: $teamId
    idempotencyKey: $key
  ) {
    ...Season
  }
}
    fragment LeagueMember on Member {
  id
  player {
    id
    name
  }
  teamId
  enteringAverage
  handicapBasis
  isSubstitute
  priorGames
  priorPins
  priorHighGame
  priorHighSeries
  games
  pins
  average
  handicap
  highGame
  highSeries
}
fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}
fragment Season on League {
  id
  version
  name
  isPublic
  firstLane
  weeks
  currentWeek
  rules {
    teamSize
    games
    ruleset
    crossLane
    strikeAt
    handicapMethod
    handicapPercent
    handicapBasis
    handicapMax
    gamesToEstablish
    absentPenalty
    vacancyScore
    legalLineup
    teamGamePoints
    teamSeriesPoints
    placeGamePoints
    placeSeriesPoints
  }
  teams {
    id
    number
    name
    withdrawnFromWeek
    roster {
      id
      player {
        id
        name
      }
      enteringAverage
      handicapBasis
    }
  }
  members {
    ...LeagueMember
  }
  schedule {
    id
    matchId
    week
    date
    laneNumber
    status
    teamIds
    points
    pinsWithHandicap
  }
  adjustments {
    id
    teamId
    week
    won
    lost
    pins
    pinsWithHandicap
    reason
  }
  standings {
    ...Line
  }
}`) as unknown as TypedDocumentString<MoveMemberMutation, MoveMemberMutationVariables>;
export const RemoveMemberDocument = new TypedDocumentString(`
    mutation RemoveMember($leagueId: ID!, $playerId: ID!, $key: String) {
  removeMember(leagueId: $leagueId, playerId: $playerId, idempotencyKey: $key) {
    ...Season
  }
}
    fragment LeagueMember on Member {
  id
  player {
    id
    name
  }
  teamId
  enteringAverage
  handicapBasis
  isSubstitute
  priorGames
  priorPins
  priorHighGame
  priorHighSeries
  games
  pins
  average
  handicap
  highGame
  highSeries
}
fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}
fragment Season on League {
  id
  version
  name
  isPublic
  firstLane
  weeks
  currentWeek
  rules {
    teamSize
    games
    ruleset
    crossLane
    strikeAt
    handicapMethod
    handicapPercent
    handicapBasis
    handicapMax
    gamesToEstablish
    absentPenalty
    vacancyScore
    legalLineup
    teamGamePoints
    teamSeriesPoints
    placeGamePoints
    placeSeriesPoints
  }
  teams {
    id
    number
    name
    withdrawnFromWeek
    roster {
      id
      player {
        id
        name
      }
      enteringAverage
      handicapBasis
    }
  }
  members {
    ...LeagueMember
  }
  schedule {
    id
    matchId
    week
    date
    laneNumber
    status
    teamIds
    points
    pinsWithHandicap
  }
  adjustments {
    id
    teamId
    week
    won
    lost
    pins
    pinsWithHandicap
    reason
  }
  standings {
    ...Line
  }
}`) as unknown as TypedDocumentString<RemoveMemberMutation, RemoveMemberMutationVariables>;
export const AdjustStandingsDocument = new TypedDocumentString(`
    mutation AdjustStandings($leagueId: ID!, $adjustments: [AdjustmentInput!]!, $version: Int, $key: String) {
  adjustStandings(
    leagueId: $leagueId
    adjustments: $adjustments
    expectedVersion: $version
    idempotencyKey: $key
  ) {
    ...Season
  }
}
    fragment LeagueMember on Member {
  id
  player {
    id
    name
  }
  teamId
  enteringAverage
  handicapBasis
  isSubstitute
  priorGames
  priorPins
  priorHighGame
  priorHighSeries
  games
  pins
  average
  handicap
  highGame
  highSeries
}
fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}
fragment Season on League {
  id
  version
  name
  isPublic
  firstLane
  weeks
  currentWeek
  rules {
    teamSize
    games
    ruleset
    crossLane
    strikeAt
    handicapMethod
    handicapPercent
    handicapBasis
    handicapMax
    gamesToEstablish
    absentPenalty
    vacancyScore
    legalLineup
    teamGamePoints
    teamSeriesPoints
    placeGamePoints
    placeSeriesPoints
  }
  teams {
    id
    number
    name
    withdrawnFromWeek
    roster {
      id
      player {
        id
        name
      }
      enteringAverage
      handicapBasis
    }
  }
  members {
    ...LeagueMember
  }
  schedule {
    id
    matchId
    week
    date
    laneNumber
    status
    teamIds
    points
    pinsWithHandicap
  }
  adjustments {
    id
    teamId
    week
    won
    lost
    pins
    pinsWithHandicap
    reason
  }
  standings {
    ...Line
  }
}`) as unknown as TypedDocumentString<AdjustStandingsMutation, AdjustStandingsMutationVariables>;
export const GetMatchDocument = new TypedDocumentString(`
    query GetMatch($id: ID!) {
  match(id: $id) {
    ...Recap
  }
}
    fragment Contest on Result {
  id
  pins
  pinsWithHandicap
  points
}
fragment Recap on Match {
  id
  version
  leagueId
  leagueName
  crossLane
  week
  date
  laneNumber
  status
  gameNumber
  turns {
    id
    laneNumber
    gameId
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  sides {
    id
    teamId
    name
    laneNumber
    hasForfeited
    points
    game {
      id
      status
    }
    series {
      ...Contest
    }
    placeSeries {
      ...Contest
    }
    games {
      id
      number
      gameId
      result {
        ...Contest
      }
      places {
        id
        position
        player {
          id
          name
        }
        average
        isAverageTyped
        isEntered
        handicap
        kind
        result {
          ...Contest
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<GetMatchQuery, GetMatchQueryVariables>;
export const WatchMatchDocument = new TypedDocumentString(`
    subscription WatchMatch($matchId: ID!) {
  matchUpdated(matchId: $matchId) {
    ...Recap
  }
}
    fragment Contest on Result {
  id
  pins
  pinsWithHandicap
  points
}
fragment Recap on Match {
  id
  version
  leagueId
  leagueName
  crossLane
  week
  date
  laneNumber
  status
  gameNumber
  turns {
    id
    laneNumber
    gameId
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  sides {
    id
    teamId
    name
    laneNumber
    hasForfeited
    points
    game {
      id
      status
    }
    series {
      ...Contest
    }
    placeSeries {
      ...Contest
    }
    games {
      id
      number
      gameId
      result {
        ...Contest
      }
      places {
        id
        position
        player {
          id
          name
        }
        average
        isAverageTyped
        isEntered
        handicap
        kind
        result {
          ...Contest
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<WatchMatchSubscription, WatchMatchSubscriptionVariables>;
export const StartMatchDocument = new TypedDocumentString(`
    mutation StartMatch($matchId: ID!, $teamId: ID, $key: String) {
  startMatch(matchId: $matchId, teamId: $teamId, idempotencyKey: $key) {
    ...Recap
  }
}
    fragment Contest on Result {
  id
  pins
  pinsWithHandicap
  points
}
fragment Recap on Match {
  id
  version
  leagueId
  leagueName
  crossLane
  week
  date
  laneNumber
  status
  gameNumber
  turns {
    id
    laneNumber
    gameId
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  sides {
    id
    teamId
    name
    laneNumber
    hasForfeited
    points
    game {
      id
      status
    }
    series {
      ...Contest
    }
    placeSeries {
      ...Contest
    }
    games {
      id
      number
      gameId
      result {
        ...Contest
      }
      places {
        id
        position
        player {
          id
          name
        }
        average
        isAverageTyped
        isEntered
        handicap
        kind
        result {
          ...Contest
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<StartMatchMutation, StartMatchMutationVariables>;
export const SetLineupDocument = new TypedDocumentString(`
    mutation SetLineup($matchId: ID!, $teamId: ID!, $places: [PlaceInput!]!, $fromGame: Int, $others: [PlaceInput!], $refigure: Boolean, $key: String) {
  setLineup(
    matchId: $matchId
    teamId: $teamId
    places: $places
    fromGame: $fromGame
    others: $others
    refigure: $refigure
    idempotencyKey: $key
  ) {
    ...Recap
  }
}
    fragment Contest on Result {
  id
  pins
  pinsWithHandicap
  points
}
fragment Recap on Match {
  id
  version
  leagueId
  leagueName
  crossLane
  week
  date
  laneNumber
  status
  gameNumber
  turns {
    id
    laneNumber
    gameId
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  sides {
    id
    teamId
    name
    laneNumber
    hasForfeited
    points
    game {
      id
      status
    }
    series {
      ...Contest
    }
    placeSeries {
      ...Contest
    }
    games {
      id
      number
      gameId
      result {
        ...Contest
      }
      places {
        id
        position
        player {
          id
          name
        }
        average
        isAverageTyped
        isEntered
        handicap
        kind
        result {
          ...Contest
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<SetLineupMutation, SetLineupMutationVariables>;
export const EnterScoresDocument = new TypedDocumentString(`
    mutation EnterScores($matchId: ID!, $teamId: ID!, $scores: [ScoreInput!]!, $refigureLater: Boolean, $key: String) {
  enterScores(
    matchId: $matchId
    teamId: $teamId
    scores: $scores
    refigureLater: $refigureLater
    idempotencyKey: $key
  ) {
    ...Recap
  }
}
    fragment Contest on Result {
  id
  pins
  pinsWithHandicap
  points
}
fragment Recap on Match {
  id
  version
  leagueId
  leagueName
  crossLane
  week
  date
  laneNumber
  status
  gameNumber
  turns {
    id
    laneNumber
    gameId
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  sides {
    id
    teamId
    name
    laneNumber
    hasForfeited
    points
    game {
      id
      status
    }
    series {
      ...Contest
    }
    placeSeries {
      ...Contest
    }
    games {
      id
      number
      gameId
      result {
        ...Contest
      }
      places {
        id
        position
        player {
          id
          name
        }
        average
        isAverageTyped
        isEntered
        handicap
        kind
        result {
          ...Contest
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<EnterScoresMutation, EnterScoresMutationVariables>;
export const ForfeitMatchDocument = new TypedDocumentString(`
    mutation ForfeitMatch($matchId: ID!, $teamId: ID!, $forfeited: Boolean! = true, $key: String) {
  forfeitMatch(
    matchId: $matchId
    teamId: $teamId
    forfeited: $forfeited
    idempotencyKey: $key
  ) {
    ...Recap
  }
}
    fragment Contest on Result {
  id
  pins
  pinsWithHandicap
  points
}
fragment Recap on Match {
  id
  version
  leagueId
  leagueName
  crossLane
  week
  date
  laneNumber
  status
  gameNumber
  turns {
    id
    laneNumber
    gameId
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  sides {
    id
    teamId
    name
    laneNumber
    hasForfeited
    points
    game {
      id
      status
    }
    series {
      ...Contest
    }
    placeSeries {
      ...Contest
    }
    games {
      id
      number
      gameId
      result {
        ...Contest
      }
      places {
        id
        position
        player {
          id
          name
        }
        average
        isAverageTyped
        isEntered
        handicap
        kind
        result {
          ...Contest
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<ForfeitMatchMutation, ForfeitMatchMutationVariables>;
export const MoveMatchDocument = new TypedDocumentString(`
    mutation MoveMatch($matchId: ID!, $lane: Int!, $key: String) {
  moveMatch(matchId: $matchId, lane: $lane, idempotencyKey: $key) {
    ...Recap
  }
}
    fragment Contest on Result {
  id
  pins
  pinsWithHandicap
  points
}
fragment Recap on Match {
  id
  version
  leagueId
  leagueName
  crossLane
  week
  date
  laneNumber
  status
  gameNumber
  turns {
    id
    laneNumber
    gameId
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  sides {
    id
    teamId
    name
    laneNumber
    hasForfeited
    points
    game {
      id
      status
    }
    series {
      ...Contest
    }
    placeSeries {
      ...Contest
    }
    games {
      id
      number
      gameId
      result {
        ...Contest
      }
      places {
        id
        position
        player {
          id
          name
        }
        average
        isAverageTyped
        isEntered
        handicap
        kind
        result {
          ...Contest
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<MoveMatchMutation, MoveMatchMutationVariables>;
export const ResetMatchDocument = new TypedDocumentString(`
    mutation ResetMatch($matchId: ID!, $key: String) {
  resetMatch(matchId: $matchId, idempotencyKey: $key) {
    ...Recap
  }
}
    fragment Contest on Result {
  id
  pins
  pinsWithHandicap
  points
}
fragment Recap on Match {
  id
  version
  leagueId
  leagueName
  crossLane
  week
  date
  laneNumber
  status
  gameNumber
  turns {
    id
    laneNumber
    gameId
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  sides {
    id
    teamId
    name
    laneNumber
    hasForfeited
    points
    game {
      id
      status
    }
    series {
      ...Contest
    }
    placeSeries {
      ...Contest
    }
    games {
      id
      number
      gameId
      result {
        ...Contest
      }
      places {
        id
        position
        player {
          id
          name
        }
        average
        isAverageTyped
        isEntered
        handicap
        kind
        result {
          ...Contest
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<ResetMatchMutation, ResetMatchMutationVariables>;
export const CreateGameDocument = new TypedDocumentString(`
    mutation CreateGame($bowlers: [BowlerInput!], $lane: Int, $ruleset: Ruleset! = STANDARD, $key: String) {
  createGame(
    bowlers: $bowlers
    lane: $lane
    ruleset: $ruleset
    idempotencyKey: $key
  ) {
    ...Update
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}
fragment News on ScoreUpdate {
  isSnapshot
  event {
    id
    version
    kind
    summary
  }
  bowler {
    id
    name
    score
    scorecard {
      id
      stats {
        id
        strikeStreak
      }
    }
  }
  ball {
    id
    isStrike
    isSpare
  }
}
fragment Update on ScoreUpdate {
  ...News
  game {
    ...Sheet
  }
  lane {
    id
    number
    game {
      id
    }
  }
}`) as unknown as TypedDocumentString<CreateGameMutation, CreateGameMutationVariables>;
export const RollBallDocument = new TypedDocumentString(`
    mutation RollBall($gameId: ID, $lane: Int, $pins: Int, $standing: [Int!], $foul: Boolean! = false, $bowlerId: ID, $turn: TurnInput, $key: String, $version: Int) {
  rollBall(
    gameId: $gameId
    lane: $lane
    pins: $pins
    standing: $standing
    foul: $foul
    bowlerId: $bowlerId
    expectedTurn: $turn
    idempotencyKey: $key
    expectedVersion: $version
  ) {
    ...Update
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}
fragment News on ScoreUpdate {
  isSnapshot
  event {
    id
    version
    kind
    summary
  }
  bowler {
    id
    name
    score
    scorecard {
      id
      stats {
        id
        strikeStreak
      }
    }
  }
  ball {
    id
    isStrike
    isSpare
  }
}
fragment Update on ScoreUpdate {
  ...News
  game {
    ...Sheet
  }
  lane {
    id
    number
    game {
      id
    }
  }
}`) as unknown as TypedDocumentString<RollBallMutation, RollBallMutationVariables>;
export const CorrectFrameDocument = new TypedDocumentString(`
    mutation CorrectFrame($gameId: ID!, $bowlerId: ID!, $frame: Int!, $balls: [BallInput!]!, $key: String, $version: Int) {
  correctFrame(
    gameId: $gameId
    bowlerId: $bowlerId
    frame: $frame
    balls: $balls
    idempotencyKey: $key
    expectedVersion: $version
  ) {
    ...Update
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}
fragment News on ScoreUpdate {
  isSnapshot
  event {
    id
    version
    kind
    summary
  }
  bowler {
    id
    name
    score
    scorecard {
      id
      stats {
        id
        strikeStreak
      }
    }
  }
  ball {
    id
    isStrike
    isSpare
  }
}
fragment Update on ScoreUpdate {
  ...News
  game {
    ...Sheet
  }
  lane {
    id
    number
    game {
      id
    }
  }
}`) as unknown as TypedDocumentString<CorrectFrameMutation, CorrectFrameMutationVariables>;
export const UndoDocument = new TypedDocumentString(`
    mutation Undo($gameId: ID!, $key: String, $version: Int) {
  undo(gameId: $gameId, idempotencyKey: $key, expectedVersion: $version) {
    ...Update
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}
fragment News on ScoreUpdate {
  isSnapshot
  event {
    id
    version
    kind
    summary
  }
  bowler {
    id
    name
    score
    scorecard {
      id
      stats {
        id
        strikeStreak
      }
    }
  }
  ball {
    id
    isStrike
    isSpare
  }
}
fragment Update on ScoreUpdate {
  ...News
  game {
    ...Sheet
  }
  lane {
    id
    number
    game {
      id
    }
  }
}`) as unknown as TypedDocumentString<UndoMutation, UndoMutationVariables>;
export const AddBowlerDocument = new TypedDocumentString(`
    mutation AddBowler($gameId: ID!, $bowler: BowlerInput!, $key: String, $version: Int) {
  addBowler(
    gameId: $gameId
    bowler: $bowler
    idempotencyKey: $key
    expectedVersion: $version
  ) {
    ...Update
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}
fragment News on ScoreUpdate {
  isSnapshot
  event {
    id
    version
    kind
    summary
  }
  bowler {
    id
    name
    score
    scorecard {
      id
      stats {
        id
        strikeStreak
      }
    }
  }
  ball {
    id
    isStrike
    isSpare
  }
}
fragment Update on ScoreUpdate {
  ...News
  game {
    ...Sheet
  }
  lane {
    id
    number
    game {
      id
    }
  }
}`) as unknown as TypedDocumentString<AddBowlerMutation, AddBowlerMutationVariables>;
export const UpdateBowlerDocument = new TypedDocumentString(`
    mutation UpdateBowler($gameId: ID!, $bowlerId: ID!, $name: String, $handicap: Int, $status: BowlerStatus, $playerId: ID, $position: Int, $unlink: Boolean, $strikeAt: Int, $rotation: [ThrowerInput!], $key: String, $version: Int) {
  updateBowler(
    gameId: $gameId
    bowlerId: $bowlerId
    name: $name
    handicap: $handicap
    status: $status
    playerId: $playerId
    position: $position
    unlink: $unlink
    strikeAt: $strikeAt
    rotation: $rotation
    idempotencyKey: $key
    expectedVersion: $version
  ) {
    ...Update
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}
fragment News on ScoreUpdate {
  isSnapshot
  event {
    id
    version
    kind
    summary
  }
  bowler {
    id
    name
    score
    scorecard {
      id
      stats {
        id
        strikeStreak
      }
    }
  }
  ball {
    id
    isStrike
    isSpare
  }
}
fragment Update on ScoreUpdate {
  ...News
  game {
    ...Sheet
  }
  lane {
    id
    number
    game {
      id
    }
  }
}`) as unknown as TypedDocumentString<UpdateBowlerMutation, UpdateBowlerMutationVariables>;
export const RemoveBowlerDocument = new TypedDocumentString(`
    mutation RemoveBowler($gameId: ID!, $bowlerId: ID!, $key: String, $version: Int) {
  removeBowler(
    gameId: $gameId
    bowlerId: $bowlerId
    idempotencyKey: $key
    expectedVersion: $version
  ) {
    ...Update
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}
fragment News on ScoreUpdate {
  isSnapshot
  event {
    id
    version
    kind
    summary
  }
  bowler {
    id
    name
    score
    scorecard {
      id
      stats {
        id
        strikeStreak
      }
    }
  }
  ball {
    id
    isStrike
    isSpare
  }
}
fragment Update on ScoreUpdate {
  ...News
  game {
    ...Sheet
  }
  lane {
    id
    number
    game {
      id
    }
  }
}`) as unknown as TypedDocumentString<RemoveBowlerMutation, RemoveBowlerMutationVariables>;
export const MoveGameDocument = new TypedDocumentString(`
    mutation MoveGame($gameId: ID!, $lane: Int!, $key: String, $version: Int) {
  moveGame(
    gameId: $gameId
    lane: $lane
    idempotencyKey: $key
    expectedVersion: $version
  ) {
    ...Update
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}
fragment News on ScoreUpdate {
  isSnapshot
  event {
    id
    version
    kind
    summary
  }
  bowler {
    id
    name
    score
    scorecard {
      id
      stats {
        id
        strikeStreak
      }
    }
  }
  ball {
    id
    isStrike
    isSpare
  }
}
fragment Update on ScoreUpdate {
  ...News
  game {
    ...Sheet
  }
  lane {
    id
    number
    game {
      id
    }
  }
}`) as unknown as TypedDocumentString<MoveGameMutation, MoveGameMutationVariables>;
export const StopGameDocument = new TypedDocumentString(`
    mutation StopGame($gameId: ID!, $key: String, $version: Int) {
  stopGame(gameId: $gameId, idempotencyKey: $key, expectedVersion: $version) {
    ...Update
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}
fragment News on ScoreUpdate {
  isSnapshot
  event {
    id
    version
    kind
    summary
  }
  bowler {
    id
    name
    score
    scorecard {
      id
      stats {
        id
        strikeStreak
      }
    }
  }
  ball {
    id
    isStrike
    isSpare
  }
}
fragment Update on ScoreUpdate {
  ...News
  game {
    ...Sheet
  }
  lane {
    id
    number
    game {
      id
    }
  }
}`) as unknown as TypedDocumentString<StopGameMutation, StopGameMutationVariables>;
export const ClearLaneDocument = new TypedDocumentString(`
    mutation ClearLane($lane: Int!, $key: String) {
  clearLane(lane: $lane, idempotencyKey: $key) {
    id
    number
    game {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<ClearLaneMutation, ClearLaneMutationVariables>;
export const WatchLaneDocument = new TypedDocumentString(`
    subscription WatchLane($lane: Int!) {
  scoreUpdated(lane: $lane) {
    ...News
    game {
      id
      laneNumber
      status
    }
    lane {
      id
      number
      game {
        ...LiveSheet
      }
    }
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}
fragment News on ScoreUpdate {
  isSnapshot
  event {
    id
    version
    kind
    summary
  }
  bowler {
    id
    name
    score
    scorecard {
      id
      stats {
        id
        strikeStreak
      }
    }
  }
  ball {
    id
    isStrike
    isSpare
  }
}
fragment LiveSheet on Game {
  ...Sheet
  createdAt
  tournamentId
  turn {
    id
    thrower {
      id
      name
    }
  }
  bowlers {
    id
    rotation {
      id
      name
      playerId
    }
    thrownBy {
      id
      name
      playerId
    }
    nextThrower {
      id
    }
  }
  nextUndo {
    id
    version
    kind
    bowlerId
    frameNumber
    summary
  }
}`) as unknown as TypedDocumentString<WatchLaneSubscription, WatchLaneSubscriptionVariables>;
export const WatchGameDocument = new TypedDocumentString(`
    subscription WatchGame($gameId: ID!) {
  scoreUpdated(gameId: $gameId) {
    game {
      ...LiveSheet
    }
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}
fragment LiveSheet on Game {
  ...Sheet
  createdAt
  tournamentId
  turn {
    id
    thrower {
      id
      name
    }
  }
  bowlers {
    id
    rotation {
      id
      name
      playerId
    }
    thrownBy {
      id
      name
      playerId
    }
    nextThrower {
      id
    }
  }
  nextUndo {
    id
    version
    kind
    bowlerId
    frameNumber
    summary
  }
}`) as unknown as TypedDocumentString<WatchGameSubscription, WatchGameSubscriptionVariables>;
export const WatchMatchGamesDocument = new TypedDocumentString(`
    subscription WatchMatchGames($matchId: ID!) {
  matchUpdated(matchId: $matchId) {
    ...Recap
    sides {
      game {
        ...LiveSheet
        bowlers {
          id
          joinsNextGame
        }
      }
    }
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}
fragment Contest on Result {
  id
  pins
  pinsWithHandicap
  points
}
fragment Recap on Match {
  id
  version
  leagueId
  leagueName
  crossLane
  week
  date
  laneNumber
  status
  gameNumber
  turns {
    id
    laneNumber
    gameId
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  sides {
    id
    teamId
    name
    laneNumber
    hasForfeited
    points
    game {
      id
      status
    }
    series {
      ...Contest
    }
    placeSeries {
      ...Contest
    }
    games {
      id
      number
      gameId
      result {
        ...Contest
      }
      places {
        id
        position
        player {
          id
          name
        }
        average
        isAverageTyped
        isEntered
        handicap
        kind
        result {
          ...Contest
        }
      }
    }
  }
}
fragment LiveSheet on Game {
  ...Sheet
  createdAt
  tournamentId
  turn {
    id
    thrower {
      id
      name
    }
  }
  bowlers {
    id
    rotation {
      id
      name
      playerId
    }
    thrownBy {
      id
      name
      playerId
    }
    nextThrower {
      id
    }
  }
  nextUndo {
    id
    version
    kind
    bowlerId
    frameNumber
    summary
  }
}`) as unknown as TypedDocumentString<WatchMatchGamesSubscription, WatchMatchGamesSubscriptionVariables>;
export const WatchPlayerDocument = new TypedDocumentString(`
    subscription WatchPlayer($playerId: ID!) {
  scoreUpdated(playerId: $playerId) {
    game {
      ...LiveSheet
    }
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}
fragment LiveSheet on Game {
  ...Sheet
  createdAt
  tournamentId
  turn {
    id
    thrower {
      id
      name
    }
  }
  bowlers {
    id
    rotation {
      id
      name
      playerId
    }
    thrownBy {
      id
      name
      playerId
    }
    nextThrower {
      id
    }
  }
  nextUndo {
    id
    version
    kind
    bowlerId
    frameNumber
    summary
  }
}`) as unknown as TypedDocumentString<WatchPlayerSubscription, WatchPlayerSubscriptionVariables>;
export const WatchAllLanesDocument = new TypedDocumentString(`
    subscription WatchAllLanes {
  laneUpdated {
    ...Party
    game {
      id
      matchId
      tournamentId
      ruleset
      status
      turn {
        id
        frameNumber
        bowler {
          id
        }
      }
      bowlers {
        id
        name
        status
        handicap
        scoreWithHandicap
      }
    }
  }
}
    fragment Party on Lane {
  id
  number
  isPractice
  isAbandoned
  gameIds
  visit {
    id
    label
    openedAt
    gameIds
  }
}`) as unknown as TypedDocumentString<WatchAllLanesSubscription, WatchAllLanesSubscriptionVariables>;
export const WatchChangesDocument = new TypedDocumentString(`
    subscription WatchChanges {
  scoreUpdated {
    isSnapshot
    event {
      id
      kind
      frameNumber
      bowlerId
    }
    bowler {
      id
      playerId
    }
  }
}
    `) as unknown as TypedDocumentString<WatchChangesSubscription, WatchChangesSubscriptionVariables>;
export const GetPlayersLeaguesDocument = new TypedDocumentString(`
    query GetPlayersLeagues($playerId: ID!) {
  leagues(playerId: $playerId) {
    id
    name
    teams {
      id
      name
      roster {
        id
        player {
          id
        }
      }
    }
    schedule {
      id
      matchId
      week
      date
      laneNumber
      status
      teamIds
    }
  }
}
    `) as unknown as TypedDocumentString<GetPlayersLeaguesQuery, GetPlayersLeaguesQueryVariables>;
export const GetPlayerOutlineDocument = new TypedDocumentString(`
    query GetPlayerOutline($playerId: ID!) {
  playerStats(playerId: $playerId) {
    id
    games
    average
  }
  games(playerId: $playerId, first: 1) {
    edges {
      node {
        id
        createdAt
      }
    }
  }
  leagues(playerId: $playerId, first: 3) {
    id
    name
  }
}
    `) as unknown as TypedDocumentString<GetPlayerOutlineQuery, GetPlayerOutlineQueryVariables>;
export const GetLanesInUseDocument = new TypedDocumentString(`
    query GetLanesInUse {
  lanes {
    id
    number
  }
}
    `) as unknown as TypedDocumentString<GetLanesInUseQuery, GetLanesInUseQueryVariables>;
export const GetGameOnLaneDocument = new TypedDocumentString(`
    query GetGameOnLane($lane: Int!) {
  lane(number: $lane) {
    id
    game {
      id
    }
  }
}
    `) as unknown as TypedDocumentString<GetGameOnLaneQuery, GetGameOnLaneQueryVariables>;
export const GetMatchLeagueDocument = new TypedDocumentString(`
    query GetMatchLeague($id: ID!) {
  league(id: $id) {
    id
    members {
      id
      teamId
      average
      player {
        id
        name
      }
    }
  }
}
    `) as unknown as TypedDocumentString<GetMatchLeagueQuery, GetMatchLeagueQueryVariables>;
export const GetCentreDocument = new TypedDocumentString(`
    query GetCentre {
  centreName
  laneCount
}
    `) as unknown as TypedDocumentString<GetCentreQuery, GetCentreQueryVariables>;
export const GetTotalsDocument = new TypedDocumentString(`
    query GetTotals($id: ID!) {
  game(id: $id) {
    id
    status
    pastNames {
      id
      bowlerId
      name
    }
    bowlers {
      id
      name
      playerId
      rotation {
        id
      }
      scoreWithHandicap
      scorecard {
        id
        isComplete
      }
    }
  }
}
    `) as unknown as TypedDocumentString<GetTotalsQuery, GetTotalsQueryVariables>;
export const ListGamesDocument = new TypedDocumentString(`
    query ListGames($playerId: ID, $bowlerName: String, $since: DateTimeISO, $until: DateTimeISO, $status: GameStatus, $after: String) {
  games(
    playerId: $playerId
    bowlerName: $bowlerName
    since: $since
    until: $until
    status: $status
    after: $after
    first: 100
  ) {
    edges {
      node {
        id
        matchId
        tournamentId
        laneNumber
        ruleset
        status
        createdAt
        pastNames {
          id
          bowlerId
          name
        }
        bowlers {
          id
          name
          playerId
          strikeAt
          score
          rotation {
            id
            name
            playerId
          }
          thrownBy {
            id
            name
            playerId
          }
          scorecard {
            id
            isComplete
          }
        }
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<ListGamesQuery, ListGamesQueryVariables>;
export const SendBallDocument = new TypedDocumentString(`
    mutation SendBall($gameId: ID!, $bowlerId: ID!, $turn: TurnInput!, $pins: Int, $standing: [Int!], $foul: Boolean! = false, $key: String!) {
  rollBall(
    gameId: $gameId
    bowlerId: $bowlerId
    expectedTurn: $turn
    pins: $pins
    standing: $standing
    foul: $foul
    idempotencyKey: $key
  ) {
    event {
      id
      version
    }
  }
}
    `) as unknown as TypedDocumentString<SendBallMutation, SendBallMutationVariables>;
export const SendUndoDocument = new TypedDocumentString(`
    mutation SendUndo($gameId: ID!, $version: Int!, $key: String!) {
  undo(gameId: $gameId, expectedVersion: $version, idempotencyKey: $key) {
    event {
      id
      version
    }
  }
}
    `) as unknown as TypedDocumentString<SendUndoMutation, SendUndoMutationVariables>;
export const WatchTurnDocument = new TypedDocumentString(`
    subscription WatchTurn($lane: Int!) {
  laneUpdated(number: $lane) {
    id
    turn {
      id
      laneNumber
      gameId
      bowler {
        id
        name
      }
      thrower {
        id
        name
      }
      frameNumber
      ballNumber
      standing
    }
  }
}
    `) as unknown as TypedDocumentString<WatchTurnSubscription, WatchTurnSubscriptionVariables>;
export const GetCallerDocument = new TypedDocumentString(`
    query GetCaller {
  laneCount
  caller {
    isStaff
    token {
      ...Rights
    }
  }
}
    fragment Rights on Token {
  id
  role
  label
  lane
  gameId
  playerId
  endsWithVisit
  expiresAt
}`) as unknown as TypedDocumentString<GetCallerQuery, GetCallerQueryVariables>;
export const GetTokensDocument = new TypedDocumentString(`
    query GetTokens($first: Int! = 200, $playerId: ID, $withPasses: Boolean! = true) {
  tokens(first: $first, playerId: $playerId, withPasses: $withPasses) {
    ...Rights
  }
}
    fragment Rights on Token {
  id
  role
  label
  lane
  gameId
  playerId
  endsWithVisit
  expiresAt
}`) as unknown as TypedDocumentString<GetTokensQuery, GetTokensQueryVariables>;
export const IssueTokenDocument = new TypedDocumentString(`
    mutation IssueToken($role: Role!, $label: String!, $lane: Int, $gameId: ID, $playerId: ID, $validForSeconds: Int, $endsWithVisit: Boolean) {
  issueToken(
    role: $role
    label: $label
    lane: $lane
    gameId: $gameId
    playerId: $playerId
    validForSeconds: $validForSeconds
    endsWithVisit: $endsWithVisit
  ) {
    id
    token
    expiresAt
  }
}
    `) as unknown as TypedDocumentString<IssueTokenMutation, IssueTokenMutationVariables>;
export const RevokeTokenDocument = new TypedDocumentString(`
    mutation RevokeToken($id: ID!) {
  revokeToken(id: $id)
}
    `) as unknown as TypedDocumentString<RevokeTokenMutation, RevokeTokenMutationVariables>;
export const GetPlayerDocument = new TypedDocumentString(`
    query GetPlayer($id: ID!) {
  player(id: $id) {
    id
    name
    isPublic
  }
}
    `) as unknown as TypedDocumentString<GetPlayerQuery, GetPlayerQueryVariables>;
export const FindPlayersDocument = new TypedDocumentString(`
    query FindPlayers($search: String, $first: Int! = 20, $after: ID) {
  players(search: $search, first: $first, after: $after) {
    id
    name
  }
}
    `) as unknown as TypedDocumentString<FindPlayersQuery, FindPlayersQueryVariables>;
export const GetPlayerStatsDocument = new TypedDocumentString(`
    query GetPlayerStats($playerId: ID!, $since: DateTimeISO, $until: DateTimeISO, $leaves: Int! = 20) {
  playerStats(playerId: $playerId, since: $since, until: $until) {
    id
    games
    pins
    average
    highGame
    strikes
    strikeChances
    spares
    spareChances
    leaves(first: $leaves) {
      id
      standing
      isSplit
      attempts
      conversions
    }
  }
}
    `) as unknown as TypedDocumentString<GetPlayerStatsQuery, GetPlayerStatsQueryVariables>;
export const CreatePlayerDocument = new TypedDocumentString(`
    mutation CreatePlayer($name: String!, $key: String) {
  createPlayer(name: $name, idempotencyKey: $key) {
    id
    name
  }
}
    `) as unknown as TypedDocumentString<CreatePlayerMutation, CreatePlayerMutationVariables>;
export const RenamePlayerDocument = new TypedDocumentString(`
    mutation RenamePlayer($playerId: ID!, $name: String!, $key: String) {
  renamePlayer(playerId: $playerId, name: $name, idempotencyKey: $key) {
    id
    name
  }
}
    `) as unknown as TypedDocumentString<RenamePlayerMutation, RenamePlayerMutationVariables>;
export const EraseBowlerDocument = new TypedDocumentString(`
    mutation EraseBowler($gameId: ID!, $bowlerId: ID!, $key: String) {
  eraseBowler(gameId: $gameId, bowlerId: $bowlerId, idempotencyKey: $key) {
    ...Update
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}
fragment News on ScoreUpdate {
  isSnapshot
  event {
    id
    version
    kind
    summary
  }
  bowler {
    id
    name
    score
    scorecard {
      id
      stats {
        id
        strikeStreak
      }
    }
  }
  ball {
    id
    isStrike
    isSpare
  }
}
fragment Update on ScoreUpdate {
  ...News
  game {
    ...Sheet
  }
  lane {
    id
    number
    game {
      id
    }
  }
}`) as unknown as TypedDocumentString<EraseBowlerMutation, EraseBowlerMutationVariables>;
export const ErasePlayerDocument = new TypedDocumentString(`
    mutation ErasePlayer($playerId: ID!) {
  erasePlayer(playerId: $playerId)
}
    `) as unknown as TypedDocumentString<ErasePlayerMutation, ErasePlayerMutationVariables>;
export const ClaimBowlerDocument = new TypedDocumentString(`
    mutation ClaimBowler($gameId: ID!, $bowlerId: ID!, $pass: String, $ticket: String, $key: String) {
  claimBowler(
    gameId: $gameId
    bowlerId: $bowlerId
    pass: $pass
    ticket: $ticket
    idempotencyKey: $key
  ) {
    player {
      id
      name
      isPublic
    }
    pass {
      id
      token
      expiresAt
    }
  }
}
    `) as unknown as TypedDocumentString<ClaimBowlerMutation, ClaimBowlerMutationVariables>;
export const OfferClaimDocument = new TypedDocumentString(`
    mutation OfferClaim($gameId: ID!, $bowlerId: ID!) {
  offerClaim(gameId: $gameId, bowlerId: $bowlerId)
}
    `) as unknown as TypedDocumentString<OfferClaimMutation, OfferClaimMutationVariables>;
export const SetPlayerPublicDocument = new TypedDocumentString(`
    mutation SetPlayerPublic($playerId: ID!, $isPublic: Boolean!) {
  setPlayerPublic(playerId: $playerId, isPublic: $isPublic) {
    id
    isPublic
  }
}
    `) as unknown as TypedDocumentString<SetPlayerPublicMutation, SetPlayerPublicMutationVariables>;
export const MergePlayersDocument = new TypedDocumentString(`
    mutation MergePlayers($playerId: ID!, $intoPlayerId: ID!, $key: String) {
  mergePlayers(
    playerId: $playerId
    intoPlayerId: $intoPlayerId
    idempotencyKey: $key
  ) {
    id
    name
  }
}
    `) as unknown as TypedDocumentString<MergePlayersMutation, MergePlayersMutationVariables>;
export const GetGameDocument = new TypedDocumentString(`
    query GetGame($id: ID!) {
  game(id: $id) {
    ...Sheet
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<GetGameQuery, GetGameQueryVariables>;
export const GetHistoryDocument = new TypedDocumentString(`
    query GetHistory($id: ID!, $afterVersion: Int! = 0, $first: Int! = 500) {
  game(id: $id) {
    id
    history(afterVersion: $afterVersion, first: $first) {
      ...Event
    }
  }
}
    fragment Event on GameEvent {
  id
  version
  kind
  at
  actor
  bowlerId
  frameNumber
  before
  after
  summary
}`) as unknown as TypedDocumentString<GetHistoryQuery, GetHistoryQueryVariables>;
export const GetLaneDocument = new TypedDocumentString(`
    query GetLane($number: Int!) {
  lane(number: $number) {
    id
    number
    game {
      ...Sheet
    }
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<GetLaneQuery, GetLaneQueryVariables>;
export const GetLanesDocument = new TypedDocumentString(`
    query GetLanes {
  lanes {
    id
    number
    game {
      ...Sheet
    }
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<GetLanesQuery, GetLanesQueryVariables>;
export const GetGamesDocument = new TypedDocumentString(`
    query GetGames($lane: Int, $status: GameStatus, $bowlerName: String, $playerId: ID, $since: DateTimeISO, $until: DateTimeISO, $first: Int! = 20, $after: String) {
  games(
    lane: $lane
    status: $status
    bowlerName: $bowlerName
    playerId: $playerId
    since: $since
    until: $until
    first: $first
    after: $after
  ) {
    edges {
      cursor
      node {
        id
        version
        laneNumber
        status
        createdAt
      }
    }
    pageInfo {
      hasNextPage
      hasPreviousPage
      startCursor
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<GetGamesQuery, GetGamesQueryVariables>;
export const GetHighScoresDocument = new TypedDocumentString(`
    query GetHighScores($ruleset: Ruleset! = STANDARD, $since: DateTimeISO, $first: Int! = 10) {
  highScores(ruleset: $ruleset, since: $since, first: $first) {
    game {
      id
      laneNumber
    }
    bowler {
      id
      name
      score
    }
  }
}
    `) as unknown as TypedDocumentString<GetHighScoresQuery, GetHighScoresQueryVariables>;
export const ScoreSheetDocument = new TypedDocumentString(`
    query ScoreSheet($frames: [[Int!]!], $balls: [Int!], $notation: String, $ruleset: Ruleset! = STANDARD, $strikeAt: Int, $layout: SheetLayout) {
  scoreSheet(
    layout: $layout
    strikeAt: $strikeAt
    frames: $frames
    balls: $balls
    notation: $notation
    ruleset: $ruleset
  ) {
    id
    score
    maxPossible
    isComplete
    runningTotals
    notation
    stats {
      id
      strikes
      spares
      openFrames
      splits
      splitsConverted
      fouls
      strikeStreak
      firstBallAverage
    }
  }
}
    `) as unknown as TypedDocumentString<ScoreSheetQuery, ScoreSheetQueryVariables>;
export const WatchScoresDocument = new TypedDocumentString(`
    subscription WatchScores($gameId: ID, $lane: Int) {
  scoreUpdated(gameId: $gameId, lane: $lane) {
    ...Update
  }
}
    fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}
fragment News on ScoreUpdate {
  isSnapshot
  event {
    id
    version
    kind
    summary
  }
  bowler {
    id
    name
    score
    scorecard {
      id
      stats {
        id
        strikeStreak
      }
    }
  }
  ball {
    id
    isStrike
    isSpare
  }
}
fragment Update on ScoreUpdate {
  ...News
  game {
    ...Sheet
  }
  lane {
    id
    number
    game {
      id
    }
  }
}`) as unknown as TypedDocumentString<WatchScoresSubscription, WatchScoresSubscriptionVariables>;
export const CreateTournamentDocument = new TypedDocumentString(`
    mutation CreateTournament($name: String!, $isPublic: Boolean, $rules: TournamentRulesInput, $stages: [StageInput!]!, $entries: [EntryInput!]!, $key: String) {
  createTournament(
    name: $name
    isPublic: $isPublic
    rules: $rules
    stages: $stages
    entries: $entries
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<CreateTournamentMutation, CreateTournamentMutationVariables>;
export const UpdateTournamentDocument = new TypedDocumentString(`
    mutation UpdateTournament($tournamentId: ID!, $name: String, $isPublic: Boolean, $rules: TournamentRulesInput, $stages: [StageInput!], $key: String) {
  updateTournament(
    tournamentId: $tournamentId
    name: $name
    isPublic: $isPublic
    rules: $rules
    stages: $stages
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<UpdateTournamentMutation, UpdateTournamentMutationVariables>;
export const DeleteTournamentDocument = new TypedDocumentString(`
    mutation DeleteTournament($tournamentId: ID!) {
  deleteTournament(tournamentId: $tournamentId)
}
    `) as unknown as TypedDocumentString<DeleteTournamentMutation, DeleteTournamentMutationVariables>;
export const SaveEntryDocument = new TypedDocumentString(`
    mutation SaveEntry($tournamentId: ID!, $entryId: ID, $entry: EntryInput, $isWithdrawn: Boolean, $key: String) {
  saveEntry(
    tournamentId: $tournamentId
    entryId: $entryId
    entry: $entry
    isWithdrawn: $isWithdrawn
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<SaveEntryMutation, SaveEntryMutationVariables>;
export const RemoveEntryDocument = new TypedDocumentString(`
    mutation RemoveEntry($tournamentId: ID!, $entryId: ID!, $key: String) {
  removeEntry(
    tournamentId: $tournamentId
    entryId: $entryId
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<RemoveEntryMutation, RemoveEntryMutationVariables>;
export const AssignLanesDocument = new TypedDocumentString(`
    mutation AssignLanes($tournamentId: ID!, $stage: Int!, $firstLane: Int!, $lastLane: Int!, $skipLanes: [Int!], $entryIds: [ID!], $movePairs: Int! = 1, $key: String) {
  assignLanes(
    tournamentId: $tournamentId
    stage: $stage
    firstLane: $firstLane
    lastLane: $lastLane
    skipLanes: $skipLanes
    entryIds: $entryIds
    movePairs: $movePairs
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<AssignLanesMutation, AssignLanesMutationVariables>;
export const StartStageGamesDocument = new TypedDocumentString(`
    mutation StartStageGames($tournamentId: ID!, $stage: Int!, $lane: Int, $key: String) {
  startStageGames(
    tournamentId: $tournamentId
    stage: $stage
    lane: $lane
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<StartStageGamesMutation, StartStageGamesMutationVariables>;
export const EnterStageScoresDocument = new TypedDocumentString(`
    mutation EnterStageScores($tournamentId: ID!, $stage: Int!, $scores: [StageScoreInput!]!, $key: String) {
  enterStageScores(
    tournamentId: $tournamentId
    stage: $stage
    scores: $scores
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<EnterStageScoresMutation, EnterStageScoresMutationVariables>;
export const BreakTieDocument = new TypedDocumentString(`
    mutation BreakTie($tournamentId: ID!, $stage: Int!, $duel: Int, $entryIds: [ID!]!, $key: String) {
  breakTie(
    tournamentId: $tournamentId
    stage: $stage
    duel: $duel
    entryIds: $entryIds
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<BreakTieMutation, BreakTieMutationVariables>;
export const ResetStageDocument = new TypedDocumentString(`
    mutation ResetStage($tournamentId: ID!, $stage: Int!, $duel: Int, $key: String) {
  resetStage(
    tournamentId: $tournamentId
    stage: $stage
    duel: $duel
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<ResetStageMutation, ResetStageMutationVariables>;
export const WatchTournamentDocument = new TypedDocumentString(`
    subscription WatchTournament($tournamentId: ID!) {
  tournamentUpdated(tournamentId: $tournamentId) {
    ...Board
  }
}
    fragment StageOutline on Stage {
  id
  number
  name
  kind
  games
  entrants
  carriesPins
  isBestOf
  isBaker
  status
  pairs
  squads {
    id
    number
    pairs
    movePairs
  }
  isFieldOutdated
}
fragment Board on Tournament {
  id
  version
  name
  isPublic
  rules {
    teamSize
    handicapPercent
    handicapBasis
    handicapMax
    ruleset
    crossLane
  }
  stages {
    ...StageOutline
    tiedAtCut {
      id
      name
    }
    leaderboard {
      id
      rank
      entry {
        id
        name
        isWithdrawn
      }
      squad
      scores
      games
      pinsWithHandicap
      overUnder
      toCut
      isAboveCut
      hasWithdrawn
      liveScore
      laneNumber
    }
    duels {
      id
      number
      round
      follows
      status
      winnerId
      isTied
      isOverturned
      laneNumber
      sides {
        id
        seed
        entry {
          id
          name
          isWithdrawn
        }
        scores
        pinsWithHandicap
        gamesWon
        hasWithdrawn
        liveWithHandicap
      }
    }
  }
  placings {
    id
    rank
    entry {
      id
      name
    }
  }
}`) as unknown as TypedDocumentString<WatchTournamentSubscription, WatchTournamentSubscriptionVariables>;
export const GetTournamentDocument = new TypedDocumentString(`
    query GetTournament($id: ID!) {
  tournament(id: $id) {
    ...Board
  }
}
    fragment StageOutline on Stage {
  id
  number
  name
  kind
  games
  entrants
  carriesPins
  isBestOf
  isBaker
  status
  pairs
  squads {
    id
    number
    pairs
    movePairs
  }
  isFieldOutdated
}
fragment Board on Tournament {
  id
  version
  name
  isPublic
  rules {
    teamSize
    handicapPercent
    handicapBasis
    handicapMax
    ruleset
    crossLane
  }
  stages {
    ...StageOutline
    tiedAtCut {
      id
      name
    }
    leaderboard {
      id
      rank
      entry {
        id
        name
        isWithdrawn
      }
      squad
      scores
      games
      pinsWithHandicap
      overUnder
      toCut
      isAboveCut
      hasWithdrawn
      liveScore
      laneNumber
    }
    duels {
      id
      number
      round
      follows
      status
      winnerId
      isTied
      isOverturned
      laneNumber
      sides {
        id
        seed
        entry {
          id
          name
          isWithdrawn
        }
        scores
        pinsWithHandicap
        gamesWon
        hasWithdrawn
        liveWithHandicap
      }
    }
  }
  placings {
    id
    rank
    entry {
      id
      name
    }
  }
}`) as unknown as TypedDocumentString<GetTournamentQuery, GetTournamentQueryVariables>;
export const GetEntriesDocument = new TypedDocumentString(`
    query GetEntries($id: ID!) {
  tournament(id: $id) {
    id
    entries {
      ...Entrant
    }
  }
}
    fragment Entrant on Entry {
  id
  name
  hasOwnName
  isWithdrawn
  members {
    id
    average
    handicap
    player {
      id
      name
    }
  }
}`) as unknown as TypedDocumentString<GetEntriesQuery, GetEntriesQueryVariables>;
export const GetStageCardsDocument = new TypedDocumentString(`
    query GetStageCards($id: ID!, $stage: Int!) {
  tournament(id: $id) {
    id
    stages(number: $stage) {
      id
      leaderboard {
        id
        pins
        lanes
        gameId
        cardScores
        bowledBy
      }
      duels {
        id
        sides {
          id
          gameId
          cardScores
          bowledBy
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<GetStageCardsQuery, GetStageCardsQueryVariables>;
export const FindTournamentsDocument = new TypedDocumentString(`
    query FindTournaments($search: String, $playerId: ID, $first: Int! = 20, $after: ID) {
  tournaments(search: $search, playerId: $playerId, first: $first, after: $after) {
    id
    name
    isPublic
  }
}
    `) as unknown as TypedDocumentString<FindTournamentsQuery, FindTournamentsQueryVariables>;
export const WatchStandingsDocument = new TypedDocumentString(`
    subscription WatchStandings($gameId: ID!) {
  standingsUpdated(gameId: $gameId) {
    id
    tournamentId
    tournamentName
    stage
    stageName
    gameNumber
    games
    isBestOf
    crossLane
    hasMoreOnPair
    entries {
      id
      name
      gameId
      bowlerIds
      enteredScores
      pinsSoFar
      rank
      overUnder
      toCut
      seed
      gamesWon
      hasWon
      isTied
      hasWithdrawn
      nextLane
      nextStageName
    }
  }
}
    `) as unknown as TypedDocumentString<WatchStandingsSubscription, WatchStandingsSubscriptionVariables>;
export const GetPartyDocument = new TypedDocumentString(`
    query GetParty($lane: Int!) {
  lane(number: $lane) {
    ...Party
  }
}
    fragment Party on Lane {
  id
  number
  isPractice
  isAbandoned
  gameIds
  visit {
    id
    label
    openedAt
    gameIds
  }
}`) as unknown as TypedDocumentString<GetPartyQuery, GetPartyQueryVariables>;
export const WatchPartyDocument = new TypedDocumentString(`
    subscription WatchParty($lane: Int!) {
  laneUpdated(number: $lane) {
    ...Party
  }
}
    fragment Party on Lane {
  id
  number
  isPractice
  isAbandoned
  gameIds
  visit {
    id
    label
    openedAt
    gameIds
  }
}`) as unknown as TypedDocumentString<WatchPartySubscription, WatchPartySubscriptionVariables>;
export const OpenLaneDocument = new TypedDocumentString(`
    mutation OpenLane($lane: Int!, $label: String, $key: String) {
  openLane(lane: $lane, label: $label, idempotencyKey: $key) {
    ...Party
  }
}
    fragment Party on Lane {
  id
  number
  isPractice
  isAbandoned
  gameIds
  visit {
    id
    label
    openedAt
    gameIds
  }
}`) as unknown as TypedDocumentString<OpenLaneMutation, OpenLaneMutationVariables>;
export const MoveVisitDocument = new TypedDocumentString(`
    mutation MoveVisit($fromLane: Int!, $toLane: Int!, $key: String) {
  moveVisit(fromLane: $fromLane, toLane: $toLane, idempotencyKey: $key) {
    ...Party
  }
}
    fragment Party on Lane {
  id
  number
  isPractice
  isAbandoned
  gameIds
  visit {
    id
    label
    openedAt
    gameIds
  }
}`) as unknown as TypedDocumentString<MoveVisitMutation, MoveVisitMutationVariables>;
export const SetPracticeDocument = new TypedDocumentString(`
    mutation SetPractice($lane: Int!, $isPractice: Boolean!) {
  setPractice(lane: $lane, isPractice: $isPractice) {
    ...Party
  }
}
    fragment Party on Lane {
  id
  number
  isPractice
  isAbandoned
  gameIds
  visit {
    id
    label
    openedAt
    gameIds
  }
}`) as unknown as TypedDocumentString<SetPracticeMutation, SetPracticeMutationVariables>;
export const TheLatestTournamentDocument = new TypedDocumentString(`
    query TheLatestTournament {
  tournaments(first: 1) {
    id
    name
    stages {
      name
      leaderboard {
        rank
        entry {
          name
        }
        games
        overUnder
        toCut
        liveScore
      }
      duels {
        sides {
          entry {
            name
          }
          scores
          liveScore
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<TheLatestTournamentQuery, TheLatestTournamentQueryVariables>;
export const RollDocument = new TypedDocumentString(`
    mutation Roll {
  rollBall(lane: 12, pins: 5) {
    event {
      summary
    }
    game {
      bowlers {
        name
        score
        scorecard {
          notation
          runningTotals
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<RollMutation, RollMutationVariables>;
export const ScoreASheetDocument = new TypedDocumentString(`
    query ScoreASheet($sheet: String = "52 81 6/ X -5 26 81 53 61 X26") {
  standard: scoreSheet(notation: $sheet) {
    score
    runningTotals
  }
  noSpareBonus: scoreSheet(notation: $sheet, ruleset: NO_SPARE_BONUS) {
    score
    runningTotals
  }
}
    `) as unknown as TypedDocumentString<ScoreASheetQuery, ScoreASheetQueryVariables>;
export const StartAGameDocument = new TypedDocumentString(`
    mutation StartAGame {
  createGame(lane: 12, bowlers: [{name: "Left"}, {name: "Right"}]) {
    game {
      id
      status
      turn {
        bowler {
          name
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<StartAGameMutation, StartAGameMutationVariables>;
export const WatchAMatchDocument = new TypedDocumentString(`
    subscription WatchAMatch {
  laneUpdated(number: 1) {
    number
    turn {
      bowler {
        name
      }
      frameNumber
    }
    game {
      matchId
      scoreWithHandicap
      bowlers {
        name
        score
        handicap
      }
    }
  }
}
    `) as unknown as TypedDocumentString<WatchAMatchSubscription, WatchAMatchSubscriptionVariables>;
export const WatchItDocument = new TypedDocumentString(`
    subscription WatchIt {
  scoreUpdated(lane: 12) {
    isSnapshot
    event {
      summary
    }
    lane {
      game {
        bowlers {
          name
          score
          scorecard {
            notation
          }
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<WatchItSubscription, WatchItSubscriptionVariables>;