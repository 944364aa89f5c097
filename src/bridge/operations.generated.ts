import type * as Types from '../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type ReportDeckMutationVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
  standing: Array<Types.Scalars['Int']['input']> | Types.Scalars['Int']['input'];
  foul?: Types.Scalars['Boolean']['input'];
  speedKmh?: Types.InputMaybe<Types.Scalars['Float']['input']>;
  isFreshRack?: Types.InputMaybe<Types.Scalars['Boolean']['input']>;
  msAgo?: Types.Scalars['Int']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type ReportDeckMutation = { reportDeck: { needsFullRack?: boolean | null, reading: { id: string, outcome: Types.ReadingOutcome }, ball?: { id: string, mark: string, isInDoubt: boolean } | null } };

export type ReportEquipmentMutationVariables = Types.Exact<{
  lanes: Array<Types.Scalars['Int']['input']> | Types.Scalars['Int']['input'];
  fault?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type ReportEquipmentMutation = { reportEquipment: boolean };

export type WatchMachineSubscriptionVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
}>;


export type WatchMachineSubscription = { laneUpdated: { id: string, needsPower: boolean, outOfOrder?: string | null, pinResets: number } };

export type GetOwnRoleQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type GetOwnRoleQuery = { caller: { isStaff: boolean, token?: { id: string, role: Types.Role } | null } };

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

export const ReportDeckDocument = new TypedDocumentString(`
    mutation ReportDeck($lane: Int!, $standing: [Int!]!, $foul: Boolean! = false, $speedKmh: Float, $isFreshRack: Boolean, $msAgo: Int! = 0, $key: String) {
  reportDeck(
    lane: $lane
    standing: $standing
    foul: $foul
    speedKmh: $speedKmh
    isFreshRack: $isFreshRack
    msAgo: $msAgo
    idempotencyKey: $key
  ) {
    reading {
      id
      outcome
    }
    ball {
      id
      mark
      isInDoubt
    }
    needsFullRack
  }
}
    `) as unknown as TypedDocumentString<ReportDeckMutation, ReportDeckMutationVariables>;
export const ReportEquipmentDocument = new TypedDocumentString(`
    mutation ReportEquipment($lanes: [Int!]!, $fault: String) {
  reportEquipment(lanes: $lanes, fault: $fault)
}
    `) as unknown as TypedDocumentString<ReportEquipmentMutation, ReportEquipmentMutationVariables>;
export const WatchMachineDocument = new TypedDocumentString(`
    subscription WatchMachine($lane: Int!) {
  laneUpdated(number: $lane) {
    id
    needsPower
    outOfOrder
    pinResets
  }
}
    `) as unknown as TypedDocumentString<WatchMachineSubscription, WatchMachineSubscriptionVariables>;
export const GetOwnRoleDocument = new TypedDocumentString(`
    query GetOwnRole {
  caller {
    isStaff
    token {
      id
      role
    }
  }
}
    `) as unknown as TypedDocumentString<GetOwnRoleQuery, GetOwnRoleQueryVariables>;