import type * as Types from '../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type GetNewestChangeQueryVariables = Types.Exact<{
  about?: Types.InputMaybe<Types.Scalars['ID']['input']>;
}>;


export type GetNewestChangeQuery = { changes: { pageInfo: { endCursor?: string | null } } };

export type GetChangesQueryVariables = Types.Exact<{
  about?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  since?: Types.InputMaybe<Types.Scalars['DateTimeISO']['input']>;
  until?: Types.InputMaybe<Types.Scalars['DateTimeISO']['input']>;
  first?: Types.Scalars['Int']['input'];
  after?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type GetChangesQuery = { changes: { edges: Array<{ node: { id: string, at: string, actor?: string | null, tokenId?: string | null, mutation: string, summary: string, details: Array<{ what: string, before?: string | null, after?: string | null, isEffect: boolean }> } }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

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

export const GetNewestChangeDocument = new TypedDocumentString(`
    query GetNewestChange($about: ID) {
  changes(about: $about, first: 1) {
    pageInfo {
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<GetNewestChangeQuery, GetNewestChangeQueryVariables>;
export const GetChangesDocument = new TypedDocumentString(`
    query GetChanges($about: ID, $since: DateTimeISO, $until: DateTimeISO, $first: Int! = 50, $after: String) {
  changes(
    about: $about
    since: $since
    until: $until
    first: $first
    after: $after
  ) {
    edges {
      node {
        id
        at
        actor
        tokenId
        mutation
        summary
        details {
          what
          before
          after
          isEffect
        }
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<GetChangesQuery, GetChangesQueryVariables>;