import type * as Types from './inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type SheetFragment = { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> };

export type LatestBallFragment = { isSnapshot: boolean, event: { id: string, version: number, kind: Types.GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null };

export type UpdateFragment = { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: Types.GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null };

export type LiveSheetFragment = { createdAt: string, tournamentId?: string | null, gameNumber?: number | null, crossLane: boolean, id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, isFreshRack: boolean, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, thrower?: { id: string, name: string } | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, joinsNextGame: boolean, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, isInDoubt: boolean, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> }, rotation?: Array<{ id: string, name: string, playerId?: string | null }> | null, thrownBy?: Array<{ id: string, name: string, playerId?: string | null }> | null, nextThrower?: { id: string } | null }>, nextUndo?: { id: string, version: number, kind: Types.GameEventKind, bowlerId?: string | null, frameNumber?: number | null, summary: string } | null };

export type ScoringFragment = { id: string, games: Array<{ createdAt: string, tournamentId?: string | null, gameNumber?: number | null, crossLane: boolean, id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, isFreshRack: boolean, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, thrower?: { id: string, name: string } | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, joinsNextGame: boolean, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, isInDoubt: boolean, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> }, rotation?: Array<{ id: string, name: string, playerId?: string | null }> | null, thrownBy?: Array<{ id: string, name: string, playerId?: string | null }> | null, nextThrower?: { id: string } | null }>, nextUndo?: { id: string, version: number, kind: Types.GameEventKind, bowlerId?: string | null, frameNumber?: number | null, summary: string } | null }>, lane: { id: string, number: number, isPractice: boolean, turn?: { id: string, bowler: { id: string } } | null }, otherLane: { id: string, number: number, isPractice: boolean, turn?: { id: string, bowler: { id: string } } | null } };

export type CorrectFrameMutationVariables = Types.Exact<{
  gameId: Types.Scalars['ID']['input'];
  bowlerId: Types.Scalars['ID']['input'];
  frame: Types.Scalars['Int']['input'];
  balls: Array<Types.BallInput> | Types.BallInput;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
  version?: Types.InputMaybe<Types.Scalars['Int']['input']>;
}>;


export type CorrectFrameMutation = { correctFrame: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: Types.GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type SendBallMutationVariables = Types.Exact<{
  gameId: Types.Scalars['ID']['input'];
  bowlerId: Types.Scalars['ID']['input'];
  turn: Types.TurnInput;
  pins?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  standing?: Types.InputMaybe<Array<Types.Scalars['Int']['input']> | Types.Scalars['Int']['input']>;
  foul?: Types.Scalars['Boolean']['input'];
  key: Types.Scalars['String']['input'];
}>;


export type SendBallMutation = { rollBall: { event: { id: string, version: number } } };

export type SendUndoMutationVariables = Types.Exact<{
  gameId: Types.Scalars['ID']['input'];
  version: Types.Scalars['Int']['input'];
  key: Types.Scalars['String']['input'];
}>;


export type SendUndoMutation = { undo: { event: { id: string, version: number } } };

export type WatchScoringSubscriptionVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
}>;


export type WatchScoringSubscription = { pairUpdated: { id: string, games: Array<{ createdAt: string, tournamentId?: string | null, gameNumber?: number | null, crossLane: boolean, id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, isFreshRack: boolean, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, thrower?: { id: string, name: string } | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, joinsNextGame: boolean, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, isInDoubt: boolean, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> }, rotation?: Array<{ id: string, name: string, playerId?: string | null }> | null, thrownBy?: Array<{ id: string, name: string, playerId?: string | null }> | null, nextThrower?: { id: string } | null }>, nextUndo?: { id: string, version: number, kind: Types.GameEventKind, bowlerId?: string | null, frameNumber?: number | null, summary: string } | null }>, lane: { id: string, number: number, isPractice: boolean, turn?: { id: string, bowler: { id: string } } | null }, otherLane: { id: string, number: number, isPractice: boolean, turn?: { id: string, bowler: { id: string } } | null } } };

export type GetGameQueryVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
}>;


export type GetGameQuery = { game?: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> } | null };

export type RequestPairingMutationVariables = Types.Exact<{ [key: string]: never; }>;


export type RequestPairingMutation = { requestPairing: { code: string, secret: string } };

export type CollectPairingMutationVariables = Types.Exact<{
  secret: Types.Scalars['String']['input'];
}>;


export type CollectPairingMutation = { collectPairing?: { page?: string | null, token: { id: string, token: string } } | null };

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
export const LatestBallFragmentDoc = new TypedDocumentString(`
    fragment LatestBall on ScoreUpdate {
  isSnapshot
  event {
    id
    version
    kind
    summary
  }
  bowler {
    id
    name
    score
    scorecard {
      id
      stats {
        id
        strikeStreak
      }
    }
  }
  ball {
    id
    isStrike
    isSpare
  }
}
    `, {"fragmentName":"LatestBall"}) as unknown as TypedDocumentString<LatestBallFragment, unknown>;
