import type * as Types from '../../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type CreateTournamentMutationVariables = Types.Exact<{
  name: Types.Scalars['String']['input'];
  isPublic?: Types.InputMaybe<Types.Scalars['Boolean']['input']>;
  rules?: Types.InputMaybe<Types.TournamentRulesInput>;
  stages: Array<Types.StageInput> | Types.StageInput;
  entries: Array<Types.EntryInput> | Types.EntryInput;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type CreateTournamentMutation = { createTournament: { id: string, version: number } };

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

export const CreateTournamentDocument = new TypedDocumentString(`
    mutation CreateTournament($name: String!, $isPublic: Boolean, $rules: TournamentRulesInput, $stages: [StageInput!]!, $entries: [EntryInput!]!, $key: String) {
  createTournament(
    name: $name
    isPublic: $isPublic
    rules: $rules
    stages: $stages
    entries: $entries
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<CreateTournamentMutation, CreateTournamentMutationVariables>;