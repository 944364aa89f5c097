import type * as Types from '../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type GetTokensQueryVariables = Types.Exact<{
  first?: Types.Scalars['Int']['input'];
  playerId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  withPasses?: Types.Scalars['Boolean']['input'];
}>;


export type GetTokensQuery = { tokens: Array<{ id: string, role: Types.Role, label: string, lane?: number | null, gameId?: string | null, playerId?: string | null, endsWithVisit: boolean, expiresAt: string, leagueId?: string | null, tournamentId?: string | null, renews: boolean, issuedById?: string | null, lastUsedAt?: string | null }> };

export type RevokeTokenMutationVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
}>;


export type RevokeTokenMutation = { revokeToken: boolean };

export type GetCompetitionsQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type GetCompetitionsQuery = { leagues: Array<{ id: string, name: string }>, tournaments: Array<{ id: string, name: string }> };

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
  leagueId
  tournamentId
  renews
  issuedById
  lastUsedAt
}`) as unknown as TypedDocumentString<GetTokensQuery, GetTokensQueryVariables>;
export const RevokeTokenDocument = new TypedDocumentString(`
    mutation RevokeToken($id: ID!) {
  revokeToken(id: $id)
}
    `) as unknown as TypedDocumentString<RevokeTokenMutation, RevokeTokenMutationVariables>;
export const GetCompetitionsDocument = new TypedDocumentString(`
    query GetCompetitions {
  leagues(first: 100) {
    id
    name
  }
  tournaments(first: 100) {
    id
    name
  }
}
    `) as unknown as TypedDocumentString<GetCompetitionsQuery, GetCompetitionsQueryVariables>;