export const SheetFragmentDoc = new TypedDocumentString(`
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
}
    `, {"fragmentName":"Sheet"}) as unknown as TypedDocumentString<SheetFragment, unknown>;
export const UpdateFragmentDoc = new TypedDocumentString(`
    fragment Update on ScoreUpdate {
  ...LatestBall
  game {
    ...Sheet
  }
  lane {
    id
    number
    game {
      id
    }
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
}
fragment LatestBall on ScoreUpdate {
  isSnapshot
  event {
    id
    version
    kind
    summary
  }
  bowler {
    id
    name
    score
    scorecard {
      id
      stats {
        id
        strikeStreak
      }
    }
  }
  ball {
    id
    isStrike
    isSpare
  }
}`, {"fragmentName":"Update"}) as unknown as TypedDocumentString<UpdateFragment, unknown>;
export const LiveSheetFragmentDoc = new TypedDocumentString(`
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
}`, {"fragmentName":"LiveSheet"}) as unknown as TypedDocumentString<LiveSheetFragment, unknown>;
export const ScoringFragmentDoc = new TypedDocumentString(`
    fragment Scoring on Pair {
  id
  games {
    ...LiveSheet
  }
  lane {
    id
    number
    isPractice
    turn {
      id
      bowler {
        id
      }
    }
  }
  otherLane {
    id
    number
    isPractice
    turn {
      id
      bowler {
        id
      }
    }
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
}`, {"fragmentName":"Scoring"}) as unknown as TypedDocumentString<ScoringFragment, unknown>;
export const CorrectFrameDocument = new TypedDocumentString(`
    mutation CorrectFrame($gameId: ID!, $bowlerId: ID!, $frame: Int!, $balls: [BallInput!]!, $key: String, $version: Int) {
  correctFrame(
    gameId: $gameId
    bowlerId: $bowlerId
    frame: $frame
    balls: $balls
    idempotencyKey: $key
    expectedVersion: $version
  ) {
    ...Update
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
}
fragment LatestBall on ScoreUpdate {
  isSnapshot
  event {
    id
    version
    kind
    summary
  }
  bowler {
    id
    name
    score
    scorecard {
      id
      stats {
        id
        strikeStreak
      }
    }
  }
  ball {
    id
    isStrike
    isSpare
  }
}
fragment Update on ScoreUpdate {
  ...LatestBall
  game {
    ...Sheet
  }
  lane {
    id
    number
    game {
      id
    }
  }
}`) as unknown as TypedDocumentString<CorrectFrameMutation, CorrectFrameMutationVariables>;
export const SendBallDocument = new TypedDocumentString(`
    mutation SendBall($gameId: ID!, $bowlerId: ID!, $turn: TurnInput!, $pins: Int, $standing: [Int!], $foul: Boolean! = false, $key: String!) {
  rollBall(
    gameId: $gameId
    bowlerId: $bowlerId
    expectedTurn: $turn
    pins: $pins
    standing: $standing
    foul: $foul
    idempotencyKey: $key
  ) {
    event {
      id
      version
    }
  }
}
    `) as unknown as TypedDocumentString<SendBallMutation, SendBallMutationVariables>;
export const SendUndoDocument = new TypedDocumentString(`
    mutation SendUndo($gameId: ID!, $version: Int!, $key: String!) {
  undo(gameId: $gameId, expectedVersion: $version, idempotencyKey: $key) {
    event {
      id
      version
    }
  }
}
    `) as unknown as TypedDocumentString<SendUndoMutation, SendUndoMutationVariables>;
export const WatchScoringDocument = new TypedDocumentString(`
    subscription WatchScoring($lane: Int!) {
  pairUpdated(lane: $lane) {
    ...Scoring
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
fragment Scoring on Pair {
  id
  games {
    ...LiveSheet
  }
  lane {
    id
    number
    isPractice
    turn {
      id
      bowler {
        id
      }
    }
  }
  otherLane {
    id
    number
    isPractice
    turn {
      id
      bowler {
        id
      }
    }
  }
}`) as unknown as TypedDocumentString<WatchScoringSubscription, WatchScoringSubscriptionVariables>;
export const GetGameDocument = new TypedDocumentString(`
    query GetGame($id: ID!) {
  game(id: $id) {
    ...Sheet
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
}`) as unknown as TypedDocumentString<GetGameQuery, GetGameQueryVariables>;
export const RequestPairingDocument = new TypedDocumentString(`
    mutation RequestPairing {
  requestPairing {
    code
    secret
  }
}
    `) as unknown as TypedDocumentString<RequestPairingMutation, RequestPairingMutationVariables>;
export const CollectPairingDocument = new TypedDocumentString(`
    mutation CollectPairing($secret: String!) {
  collectPairing(secret: $secret) {
    page
    token {
      id
      token
    }
  }
}
    `) as unknown as TypedDocumentString<CollectPairingMutation, CollectPairingMutationVariables>;