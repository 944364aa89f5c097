import type * as Types from '../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type LeagueMemberFragment = { id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } };

export type LineFragment = { id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } };

export type SeasonFragment = { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Types.Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: Types.HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> };

export type ContestFragment = { id: string, pins: number, pinsWithHandicap: number, points?: number | null };

export type RecapFragment = { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, lineupVersion: number, points: number, game?: { id: string, status: Types.GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: Types.PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> };

export type SensingFragment = { id: string, number: number, outOfOrder?: string | null, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, lastBall?: { id: string, gameId: string, frameNumber: number, bowlerId: string, name: string, ball: { id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, speedKmh?: number | null } } | null };

export type ResetPinsMutationVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type ResetPinsMutation = { resetPins: { id: string, pinResets: number } };

export type AtTheLaneFragment = { id: string, lane: { id: string, number: number, outOfOrder?: string | null, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, game?: { id: string } | null, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string>, minutes?: number | null, games?: number | null, endsAt?: string | null, gamesLeft?: number | null } | null, call?: { id: string, reason: Types.CallReason, since: string } | null }, latest?: { game: { id: string, laneNumber?: number | null, status: Types.GameStatus } } | null };

export type SaveMemberMutationVariables = Types.Exact<{
  leagueId: Types.Scalars['ID']['input'];
  member: Types.MemberInput;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type SaveMemberMutation = { saveMember: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Types.Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: Types.HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type RescheduleMutationVariables = Types.Exact<{
  leagueId: Types.Scalars['ID']['input'];
  week: Types.Scalars['Int']['input'];
  matchId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  date: Types.Scalars['Date']['input'];
  andLater?: Types.Scalars['Boolean']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type RescheduleMutation = { reschedule: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Types.Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: Types.HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type StartMatchMutationVariables = Types.Exact<{
  matchId: Types.Scalars['ID']['input'];
  teamId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type StartMatchMutation = { startMatch: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, lineupVersion: number, points: number, game?: { id: string, status: Types.GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: Types.PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> } };

export type SetLineupMutationVariables = Types.Exact<{
  matchId: Types.Scalars['ID']['input'];
  teamId: Types.Scalars['ID']['input'];
  places: Array<Types.PlaceInput> | Types.PlaceInput;
  fromGame?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  others?: Types.InputMaybe<Array<Types.PlaceInput> | Types.PlaceInput>;
  refigure?: Types.InputMaybe<Types.Scalars['Boolean']['input']>;
  version?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type SetLineupMutation = { setLineup: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, lineupVersion: number, points: number, game?: { id: string, status: Types.GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: Types.PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> } };

export type MoveMatchMutationVariables = Types.Exact<{
  matchId: Types.Scalars['ID']['input'];
  lane: Types.Scalars['Int']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type MoveMatchMutation = { moveMatch: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, lineupVersion: number, points: number, game?: { id: string, status: Types.GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: Types.PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> } };

export type CreateGameMutationVariables = Types.Exact<{
  bowlers?: Types.InputMaybe<Array<Types.BowlerInput> | Types.BowlerInput>;
  lane?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  ruleset?: Types.Ruleset;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type CreateGameMutation = { createGame: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: Types.GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type UpdateBowlerMutationVariables = Types.Exact<{
  gameId: Types.Scalars['ID']['input'];
  bowlerId: Types.Scalars['ID']['input'];
  name?: Types.InputMaybe<Types.Scalars['String']['input']>;
  handicap?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  status?: Types.InputMaybe<Types.BowlerStatus>;
  playerId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  position?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  unlink?: Types.InputMaybe<Types.Scalars['Boolean']['input']>;
  strikeAt?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  rotation?: Types.InputMaybe<Array<Types.ThrowerInput> | Types.ThrowerInput>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
  version?: Types.InputMaybe<Types.Scalars['Int']['input']>;
}>;


export type UpdateBowlerMutation = { updateBowler: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: Types.GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type MoveGameMutationVariables = Types.Exact<{
  gameId: Types.Scalars['ID']['input'];
  lane: Types.Scalars['Int']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
  version?: Types.InputMaybe<Types.Scalars['Int']['input']>;
}>;


export type MoveGameMutation = { moveGame: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: Types.GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type StopGameMutationVariables = Types.Exact<{
  gameId: Types.Scalars['ID']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
  version?: Types.InputMaybe<Types.Scalars['Int']['input']>;
}>;


export type StopGameMutation = { stopGame: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: Types.GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type GetGameOnLaneQueryVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
}>;


export type GetGameOnLaneQuery = { lane: { id: string, game?: { id: string } | null } };

export type GetMatchLeagueQueryVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
}>;


export type GetMatchLeagueQuery = { league?: { id: string, members: Array<{ id: string, teamId?: string | null, average?: number | null, player: { id: string, name: string } }> } | null };

export type GetTotalsQueryVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
}>;


export type GetTotalsQuery = { game?: { id: string, status: Types.GameStatus, pastNames: Array<{ id: string, bowlerId: string, name: string }>, bowlers: Array<{ id: string, name: string, playerId?: string | null, scoreWithHandicap: number, rotation?: Array<{ id: string }> | null, scorecard: { id: string, isComplete: boolean } }> } | null };

export type ListGamesQueryVariables = Types.Exact<{
  playerId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  bowlerName?: Types.InputMaybe<Types.Scalars['String']['input']>;
  since?: Types.InputMaybe<Types.Scalars['DateTimeISO']['input']>;
  until?: Types.InputMaybe<Types.Scalars['DateTimeISO']['input']>;
  status?: Types.InputMaybe<Types.GameStatus>;
  after?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type ListGamesQuery = { games: { edges: Array<{ node: { id: string, matchId?: string | null, tournamentId?: string | null, laneNumber?: number | null, ruleset: Types.Ruleset, status: Types.GameStatus, createdAt: string, pastNames: Array<{ id: string, bowlerId: string, name: string }>, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, score: number, rotation?: Array<{ id: string, name: string, playerId?: string | null }> | null, thrownBy?: Array<{ id: string, name: string, playerId?: string | null }> | null, scorecard: { id: string, isComplete: boolean } }> } }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type FindPlayersQueryVariables = Types.Exact<{
  search?: Types.InputMaybe<Types.Scalars['String']['input']>;
  first?: Types.Scalars['Int']['input'];
  after?: Types.InputMaybe<Types.Scalars['ID']['input']>;
}>;


export type FindPlayersQuery = { players: Array<{ id: string, name: string }> };

export type CreatePlayerMutationVariables = Types.Exact<{
  name: Types.Scalars['String']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type CreatePlayerMutation = { createPlayer: { id: string, name: string } };

export type EraseBowlerMutationVariables = Types.Exact<{
  gameId: Types.Scalars['ID']['input'];
  bowlerId: Types.Scalars['ID']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type EraseBowlerMutation = { eraseBowler: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: Types.GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type GetHighScoresQueryVariables = Types.Exact<{
  ruleset?: Types.Ruleset;
  since?: Types.InputMaybe<Types.Scalars['DateTimeISO']['input']>;
  first?: Types.Scalars['Int']['input'];
}>;


export type GetHighScoresQuery = { highScores: Array<{ game: { id: string, laneNumber?: number | null }, bowler: { id: string, name: string, score: number } }> };

export type GetPartyQueryVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
}>;


export type GetPartyQuery = { lane: { id: string, number: number, outOfOrder?: string | null, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string>, minutes?: number | null, games?: number | null, endsAt?: string | null, gamesLeft?: number | null } | null, call?: { id: string, reason: Types.CallReason, since: string } | null } };

export type SetPracticeMutationVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
  isPractice: Types.Scalars['Boolean']['input'];
}>;


export type SetPracticeMutation = { setPractice: { id: string, number: number, outOfOrder?: string | null, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string>, minutes?: number | null, games?: number | null, endsAt?: string | null, gamesLeft?: number | null } | null, call?: { id: string, reason: Types.CallReason, since: string } | null } };

export type CallDeskMutationVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
  reason: Types.CallReason;
}>;


export type CallDeskMutation = { callDesk: { id: string, number: number, outOfOrder?: string | null, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string>, minutes?: number | null, games?: number | null, endsAt?: string | null, gamesLeft?: number | null } | null, call?: { id: string, reason: Types.CallReason, since: string } | null } };

export type EndCallMutationVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
}>;


export type EndCallMutation = { endCall: { id: string, number: number, outOfOrder?: string | null, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string>, minutes?: number | null, games?: number | null, endsAt?: string | null, gamesLeft?: number | null } | null, call?: { id: string, reason: Types.CallReason, since: string } | null } };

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
    lineupVersion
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
export const SensingFragmentDoc = new TypedDocumentString(`
    fragment Sensing on Lane {
  id
  number
  outOfOrder
  equipment {
    id
    status
    fault
  }
  lastBall {
    id
    gameId
    frameNumber
    bowlerId
    name
    ball {
      id
      pins
      mark
      standing
      isSplit
      speedKmh
    }
  }
}
    `, {"fragmentName":"Sensing"}) as unknown as TypedDocumentString<SensingFragment, unknown>;
export const AtTheLaneFragmentDoc = new TypedDocumentString(`
    fragment AtTheLane on Pair {
  id
  lane {
    ...Party
    game {
      id
    }
  }
  latest {
    game {
      id
      laneNumber
      status
    }
  }
}
    fragment Party on Lane {
  id
  number
  outOfOrder
  equipment {
    id
    status
    fault
  }
  isPractice
  isAbandoned
  gameIds
  visit {
    id
    label
    openedAt
    gameIds
    minutes
    games
    endsAt
    gamesLeft
  }
  call {
    id
    reason
    since
  }
}`, {"fragmentName":"AtTheLane"}) as unknown as TypedDocumentString<AtTheLaneFragment, unknown>;
export const ResetPinsDocument = new TypedDocumentString(`
    mutation ResetPins($lane: Int!, $key: String) {
  resetPins(lane: $lane, idempotencyKey: $key) {
    id
    pinResets
  }
}
    `) as unknown as TypedDocumentString<ResetPinsMutation, ResetPinsMutationVariables>;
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
    lineupVersion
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
    mutation SetLineup($matchId: ID!, $teamId: ID!, $places: [PlaceInput!]!, $fromGame: Int, $others: [PlaceInput!], $refigure: Boolean, $version: Int, $key: String) {
  setLineup(
    matchId: $matchId
    teamId: $teamId
    places: $places
    fromGame: $fromGame
    others: $others
    refigure: $refigure
    expectedVersion: $version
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
    lineupVersion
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
    lineupVersion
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
    fragment Update on ScoreUpdate {
  ...LatestBall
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
fragment LatestBall on ScoreUpdate {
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
}`) as unknown as TypedDocumentString<CreateGameMutation, CreateGameMutationVariables>;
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
    fragment Update on ScoreUpdate {
  ...LatestBall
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
fragment LatestBall on ScoreUpdate {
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
}`) as unknown as TypedDocumentString<UpdateBowlerMutation, UpdateBowlerMutationVariables>;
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
    fragment Update on ScoreUpdate {
  ...LatestBall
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
fragment LatestBall on ScoreUpdate {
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
}`) as unknown as TypedDocumentString<MoveGameMutation, MoveGameMutationVariables>;
export const StopGameDocument = new TypedDocumentString(`
    mutation StopGame($gameId: ID!, $key: String, $version: Int) {
  stopGame(gameId: $gameId, idempotencyKey: $key, expectedVersion: $version) {
    ...Update
  }
}
    fragment Update on ScoreUpdate {
  ...LatestBall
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
fragment LatestBall on ScoreUpdate {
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
}`) as unknown as TypedDocumentString<StopGameMutation, StopGameMutationVariables>;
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
export const FindPlayersDocument = new TypedDocumentString(`
    query FindPlayers($search: String, $first: Int! = 20, $after: ID) {
  players(search: $search, first: $first, after: $after) {
    id
    name
  }
}
    `) as unknown as TypedDocumentString<FindPlayersQuery, FindPlayersQueryVariables>;
export const CreatePlayerDocument = new TypedDocumentString(`
    mutation CreatePlayer($name: String!, $key: String) {
  createPlayer(name: $name, idempotencyKey: $key) {
    id
    name
  }
}
    `) as unknown as TypedDocumentString<CreatePlayerMutation, CreatePlayerMutationVariables>;
export const EraseBowlerDocument = new TypedDocumentString(`
    mutation EraseBowler($gameId: ID!, $bowlerId: ID!, $key: String) {
  eraseBowler(gameId: $gameId, bowlerId: $bowlerId, idempotencyKey: $key) {
    ...Update
  }
}
    fragment Update on ScoreUpdate {
  ...LatestBall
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
fragment LatestBall on ScoreUpdate {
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
}`) as unknown as TypedDocumentString<EraseBowlerMutation, EraseBowlerMutationVariables>;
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
export const GetPartyDocument = new TypedDocumentString(`
    query GetParty($lane: Int!) {
  lane(number: $lane) {
    ...Party
  }
}
    fragment Party on Lane {
  id
  number
  outOfOrder
  equipment {
    id
    status
    fault
  }
  isPractice
  isAbandoned
  gameIds
  visit {
    id
    label
    openedAt
    gameIds
    minutes
    games
    endsAt
    gamesLeft
  }
  call {
    id
    reason
    since
  }
}`) as unknown as TypedDocumentString<GetPartyQuery, GetPartyQueryVariables>;
export const SetPracticeDocument = new TypedDocumentString(`
    mutation SetPractice($lane: Int!, $isPractice: Boolean!) {
  setPractice(lane: $lane, isPractice: $isPractice) {
    ...Party
  }
}
    fragment Party on Lane {
  id
  number
  outOfOrder
  equipment {
    id
    status
    fault
  }
  isPractice
  isAbandoned
  gameIds
  visit {
    id
    label
    openedAt
    gameIds
    minutes
    games
    endsAt
    gamesLeft
  }
  call {
    id
    reason
    since
  }
}`) as unknown as TypedDocumentString<SetPracticeMutation, SetPracticeMutationVariables>;
export const CallDeskDocument = new TypedDocumentString(`
    mutation CallDesk($lane: Int!, $reason: CallReason!) {
  callDesk(lane: $lane, reason: $reason) {
    ...Party
  }
}
    fragment Party on Lane {
  id
  number
  outOfOrder
  equipment {
    id
    status
    fault
  }
  isPractice
  isAbandoned
  gameIds
  visit {
    id
    label
    openedAt
    gameIds
    minutes
    games
    endsAt
    gamesLeft
  }
  call {
    id
    reason
    since
  }
}`) as unknown as TypedDocumentString<CallDeskMutation, CallDeskMutationVariables>;
export const EndCallDocument = new TypedDocumentString(`
    mutation EndCall($lane: Int!) {
  endCall(lane: $lane) {
    ...Party
  }
}
    fragment Party on Lane {
  id
  number
  outOfOrder
  equipment {
    id
    status
    fault
  }
  isPractice
  isAbandoned
  gameIds
  visit {
    id
    label
    openedAt
    gameIds
    minutes
    games
    endsAt
    gamesLeft
  }
  call {
    id
    reason
    since
  }
}`) as unknown as TypedDocumentString<EndCallMutation, EndCallMutationVariables>;