import type * as Types from '../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type StageOutlineFragment = { id: string, number: number, name: string, kind: Types.StageKind, games: number, entrants?: number | null, carriesPins: boolean, isBestOf: boolean, isBaker: boolean, status: Types.MatchStatus, pairs: Array<number>, isFieldOutdated: boolean, squads: Array<{ id: string, number: number, pairs: Array<number>, movePairs: number }> };

export type BoardFragment = { id: string, settingsVersion: number, version: number, name: string, isPublic: boolean, rules: { teamSize: number, handicapPercent: number, handicapBasis: number, handicapMax: number, ruleset: Types.Ruleset, crossLane: boolean }, stages: Array<{ id: string, number: number, name: string, kind: Types.StageKind, games: number, entrants?: number | null, carriesPins: boolean, isBestOf: boolean, isBaker: boolean, status: Types.MatchStatus, pairs: Array<number>, isFieldOutdated: boolean, tiedAtCut: Array<{ id: string, name: string }>, leaderboard: Array<{ id: string, rank: number, squad?: number | null, scores: Array<number | null>, games: number, pinsWithHandicap: number, overUnder: number, toCut?: number | null, isAboveCut: boolean, hasWithdrawn: boolean, liveScore?: number | null, laneNumber?: number | null, entry: { id: string, name: string, isWithdrawn: boolean, version: number } }>, duels: Array<{ id: string, number: number, round: number, follows: Array<number>, status: Types.MatchStatus, winnerId?: string | null, isTied: boolean, isOverturned: boolean, laneNumber?: number | null, sides: Array<{ id: string, seed: number, scores: Array<number | null>, pinsWithHandicap: number, gamesWon: number, hasWithdrawn: boolean, liveWithHandicap?: number | null, entry: { id: string, name: string, isWithdrawn: boolean, version: number } }> }>, squads: Array<{ id: string, number: number, pairs: Array<number>, movePairs: number }> }>, placings: Array<{ id: string, rank: number, entry: { id: string, name: string } }> };

export type StandingsFragment = { id: string, tournamentId: string, tournamentName: string, stage: number, stageName: string, gameNumber: number, games: number, isBestOf: boolean, crossLane: boolean, hasMoreOnPair: boolean, entries: Array<{ id: string, name: string, gameId?: string | null, bowlerIds: Array<string>, enteredScores: Array<number | null>, pinsSoFar: number, rank?: number | null, overUnder?: number | null, toCut?: number | null, seed?: number | null, gamesWon?: number | null, hasWon?: boolean | null, isTied?: boolean | null, hasWithdrawn: boolean, nextLane?: number | null, nextStageName?: string | null }> };

