import type * as Types from '../../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type GetPlayersLeaguesQueryVariables = Types.Exact<{
  playerId: Types.Scalars['ID']['input'];
}>;


export type GetPlayersLeaguesQuery = { leagues: Array<{ id: string, name: string, teams: Array<{ id: string, name: string, roster: Array<{ id: string, player: { id: string } }> }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, teamIds: Array<string> }> }> };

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