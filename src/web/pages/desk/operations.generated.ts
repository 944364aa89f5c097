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

export type MergePlayersMutationVariables = Types.Exact<{
  playerId: Types.Scalars['ID']['input'];
  intoPlayerId: Types.Scalars['ID']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type MergePlayersMutation = { mergePlayers: { id: string, name: string } };

export type OpenLaneMutationVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
  label?: Types.InputMaybe<Types.Scalars['String']['input']>;
  minutes?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  games?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type OpenLaneMutation = { openLane: { id: string, number: number, outOfOrder?: string | null, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string>, minutes?: number | null, games?: number | null, endsAt?: string | null, gamesLeft?: number | null } | null, call?: { id: string, reason: Types.CallReason, since: string } | null } };

export type MoveVisitMutationVariables = Types.Exact<{
  fromLane: Types.Scalars['Int']['input'];
  toLane: Types.Scalars['Int']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type MoveVisitMutation = { moveVisit: { id: string, number: number, outOfOrder?: string | null, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string>, minutes?: number | null, games?: number | null, endsAt?: string | null, gamesLeft?: number | null } | null, call?: { id: string, reason: Types.CallReason, since: string } | null } };

export type SetOutOfOrderMutationVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
  reason?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type SetOutOfOrderMutation = { setOutOfOrder: { id: string, number: number, outOfOrder?: string | null, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string>, minutes?: number | null, games?: number | null, endsAt?: string | null, gamesLeft?: number | null } | null, call?: { id: string, reason: Types.CallReason, since: string } | null } };

export type SetAllowanceMutationVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
  minutes?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  games?: Types.InputMaybe<Types.Scalars['Int']['input']>;
}>;


export type SetAllowanceMutation = { setAllowance: { id: string, number: number, outOfOrder?: string | null, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string>, minutes?: number | null, games?: number | null, endsAt?: string | null, gamesLeft?: number | null } | null, call?: { id: string, reason: Types.CallReason, since: string } | null } };

export type GetBackupsQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type GetBackupsQuery = { serverTime: string, backups?: { lastAt?: string | null, failure?: string | null, sharesDisk: boolean } | null };

export type GetLaneUseQueryVariables = Types.Exact<{
  since: Types.Scalars['DateTimeISO']['input'];
  until: Types.Scalars['DateTimeISO']['input'];
}>;


export type GetLaneUseQuery = { laneUse: Array<{ id: string, laneNumber: number, visits: number, minutes: number, openPlayGames: number, leagueGames: number, tournamentGames: number }> };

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
    mutation OpenLane($lane: Int!, $label: String, $minutes: Int, $games: Int, $key: String) {
  openLane(
    lane: $lane
    label: $label
    minutes: $minutes
    games: $games
    idempotencyKey: $key
  ) {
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
}`) as unknown as TypedDocumentString<SetOutOfOrderMutation, SetOutOfOrderMutationVariables>;
export const SetAllowanceDocument = new TypedDocumentString(`
    mutation SetAllowance($lane: Int!, $minutes: Int, $games: Int) {
  setAllowance(lane: $lane, minutes: $minutes, games: $games) {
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
}`) as unknown as TypedDocumentString<SetAllowanceMutation, SetAllowanceMutationVariables>;
export const GetBackupsDocument = new TypedDocumentString(`
    query GetBackups {
  serverTime
  backups {
    lastAt
    failure
    sharesDisk
  }
}
    `) as unknown as TypedDocumentString<GetBackupsQuery, GetBackupsQueryVariables>;
export const GetLaneUseDocument = new TypedDocumentString(`
    query GetLaneUse($since: DateTimeISO!, $until: DateTimeISO!) {
  laneUse(since: $since, until: $until) {
    id
    laneNumber
    visits
    minutes
    openPlayGames
    leagueGames
    tournamentGames
  }
}
    `) as unknown as TypedDocumentString<GetLaneUseQuery, GetLaneUseQueryVariables>;