import type * as Types from '../../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type EntrantFragment = { id: string, name: string, hasOwnName: boolean, isWithdrawn: boolean, version: number, members: Array<{ id: string, average?: number | null, handicap: number, player: { id: string, name: string } }> };

export type UpdateTournamentMutationVariables = Types.Exact<{
  tournamentId: Types.Scalars['ID']['input'];
  name?: Types.InputMaybe<Types.Scalars['String']['input']>;
  isPublic?: Types.InputMaybe<Types.Scalars['Boolean']['input']>;
  rules?: Types.InputMaybe<Types.TournamentRulesInput>;
  stages?: Types.InputMaybe<Array<Types.StageInput> | Types.StageInput>;
  version?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type UpdateTournamentMutation = { updateTournament: { id: string, version: number } };

export type DeleteTournamentMutationVariables = Types.Exact<{
  tournamentId: Types.Scalars['ID']['input'];
}>;


export type DeleteTournamentMutation = { deleteTournament: boolean };

export type SaveEntryMutationVariables = Types.Exact<{
  tournamentId: Types.Scalars['ID']['input'];
  entryId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  entry?: Types.InputMaybe<Types.EntryInput>;
  isWithdrawn?: Types.InputMaybe<Types.Scalars['Boolean']['input']>;
  version?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type SaveEntryMutation = { saveEntry: { id: string, version: number } };

export type RemoveEntryMutationVariables = Types.Exact<{
  tournamentId: Types.Scalars['ID']['input'];
  entryId: Types.Scalars['ID']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type RemoveEntryMutation = { removeEntry: { id: string, version: number } };

export type AssignLanesMutationVariables = Types.Exact<{
  tournamentId: Types.Scalars['ID']['input'];
  stage: Types.Scalars['Int']['input'];
  firstLane: Types.Scalars['Int']['input'];
  lastLane: Types.Scalars['Int']['input'];
  skipLanes?: Types.InputMaybe<Array<Types.Scalars['Int']['input']> | Types.Scalars['Int']['input']>;
  entryIds?: Types.InputMaybe<Array<Types.Scalars['ID']['input']> | Types.Scalars['ID']['input']>;
  movePairs?: Types.Scalars['Int']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type AssignLanesMutation = { assignLanes: { id: string, version: number } };

export type EnterStageScoresMutationVariables = Types.Exact<{
  tournamentId: Types.Scalars['ID']['input'];
  stage: Types.Scalars['Int']['input'];
  scores: Array<Types.StageScoreInput> | Types.StageScoreInput;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type EnterStageScoresMutation = { enterStageScores: { id: string, version: number } };

export type BreakTieMutationVariables = Types.Exact<{
  tournamentId: Types.Scalars['ID']['input'];
  stage: Types.Scalars['Int']['input'];
  duel?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  entryIds: Array<Types.Scalars['ID']['input']> | Types.Scalars['ID']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type BreakTieMutation = { breakTie: { id: string, version: number } };

export type ResetStageMutationVariables = Types.Exact<{
  tournamentId: Types.Scalars['ID']['input'];
  stage: Types.Scalars['Int']['input'];
  duel?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type ResetStageMutation = { resetStage: { id: string, version: number } };

export type GetEntriesQueryVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
}>;


export type GetEntriesQuery = { tournament?: { id: string, entries: Array<{ id: string, name: string, hasOwnName: boolean, isWithdrawn: boolean, version: number, members: Array<{ id: string, average?: number | null, handicap: number, player: { id: string, name: string } }> }> } | null };

export type GetStageCardsQueryVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
  stage: Types.Scalars['Int']['input'];
}>;


export type GetStageCardsQuery = { tournament?: { id: string, stages: Array<{ id: string, leaderboard: Array<{ id: string, pins: number, lanes: Array<number | null>, gameId?: string | null, cardScores: Array<Array<number | null> | null>, bowledBy: Array<Array<string | null> | null> }>, duels: Array<{ id: string, sides: Array<{ id: string, gameId?: string | null, cardScores: Array<Array<number | null> | null>, bowledBy: Array<Array<string | null> | null> }> }> }> } | null };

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
export const EntrantFragmentDoc = new TypedDocumentString(`
    fragment Entrant on Entry {
  id
  name
  hasOwnName
  isWithdrawn
  version
  members {
    id
    average
    handicap
    player {
      id
      name
    }
  }
}
    `, {"fragmentName":"Entrant"}) as unknown as TypedDocumentString<EntrantFragment, unknown>;
export const UpdateTournamentDocument = new TypedDocumentString(`
    mutation UpdateTournament($tournamentId: ID!, $name: String, $isPublic: Boolean, $rules: TournamentRulesInput, $stages: [StageInput!], $version: Int, $key: String) {
  updateTournament(
    tournamentId: $tournamentId
    expectedVersion: $version
    name: $name
    isPublic: $isPublic
    rules: $rules
    stages: $stages
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<UpdateTournamentMutation, UpdateTournamentMutationVariables>;
export const DeleteTournamentDocument = new TypedDocumentString(`
    mutation DeleteTournament($tournamentId: ID!) {
  deleteTournament(tournamentId: $tournamentId)
}
    `) as unknown as TypedDocumentString<DeleteTournamentMutation, DeleteTournamentMutationVariables>;
export const SaveEntryDocument = new TypedDocumentString(`
    mutation SaveEntry($tournamentId: ID!, $entryId: ID, $entry: EntryInput, $isWithdrawn: Boolean, $version: Int, $key: String) {
  saveEntry(
    tournamentId: $tournamentId
    entryId: $entryId
    entry: $entry
    isWithdrawn: $isWithdrawn
    expectedVersion: $version
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<SaveEntryMutation, SaveEntryMutationVariables>;
export const RemoveEntryDocument = new TypedDocumentString(`
    mutation RemoveEntry($tournamentId: ID!, $entryId: ID!, $key: String) {
  removeEntry(
    tournamentId: $tournamentId
    entryId: $entryId
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<RemoveEntryMutation, RemoveEntryMutationVariables>;
export const AssignLanesDocument = new TypedDocumentString(`
    mutation AssignLanes($tournamentId: ID!, $stage: Int!, $firstLane: Int!, $lastLane: Int!, $skipLanes: [Int!], $entryIds: [ID!], $movePairs: Int! = 1, $key: String) {
  assignLanes(
    tournamentId: $tournamentId
    stage: $stage
    firstLane: $firstLane
    lastLane: $lastLane
    skipLanes: $skipLanes
    entryIds: $entryIds
    movePairs: $movePairs
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<AssignLanesMutation, AssignLanesMutationVariables>;
export const EnterStageScoresDocument = new TypedDocumentString(`
    mutation EnterStageScores($tournamentId: ID!, $stage: Int!, $scores: [StageScoreInput!]!, $key: String) {
  enterStageScores(
    tournamentId: $tournamentId
    stage: $stage
    scores: $scores
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<EnterStageScoresMutation, EnterStageScoresMutationVariables>;
export const BreakTieDocument = new TypedDocumentString(`
    mutation BreakTie($tournamentId: ID!, $stage: Int!, $duel: Int, $entryIds: [ID!]!, $key: String) {
  breakTie(
    tournamentId: $tournamentId
    stage: $stage
    duel: $duel
    entryIds: $entryIds
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<BreakTieMutation, BreakTieMutationVariables>;
export const ResetStageDocument = new TypedDocumentString(`
    mutation ResetStage($tournamentId: ID!, $stage: Int!, $duel: Int, $key: String) {
  resetStage(
    tournamentId: $tournamentId
    stage: $stage
    duel: $duel
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<ResetStageMutation, ResetStageMutationVariables>;
export const GetEntriesDocument = new TypedDocumentString(`
    query GetEntries($id: ID!) {
  tournament(id: $id) {
    id
    entries {
      ...Entrant
    }
  }
}
    fragment Entrant on Entry {
  id
  name
  hasOwnName
  isWithdrawn
  version
  members {
    id
    average
    handicap
    player {
      id
      name
    }
  }
}`) as unknown as TypedDocumentString<GetEntriesQuery, GetEntriesQueryVariables>;
export const GetStageCardsDocument = new TypedDocumentString(`
    query GetStageCards($id: ID!, $stage: Int!) {
  tournament(id: $id) {
    id
    stages(number: $stage) {
      id
      leaderboard {
        id
        pins
        lanes
        gameId
        cardScores
        bowledBy
      }
      duels {
        id
        sides {
          id
          gameId
          cardScores
          bowledBy
        }
      }
    }
  }
}
    `) as unknown as TypedDocumentString<GetStageCardsQuery, GetStageCardsQueryVariables>;