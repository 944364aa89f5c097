import type * as Types from '../../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type ClearLaneMutationVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type ClearLaneMutation = { clearLane: { id: string, number: number, game?: { id: string } | null } };

export type GetPlayerOutlineQueryVariables = Types.Exact<{
  playerId: Types.Scalars['ID']['input'];
}>;


export type GetPlayerOutlineQuery = { playerStats: { id: string, games: number, average?: number | null }, games: { edges: Array<{ node: { id: string, createdAt: string } }> }, leagues: Array<{ id: string, name: string }> };

export type GetTokensQueryVariables = Types.Exact<{
  first?: Types.Scalars['Int']['input'];
  playerId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  withPasses?: Types.Scalars['Boolean']['input'];
}>;


export type GetTokensQuery = { tokens: Array<{ id: string, role: Types.Role, label: string, lane?: number | null, gameId?: string | null, playerId?: string | null, endsWithVisit: boolean, expiresAt: string }> };

export type RevokeTokenMutationVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
}>;


export type RevokeTokenMutation = { revokeToken: boolean };

export type RenamePlayerMutationVariables = Types.Exact<{
  playerId: Types.Scalars['ID']['input'];
  name: Types.Scalars['String']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type RenamePlayerMutation = { renamePlayer: { id: string, name: string } };

export type ErasePlayerMutationVariables = Types.Exact<{
  playerId: Types.Scalars['ID']['input'];
}>;


export type ErasePlayerMutation = { erasePlayer: number };

export type MergePlayersMutationVariables = Types.Exact<{
  playerId: Types.Scalars['ID']['input'];
  intoPlayerId: Types.Scalars['ID']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type MergePlayersMutation = { mergePlayers: { id: string, name: string } };

export type OpenLaneMutationVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
  label?: Types.InputMaybe<Types.Scalars['String']['input']>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type OpenLaneMutation = { openLane: { id: string, number: number, outOfOrder?: string | null, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string> } | null } };

export type MoveVisitMutationVariables = Types.Exact<{
  fromLane: Types.Scalars['Int']['input'];
  toLane: Types.Scalars['Int']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type MoveVisitMutation = { moveVisit: { id: string, number: number, outOfOrder?: string | null, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string> } | null } };

export type SetOutOfOrderMutationVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
  reason?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type SetOutOfOrderMutation = { setOutOfOrder: { id: string, number: number, outOfOrder?: string | null, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string> } | null } };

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
export const RevokeTokenDocument = new TypedDocumentString(`
    mutation RevokeToken($id: ID!) {
  revokeToken(id: $id)
}
    `) as unknown as TypedDocumentString<RevokeTokenMutation, RevokeTokenMutationVariables>;
export const RenamePlayerDocument = new TypedDocumentString(`
    mutation RenamePlayer($playerId: ID!, $name: String!, $key: String) {
  renamePlayer(playerId: $playerId, name: $name, idempotencyKey: $key) {
    id
    name
  }
}
    `) as unknown as TypedDocumentString<RenamePlayerMutation, RenamePlayerMutationVariables>;
export const ErasePlayerDocument = new TypedDocumentString(`
    mutation ErasePlayer($playerId: ID!) {
  erasePlayer(playerId: $playerId)
}
    `) as unknown as TypedDocumentString<ErasePlayerMutation, ErasePlayerMutationVariables>;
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
export const OpenLaneDocument = new TypedDocumentString(`
    mutation OpenLane($lane: Int!, $label: String, $key: String) {
  openLane(lane: $lane, label: $label, idempotencyKey: $key) {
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
  }
}`) as unknown as TypedDocumentString<MoveVisitMutation, MoveVisitMutationVariables>;
export const SetOutOfOrderDocument = new TypedDocumentString(`
    mutation SetOutOfOrder($lane: Int!, $reason: String) {
  setOutOfOrder(lane: $lane, reason: $reason) {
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
  }
}`) as unknown as TypedDocumentString<SetOutOfOrderMutation, SetOutOfOrderMutationVariables>;