import type * as Types from '../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type RightsFragment = { id: string, role: Types.Role, label: string, lane?: number | null, gameId?: string | null, playerId?: string | null, endsWithVisit: boolean, expiresAt: string, leagueId?: string | null, tournamentId?: string | null, renews: boolean, issuedById?: string | null, lastUsedAt?: string | null };

export type PartyFragment = { id: string, number: number, outOfOrder?: string | null, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string>, minutes?: number | null, games?: number | null, endsAt?: string | null, gamesLeft?: number | null } | null, call?: { id: string, reason: Types.CallReason, since: string } | null };

export type WatchAllLanesSubscriptionVariables = Types.Exact<{ [key: string]: never; }>;


export type WatchAllLanesSubscription = { laneUpdated: { id: string, number: number, outOfOrder?: string | null, isPractice: boolean, isAbandoned: boolean, gameIds: Array<string>, game?: { id: string, matchId?: string | null, tournamentId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, turn?: { id: string, frameNumber: number, bowler: { id: string } } | null, bowlers: Array<{ id: string, name: string, status: Types.BowlerStatus, handicap: number, scoreWithHandicap: number }> } | null, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string>, minutes?: number | null, games?: number | null, endsAt?: string | null, gamesLeft?: number | null } | null, call?: { id: string, reason: Types.CallReason, since: string } | null } };

export type WatchChangesSubscriptionVariables = Types.Exact<{ [key: string]: never; }>;


export type WatchChangesSubscription = { scoreUpdated: { isSnapshot: boolean, event: { id: string, kind: Types.GameEventKind, frameNumber?: number | null, bowlerId?: string | null }, bowler?: { id: string, playerId?: string | null } | null } };

export type GetLanesInUseQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type GetLanesInUseQuery = { lanes: Array<{ id: string, number: number }> };

export type GetCentreQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type GetCentreQuery = { centreName?: string | null, speedUnit: Types.SpeedUnit, serverTime: string, deskOpensLanes: boolean, laneCount?: number | null };

export type GetCallerQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type GetCallerQuery = { laneCount?: number | null, caller: { isStaff: boolean, token?: { id: string, role: Types.Role, label: string, lane?: number | null, gameId?: string | null, playerId?: string | null, endsWithVisit: boolean, expiresAt: string, leagueId?: string | null, tournamentId?: string | null, renews: boolean, issuedById?: string | null, lastUsedAt?: string | null } | null } };

export type IssueTokenMutationVariables = Types.Exact<{
  role: Types.Role;
  label: Types.Scalars['String']['input'];
  lane?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  gameId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  playerId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  validForSeconds?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  endsWithVisit?: Types.InputMaybe<Types.Scalars['Boolean']['input']>;
  leagueId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  tournamentId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  renews?: Types.InputMaybe<Types.Scalars['Boolean']['input']>;
  pairingCode?: Types.InputMaybe<Types.Scalars['String']['input']>;
  page?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type IssueTokenMutation = { issueToken: { id: string, token: string, expiresAt: string } };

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
  leagueId
  tournamentId
  renews
  issuedById
  lastUsedAt
}
    `, {"fragmentName":"Rights"}) as unknown as TypedDocumentString<RightsFragment, unknown>;
export const PartyFragmentDoc = new TypedDocumentString(`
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
}
    `, {"fragmentName":"Party"}) as unknown as TypedDocumentString<PartyFragment, unknown>;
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
export const GetLanesInUseDocument = new TypedDocumentString(`
    query GetLanesInUse {
  lanes {
    id
    number
  }
}
    `) as unknown as TypedDocumentString<GetLanesInUseQuery, GetLanesInUseQueryVariables>;
export const GetCentreDocument = new TypedDocumentString(`
    query GetCentre {
  centreName
  speedUnit
  serverTime
  deskOpensLanes
  laneCount
}
    `) as unknown as TypedDocumentString<GetCentreQuery, GetCentreQueryVariables>;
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
  leagueId
  tournamentId
  renews
  issuedById
  lastUsedAt
}`) as unknown as TypedDocumentString<GetCallerQuery, GetCallerQueryVariables>;
export const IssueTokenDocument = new TypedDocumentString(`
    mutation IssueToken($role: Role!, $label: String!, $lane: Int, $gameId: ID, $playerId: ID, $validForSeconds: Int, $endsWithVisit: Boolean, $leagueId: ID, $tournamentId: ID, $renews: Boolean, $pairingCode: String, $page: String) {
  issueToken(
    role: $role
    label: $label
    lane: $lane
    gameId: $gameId
    playerId: $playerId
    validForSeconds: $validForSeconds
    endsWithVisit: $endsWithVisit
    leagueId: $leagueId
    tournamentId: $tournamentId
    renews: $renews
    pairingCode: $pairingCode
    page: $page
  ) {
    id
    token
    expiresAt
  }
}
    `) as unknown as TypedDocumentString<IssueTokenMutation, IssueTokenMutationVariables>;