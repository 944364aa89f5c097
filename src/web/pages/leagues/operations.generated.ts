import type * as Types from '../../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type FindLeaguesQueryVariables = Types.Exact<{
  playerId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  after?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  search?: Types.InputMaybe<Types.Scalars['String']['input']>;
  first?: Types.Scalars['Int']['input'];
}>;


export type FindLeaguesQuery = { leagues: Array<{ id: string, name: string, weeks: number, firstLane: number }> };

export type CreateLeagueMutationVariables = Types.Exact<{
  isPublic?: Types.InputMaybe<Types.Scalars['Boolean']['input']>;
  name: Types.Scalars['String']['input'];
  teams: Array<Types.TeamInput> | Types.TeamInput;
  weeks: Types.Scalars['Int']['input'];
  firstLane?: Types.Scalars['Int']['input'];
  firstWeek?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  startsOn?: Types.InputMaybe<Types.Scalars['Date']['input']>;
  rules?: Types.InputMaybe<Types.LeagueRulesInput>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type CreateLeagueMutation = { createLeague: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Types.Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: Types.HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } };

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
}`) as unknown as TypedDocumentString<CreateLeagueMutation, CreateLeagueMutationVariables>;