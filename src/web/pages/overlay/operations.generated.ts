import type * as Types from '../../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type WatchOverlaySubscriptionVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
}>;


export type WatchOverlaySubscription = { laneUpdated: { id: string, isAbandoned: boolean, game?: { createdAt: string, tournamentId?: string | null, gameNumber?: number | null, crossLane: boolean, id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, isFreshRack: boolean, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, thrower?: { id: string, name: string } | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, joinsNextGame: boolean, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, isInDoubt: boolean, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> }, rotation?: Array<{ id: string, name: string, playerId?: string | null }> | null, thrownBy?: Array<{ id: string, name: string, playerId?: string | null }> | null, nextThrower?: { id: string } | null }>, nextUndo?: { id: string, version: number, kind: Types.GameEventKind, bowlerId?: string | null, frameNumber?: number | null, summary: string } | null } | null } };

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

export const WatchOverlayDocument = new TypedDocumentString(`
    subscription WatchOverlay($lane: Int!) {
  laneUpdated(number: $lane) {
    id
    isAbandoned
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
}`) as unknown as TypedDocumentString<WatchOverlaySubscription, WatchOverlaySubscriptionVariables>;