export type StartStageGamesMutationVariables = Types.Exact<{
  tournamentId: Types.Scalars['ID']['input'];
  stage: Types.Scalars['Int']['input'];
  lane?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type StartStageGamesMutation = { startStageGames: { id: string, version: number } };

export type WatchTournamentSubscriptionVariables = Types.Exact<{
  tournamentId: Types.Scalars['ID']['input'];
}>;


export type WatchTournamentSubscription = { tournamentUpdated: { id: string, settingsVersion: number, version: number, name: string, isPublic: boolean, rules: { teamSize: number, handicapPercent: number, handicapBasis: number, handicapMax: number, ruleset: Types.Ruleset, crossLane: boolean }, stages: Array<{ id: string, number: number, name: string, kind: Types.StageKind, games: number, entrants?: number | null, carriesPins: boolean, isBestOf: boolean, isBaker: boolean, status: Types.MatchStatus, pairs: Array<number>, isFieldOutdated: boolean, tiedAtCut: Array<{ id: string, name: string }>, leaderboard: Array<{ id: string, rank: number, squad?: number | null, scores: Array<number | null>, games: number, pinsWithHandicap: number, overUnder: number, toCut?: number | null, isAboveCut: boolean, hasWithdrawn: boolean, liveScore?: number | null, laneNumber?: number | null, entry: { id: string, name: string, isWithdrawn: boolean, version: number } }>, duels: Array<{ id: string, number: number, round: number, follows: Array<number>, status: Types.MatchStatus, winnerId?: string | null, isTied: boolean, isOverturned: boolean, laneNumber?: number | null, sides: Array<{ id: string, seed: number, scores: Array<number | null>, pinsWithHandicap: number, gamesWon: number, hasWithdrawn: boolean, liveWithHandicap?: number | null, entry: { id: string, name: string, isWithdrawn: boolean, version: number } }> }>, squads: Array<{ id: string, number: number, pairs: Array<number>, movePairs: number }> }>, placings: Array<{ id: string, rank: number, entry: { id: string, name: string } }> } };

export type FindTournamentsQueryVariables = Types.Exact<{
  search?: Types.InputMaybe<Types.Scalars['String']['input']>;
  playerId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  first?: Types.Scalars['Int']['input'];
  after?: Types.InputMaybe<Types.Scalars['ID']['input']>;
}>;


export type FindTournamentsQuery = { tournaments: Array<{ id: string, name: string, isPublic: boolean }> };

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
export const StageOutlineFragmentDoc = new TypedDocumentString(`
    fragment StageOutline on Stage {
  id
  number
  name
  kind
  games
  entrants
  carriesPins
  isBestOf
  isBaker
  status
  pairs
  squads {
    id
    number
    pairs
    movePairs
  }
  isFieldOutdated
}
    `, {"fragmentName":"StageOutline"}) as unknown as TypedDocumentString<StageOutlineFragment, unknown>;
export const BoardFragmentDoc = new TypedDocumentString(`
    fragment Board on Tournament {
  id
  settingsVersion
  version
  name
  isPublic
  rules {
    teamSize
    handicapPercent
    handicapBasis
    handicapMax
    ruleset
    crossLane
  }
  stages {
    ...StageOutline
    tiedAtCut {
      id
      name
    }
    leaderboard {
      id
      rank
      entry {
        id
        name
        isWithdrawn
        version
      }
      squad
      scores
      games
      pinsWithHandicap
      overUnder
      toCut
      isAboveCut
      hasWithdrawn
      liveScore
      laneNumber
    }
    duels {
      id
      number
      round
      follows
      status
      winnerId
      isTied
      isOverturned
      laneNumber
      sides {
        id
        seed
        entry {
          id
          name
          isWithdrawn
          version
        }
        scores
        pinsWithHandicap
        gamesWon
        hasWithdrawn
        liveWithHandicap
      }
    }
  }
  placings {
    id
    rank
    entry {
      id
      name
    }
  }
}
    fragment StageOutline on Stage {
  id
  number
  name
  kind
  games
  entrants
  carriesPins
  isBestOf
  isBaker
  status
  pairs
  squads {
    id
    number
    pairs
    movePairs
  }
  isFieldOutdated
}`, {"fragmentName":"Board"}) as unknown as TypedDocumentString<BoardFragment, unknown>;
export const StandingsFragmentDoc = new TypedDocumentString(`
    fragment Standings on GameStandings {
  id
  tournamentId
  tournamentName
  stage
  stageName
  gameNumber
  games
  isBestOf
  crossLane
  hasMoreOnPair
  entries {
    id
    name
    gameId
    bowlerIds
    enteredScores
    pinsSoFar
    rank
    overUnder
    toCut
    seed
    gamesWon
    hasWon
    isTied
    hasWithdrawn
    nextLane
    nextStageName
  }
}
    `, {"fragmentName":"Standings"}) as unknown as TypedDocumentString<StandingsFragment, unknown>;
export const StartStageGamesDocument = new TypedDocumentString(`
    mutation StartStageGames($tournamentId: ID!, $stage: Int!, $lane: Int, $key: String) {
  startStageGames(
    tournamentId: $tournamentId
    stage: $stage
    lane: $lane
    idempotencyKey: $key
  ) {
    id
    version
  }
}
    `) as unknown as TypedDocumentString<StartStageGamesMutation, StartStageGamesMutationVariables>;
export const WatchTournamentDocument = new TypedDocumentString(`
    subscription WatchTournament($tournamentId: ID!) {
  tournamentUpdated(tournamentId: $tournamentId) {
    ...Board
  }
}
    fragment StageOutline on Stage {
  id
  number
  name
  kind
  games
  entrants
  carriesPins
  isBestOf
  isBaker
  status
  pairs
  squads {
    id
    number
    pairs
    movePairs
  }
  isFieldOutdated
}
fragment Board on Tournament {
  id
  settingsVersion
  version
  name
  isPublic
  rules {
    teamSize
    handicapPercent
    handicapBasis
    handicapMax
    ruleset
    crossLane
  }
  stages {
    ...StageOutline
    tiedAtCut {
      id
      name
    }
    leaderboard {
      id
      rank
      entry {
        id
        name
        isWithdrawn
        version
      }
      squad
      scores
      games
      pinsWithHandicap
      overUnder
      toCut
      isAboveCut
      hasWithdrawn
      liveScore
      laneNumber
    }
    duels {
      id
      number
      round
      follows
      status
      winnerId
      isTied
      isOverturned
      laneNumber
      sides {
        id
        seed
        entry {
          id
          name
          isWithdrawn
          version
        }
        scores
        pinsWithHandicap
        gamesWon
        hasWithdrawn
        liveWithHandicap
      }
    }
  }
  placings {
    id
    rank
    entry {
      id
      name
    }
  }
}`) as unknown as TypedDocumentString<WatchTournamentSubscription, WatchTournamentSubscriptionVariables>;
export const FindTournamentsDocument = new TypedDocumentString(`
    query FindTournaments($search: String, $playerId: ID, $first: Int! = 20, $after: ID) {
  tournaments(search: $search, playerId: $playerId, first: $first, after: $after) {
    id
    name
    isPublic
  }
}
    `) as unknown as TypedDocumentString<FindTournamentsQuery, FindTournamentsQueryVariables>;