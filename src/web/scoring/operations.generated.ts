import type * as Types from '../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type AddBowlerMutationVariables = Types.Exact<{
  gameId: Types.Scalars['ID']['input'];
  bowler: Types.BowlerInput;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
  version?: Types.InputMaybe<Types.Scalars['Int']['input']>;
}>;


export type AddBowlerMutation = { addBowler: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: Types.GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type RemoveBowlerMutationVariables = Types.Exact<{
  gameId: Types.Scalars['ID']['input'];
  bowlerId: Types.Scalars['ID']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
  version?: Types.InputMaybe<Types.Scalars['Int']['input']>;
}>;


export type RemoveBowlerMutation = { removeBowler: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: Types.GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type GetPlayerQueryVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
}>;


export type GetPlayerQuery = { player?: { id: string, name: string, isPublic: boolean } | null };

export type SensedFragment = { id: string, number: number, outOfOrder?: string | null, setAside: Array<{ id: string, thrownAt: string, standing: Array<number>, isFoul: boolean, outcome: Types.ReadingOutcome }>, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, lastBall?: { id: string, gameId: string, frameNumber: number, bowlerId: string, name: string, ball: { id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, speedKmh?: number | null } } | null };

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
export const SensedFragmentDoc = new TypedDocumentString(`
    fragment Sensed on Lane {
  ...Sensing
  setAside {
    id
    thrownAt
    standing
    isFoul
    outcome
  }
}
    fragment Sensing on Lane {
  id
  number
  outOfOrder
  equipment {
    id
    status
    fault
  }
  lastBall {
    id
    gameId
    frameNumber
    bowlerId
    name
    ball {
      id
      pins
      mark
      standing
      isSplit
      speedKmh
    }
  }
}`, {"fragmentName":"Sensed"}) as unknown as TypedDocumentString<SensedFragment, unknown>;
export const AddBowlerDocument = new TypedDocumentString(`
    mutation AddBowler($gameId: ID!, $bowler: BowlerInput!, $key: String, $version: Int) {
  addBowler(
    gameId: $gameId
    bowler: $bowler
    idempotencyKey: $key
    expectedVersion: $version
  ) {
    ...Update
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
}`) as unknown as TypedDocumentString<AddBowlerMutation, AddBowlerMutationVariables>;
export const RemoveBowlerDocument = new TypedDocumentString(`
    mutation RemoveBowler($gameId: ID!, $bowlerId: ID!, $key: String, $version: Int) {
  removeBowler(
    gameId: $gameId
    bowlerId: $bowlerId
    idempotencyKey: $key
    expectedVersion: $version
  ) {
    ...Update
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
}`) as unknown as TypedDocumentString<RemoveBowlerMutation, RemoveBowlerMutationVariables>;
export const GetPlayerDocument = new TypedDocumentString(`
    query GetPlayer($id: ID!) {
  player(id: $id) {
    id
    name
    isPublic
  }
}
    `) as unknown as TypedDocumentString<GetPlayerQuery, GetPlayerQueryVariables>;