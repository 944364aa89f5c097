import type * as Types from '../../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type HighsFragment = { id: string, isTeams: boolean, isSeries: boolean, hasHandicap: boolean, sinceWeek?: number | null, highs: Array<{ id: string, name: string, pins: number }> };

export type StandingSheetFragment = { id: string, week?: number | null, nextWeek?: number | null, weeksHeld: number, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }>, lines: Array<{ id: string, scores: Array<number>, member: { id: string, teamId?: string | null, priorGames: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, isEstablished: boolean, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } } }>, weekHighs: Array<{ id: string, isTeams: boolean, isSeries: boolean, hasHandicap: boolean, sinceWeek?: number | null, highs: Array<{ id: string, name: string, pins: number }> }>, seasonHighs: Array<{ id: string, isTeams: boolean, isSeries: boolean, hasHandicap: boolean, sinceWeek?: number | null, highs: Array<{ id: string, name: string, pins: number }> }> };

export type GetStandingsQueryVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
  fromWeek?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  toWeek?: Types.InputMaybe<Types.Scalars['Int']['input']>;
}>;


export type GetStandingsQuery = { league?: { id: string, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } | null };

export type GetSheetQueryVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
  week?: Types.InputMaybe<Types.Scalars['Int']['input']>;
}>;


export type GetSheetQuery = { league?: { id: string, sheet: { id: string, week?: number | null, nextWeek?: number | null, weeksHeld: number, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }>, lines: Array<{ id: string, scores: Array<number>, member: { id: string, teamId?: string | null, priorGames: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, isEstablished: boolean, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } } }>, weekHighs: Array<{ id: string, isTeams: boolean, isSeries: boolean, hasHandicap: boolean, sinceWeek?: number | null, highs: Array<{ id: string, name: string, pins: number }> }>, seasonHighs: Array<{ id: string, isTeams: boolean, isSeries: boolean, hasHandicap: boolean, sinceWeek?: number | null, highs: Array<{ id: string, name: string, pins: number }> }> } } | null };

export type WatchLeagueSubscriptionVariables = Types.Exact<{
  leagueId: Types.Scalars['ID']['input'];
}>;


export type WatchLeagueSubscription = { leagueUpdated: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Types.Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: Types.HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type UpdateLeagueMutationVariables = Types.Exact<{
  isPublic?: Types.InputMaybe<Types.Scalars['Boolean']['input']>;
  leagueId: Types.Scalars['ID']['input'];
  name?: Types.InputMaybe<Types.Scalars['String']['input']>;
  firstLane?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  version?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  rules?: Types.InputMaybe<Types.LeagueRulesInput>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type UpdateLeagueMutation = { updateLeague: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Types.Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: Types.HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type DeleteLeagueMutationVariables = Types.Exact<{
  leagueId: Types.Scalars['ID']['input'];
}>;


export type DeleteLeagueMutation = { deleteLeague: boolean };

export type SaveTeamMutationVariables = Types.Exact<{
  leagueId: Types.Scalars['ID']['input'];
  teamId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  team: Types.TeamInput;
  version?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type SaveTeamMutation = { saveTeam: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Types.Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: Types.HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type ScheduleWeekMutationVariables = Types.Exact<{
  leagueId: Types.Scalars['ID']['input'];
  week: Types.Scalars['Int']['input'];
  teamIds: Array<Types.InputMaybe<Types.Scalars['ID']['input']>> | Types.InputMaybe<Types.Scalars['ID']['input']>;
  version?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type ScheduleWeekMutation = { scheduleWeek: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Types.Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: Types.HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type WithdrawTeamMutationVariables = Types.Exact<{
  leagueId: Types.Scalars['ID']['input'];
  teamId: Types.Scalars['ID']['input'];
  fromWeek?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type WithdrawTeamMutation = { withdrawTeam: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Types.Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: Types.HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type MoveMemberMutationVariables = Types.Exact<{
  leagueId: Types.Scalars['ID']['input'];
  playerId: Types.Scalars['ID']['input'];
  teamId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type MoveMemberMutation = { moveMember: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Types.Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: Types.HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type RemoveMemberMutationVariables = Types.Exact<{
  leagueId: Types.Scalars['ID']['input'];
  playerId: Types.Scalars['ID']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type RemoveMemberMutation = { removeMember: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Types.Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: Types.HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type AdjustStandingsMutationVariables = Types.Exact<{
  leagueId: Types.Scalars['ID']['input'];
  adjustments: Array<Types.AdjustmentInput> | Types.AdjustmentInput;
  version?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type AdjustStandingsMutation = { adjustStandings: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Types.Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: Types.HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

export type GetMatchQueryVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
}>;


export type GetMatchQuery = { match?: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, lineupVersion: number, points: number, game?: { id: string, status: Types.GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: Types.PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> } | null };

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
}`, {"fragmentName":"StandingSheet"}) as unknown as TypedDocumentString<StandingSheetFragment, unknown>;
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
export const GetSheetDocument = new TypedDocumentString(`
    query GetSheet($id: ID!, $week: Int) {
  league(id: $id) {
    id
    sheet(week: $week) {
      ...StandingSheet
    }
  }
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
}`) as unknown as TypedDocumentString<GetSheetQuery, GetSheetQueryVariables>;
export const WatchLeagueDocument = new TypedDocumentString(`
    subscription WatchLeague($leagueId: ID!) {
  leagueUpdated(leagueId: $leagueId) {
    ...Season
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
}`) as unknown as TypedDocumentString<WatchLeagueSubscription, WatchLeagueSubscriptionVariables>;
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
}`) as unknown as TypedDocumentString<SaveTeamMutation, SaveTeamMutationVariables>;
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
}`) as unknown as TypedDocumentString<ScheduleWeekMutation, ScheduleWeekMutationVariables>;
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
}`) as unknown as TypedDocumentString<MoveMemberMutation, MoveMemberMutationVariables>;
export const RemoveMemberDocument = new TypedDocumentString(`
    mutation RemoveMember($leagueId: ID!, $playerId: ID!, $key: String) {
  removeMember(leagueId: $leagueId, playerId: $playerId, idempotencyKey: $key) {
    ...Season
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
}`) as unknown as TypedDocumentString<AdjustStandingsMutation, AdjustStandingsMutationVariables>;
export const GetMatchDocument = new TypedDocumentString(`
    query GetMatch($id: ID!) {
  match(id: $id) {
    ...Recap
  }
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
}
fragment Contest on Result {
  id
  pins
  pinsWithHandicap
  points
}`) as unknown as TypedDocumentString<GetMatchQuery, GetMatchQueryVariables>;