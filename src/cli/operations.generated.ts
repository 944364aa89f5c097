import type * as Types from '../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type PairDeskMutationVariables = Types.Exact<{
  code: Types.Scalars['String']['input'];
  label: Types.Scalars['String']['input'];
}>;


export type PairDeskMutation = { issueToken: { id: string } };

export type GetDesksQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type GetDesksQuery = { tokens: Array<{ id: string, role: Types.Role }> };

export type RevokeDeskMutationVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
}>;


export type RevokeDeskMutation = { revokeToken: boolean };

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

export const PairDeskDocument = new TypedDocumentString(`
    mutation PairDesk($code: String!, $label: String!) {
  issueToken(
    role: DESK
    label: $label
    pairingCode: $code
    page: "/desk"
    renews: true
    validForSeconds: 31536000
  ) {
    id
  }
}
    `) as unknown as TypedDocumentString<PairDeskMutation, PairDeskMutationVariables>;
export const GetDesksDocument = new TypedDocumentString(`
    query GetDesks {
  tokens(first: 1000, withPasses: false) {
    id
    role
  }
}
    `) as unknown as TypedDocumentString<GetDesksQuery, GetDesksQueryVariables>;
export const RevokeDeskDocument = new TypedDocumentString(`
    mutation RevokeDesk($id: ID!) {
  revokeToken(id: $id)
}
    `) as unknown as TypedDocumentString<RevokeDeskMutation, RevokeDeskMutationVariables>;