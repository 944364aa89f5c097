import type * as Types from '../../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type GetPlayersLeaguesQueryVariables = Types.Exact<{
  playerId: Types.Scalars['ID']['input'];
}>;


export type GetPlayersLeaguesQuery = { leagues: Array<{ id: string, name: string, teams: Array<{ id: string, name: string, roster: Array<{ id: string, player: { id: string } }> }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, teamIds: Array<string> }> }> };

export type GetWholeScoresQueryVariables = Types.Exact<{
  playerId: Types.Scalars['ID']['input'];
  after?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type GetWholeScoresQuery = { centreName?: string | null, playerScores: { edges: Array<{ node: { id: string, at: string, source: Types.ScoreSource, pins: number, isCounted: boolean, place?: string | null, scorecard?: { notation: string, frames: Array<{ balls: Array<{ pins: number, standing?: Array<number> | null }> }> } | null } }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

export type RecordScoresMutationVariables = Types.Exact<{
  playerId: Types.Scalars['ID']['input'];
  scores: Array<Types.OwnScoreInput> | Types.OwnScoreInput;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type RecordScoresMutation = { recordScores: number };

export type RemoveScoreMutationVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
}>;


export type RemoveScoreMutation = { removeScore: boolean };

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
export const GetWholeScoresDocument = new TypedDocumentString(`
    query GetWholeScores($playerId: ID!, $after: String) {
  centreName
  playerScores(playerId: $playerId, withOwn: true, first: 100, after: $after) {
    edges {
      node {
        id
        at
        source
        pins
        isCounted
        place
        scorecard {
          notation
          frames {
            balls {
              pins
              standing
            }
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
    `) as unknown as TypedDocumentString<GetWholeScoresQuery, GetWholeScoresQueryVariables>;
export const RecordScoresDocument = new TypedDocumentString(`
    mutation RecordScores($playerId: ID!, $scores: [OwnScoreInput!]!, $key: String) {
  recordScores(playerId: $playerId, scores: $scores, idempotencyKey: $key)
}
    `) as unknown as TypedDocumentString<RecordScoresMutation, RecordScoresMutationVariables>;
export const RemoveScoreDocument = new TypedDocumentString(`
    mutation RemoveScore($id: ID!) {
  removeScore(id: $id)
}
    `) as unknown as TypedDocumentString<RemoveScoreMutation, RemoveScoreMutationVariables>;