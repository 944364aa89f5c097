import type * as Types from '../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type WatchPlayerSubscriptionVariables = Types.Exact<{
  playerId: Types.Scalars['ID']['input'];
}>;


export type WatchPlayerSubscription = { scoreUpdated: { game: { createdAt: string, tournamentId?: string | null, gameNumber?: number | null, crossLane: boolean, id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, isFreshRack: boolean, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, thrower?: { id: string, name: string } | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, joinsNextGame: boolean, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, isInDoubt: boolean, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> }, rotation?: Array<{ id: string, name: string, playerId?: string | null }> | null, thrownBy?: Array<{ id: string, name: string, playerId?: string | null }> | null, nextThrower?: { id: string } | null }>, nextUndo?: { id: string, version: number, kind: Types.GameEventKind, bowlerId?: string | null, frameNumber?: number | null, summary: string } | null } } };

export type GetPlayerStatsQueryVariables = Types.Exact<{
  playerId: Types.Scalars['ID']['input'];
  since?: Types.InputMaybe<Types.Scalars['DateTimeISO']['input']>;
  until?: Types.InputMaybe<Types.Scalars['DateTimeISO']['input']>;
  leaves?: Types.Scalars['Int']['input'];
  withOwn?: Types.Scalars['Boolean']['input'];
}>;


export type GetPlayerStatsQuery = { playerStats: { id: string, games: number, pins: number, average?: number | null, highGame?: number | null, strikes: number, strikeChances: number, spares: number, spareChances: number, leaves: Array<{ id: string, standing: Array<number>, isSplit: boolean, attempts: number, conversions: number }> } };

export type ClaimBowlerMutationVariables = Types.Exact<{
  gameId: Types.Scalars['ID']['input'];
  bowlerId: Types.Scalars['ID']['input'];
  pass?: Types.InputMaybe<Types.Scalars['String']['input']>;
  ticket?: Types.InputMaybe<Types.Scalars['String']['input']>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type ClaimBowlerMutation = { claimBowler: { player: { id: string, name: string, isPublic: boolean }, pass?: { id: string, token: string, expiresAt: string } | null } };

export type SetPlayerPublicMutationVariables = Types.Exact<{
  playerId: Types.Scalars['ID']['input'];
  isPublic: Types.Scalars['Boolean']['input'];
}>;


export type SetPlayerPublicMutation = { setPlayerPublic: { id: string, isPublic: boolean } };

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

export type GetPlayerScoresQueryVariables = Types.Exact<{
  playerId: Types.Scalars['ID']['input'];
  since?: Types.InputMaybe<Types.Scalars['DateTimeISO']['input']>;
  until?: Types.InputMaybe<Types.Scalars['DateTimeISO']['input']>;
  withOwn?: Types.Scalars['Boolean']['input'];
  first?: Types.Scalars['Int']['input'];
  after?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type GetPlayerScoresQuery = { playerScores: { edges: Array<{ node: { id: string, at: string, source: Types.ScoreSource, pins: number, isCounted: boolean, gameId?: string | null, matchId?: string | null, tournamentId?: string | null, place?: string | null, scorecard?: { id: string, notation: string } | null } }>, pageInfo: { hasNextPage: boolean, endCursor?: string | null } } };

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

export const WatchPlayerDocument = new TypedDocumentString(`
    subscription WatchPlayer($playerId: ID!) {
  scoreUpdated(playerId: $playerId) {
    game {
      ...LiveSheet
    }
  }
}
    fragment LiveSheet on Game {
  ...Sheet
  createdAt
  tournamentId
  gameNumber
  crossLane
  turn {
    id
    isFreshRack
    thrower {
      id
      name
    }
  }
  bowlers {
    id
    joinsNextGame
    scorecard {
      id
      frames {
        id
        balls {
          id
          isInDoubt
        }
      }
    }
    rotation {
      id
      name
      playerId
    }
    thrownBy {
      id
      name
      playerId
    }
    nextThrower {
      id
    }
  }
  nextUndo {
    id
    version
    kind
    bowlerId
    frameNumber
    summary
  }
}
fragment Sheet on Game {
  id
  version
  laneNumber
  matchId
  ruleset
  status
  score
  scoreWithHandicap
  turn {
    id
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  bowlers {
    id
    name
    playerId
    strikeAt
    status
    handicap
    score
    scoreWithHandicap
    scorecard {
      id
      maxPossible
      isComplete
      notation
      frames {
        id
        number
        runningTotal
        balls {
          id
          pins
          mark
          standing
          isSplit
          isFoul
        }
      }
    }
  }
}`) as unknown as TypedDocumentString<WatchPlayerSubscription, WatchPlayerSubscriptionVariables>;
export const GetPlayerStatsDocument = new TypedDocumentString(`
    query GetPlayerStats($playerId: ID!, $since: DateTimeISO, $until: DateTimeISO, $leaves: Int! = 20, $withOwn: Boolean! = false) {
  playerStats(
    playerId: $playerId
    since: $since
    until: $until
    withOwn: $withOwn
  ) {
    id
    games
    pins
    average
    highGame
    strikes
    strikeChances
    spares
    spareChances
    leaves(first: $leaves) {
      id
      standing
      isSplit
      attempts
      conversions
    }
  }
}
    `) as unknown as TypedDocumentString<GetPlayerStatsQuery, GetPlayerStatsQueryVariables>;
export const ClaimBowlerDocument = new TypedDocumentString(`
    mutation ClaimBowler($gameId: ID!, $bowlerId: ID!, $pass: String, $ticket: String, $key: String) {
  claimBowler(
    gameId: $gameId
    bowlerId: $bowlerId
    pass: $pass
    ticket: $ticket
    idempotencyKey: $key
  ) {
    player {
      id
      name
      isPublic
    }
    pass {
      id
      token
      expiresAt
    }
  }
}
    `) as unknown as TypedDocumentString<ClaimBowlerMutation, ClaimBowlerMutationVariables>;
export const SetPlayerPublicDocument = new TypedDocumentString(`
    mutation SetPlayerPublic($playerId: ID!, $isPublic: Boolean!) {
  setPlayerPublic(playerId: $playerId, isPublic: $isPublic) {
    id
    isPublic
  }
}
    `) as unknown as TypedDocumentString<SetPlayerPublicMutation, SetPlayerPublicMutationVariables>;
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
export const GetPlayerScoresDocument = new TypedDocumentString(`
    query GetPlayerScores($playerId: ID!, $since: DateTimeISO, $until: DateTimeISO, $withOwn: Boolean! = false, $first: Int! = 100, $after: String) {
  playerScores(
    playerId: $playerId
    since: $since
    until: $until
    withOwn: $withOwn
    first: $first
    after: $after
  ) {
    edges {
      node {
        id
        at
        source
        pins
        isCounted
        gameId
        matchId
        tournamentId
        place
        scorecard {
          id
          notation
        }
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<GetPlayerScoresQuery, GetPlayerScoresQueryVariables>;