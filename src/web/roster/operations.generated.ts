import type * as Types from '../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type ReadRosterQueryVariables = Types.Exact<{
  text: Types.Scalars['String']['input'];
  hasTeams?: Types.Scalars['Boolean']['input'];
}>;


export type ReadRosterQuery = { readRoster: Array<{ line: number, team?: string | null, teamNumber?: number | null, name: string, enteringAverage?: number | null, priorGames?: number | null, priorPins?: number | null, priorHighGame?: number | null, priorHighSeries?: number | null }> };

export type GetRosterColumnsQueryVariables = Types.Exact<{
  text: Types.Scalars['String']['input'];
  hasTeams?: Types.Scalars['Boolean']['input'];
}>;


export type GetRosterColumnsQuery = { rosterColumns: Array<{ heading: string, use?: Types.RosterUse | null }> };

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

export const ReadRosterDocument = new TypedDocumentString(`
    query ReadRoster($text: String!, $hasTeams: Boolean! = true) {
  readRoster(text: $text, hasTeams: $hasTeams) {
    line
    team
    teamNumber
    name
    enteringAverage
    priorGames
    priorPins
    priorHighGame
    priorHighSeries
  }
}
    `) as unknown as TypedDocumentString<ReadRosterQuery, ReadRosterQueryVariables>;
export const GetRosterColumnsDocument = new TypedDocumentString(`
    query GetRosterColumns($text: String!, $hasTeams: Boolean! = true) {
  rosterColumns(text: $text, hasTeams: $hasTeams) {
    heading
    use
  }
}
    `) as unknown as TypedDocumentString<GetRosterColumnsQuery, GetRosterColumnsQueryVariables>;