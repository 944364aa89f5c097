import type * as Types from '../../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type WatchScorerSubscriptionVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
}>;


export type WatchScorerSubscription = { pairUpdated: { id: string, lane: { id: string, number: number, isPractice: boolean, outOfOrder?: string | null, isAbandoned: boolean, gameIds: Array<string>, turn?: { id: string, bowler: { id: string } } | null, game?: { id: string } | null, setAside: Array<{ id: string, thrownAt: string, standing: Array<number>, isFoul: boolean, outcome: Types.ReadingOutcome }>, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, visit?: { id: string, label?: string | null, openedAt: string, gameIds: Array<string>, minutes?: number | null, games?: number | null, endsAt?: string | null, gamesLeft?: number | null } | null, call?: { id: string, reason: Types.CallReason, since: string } | null, lastBall?: { id: string, gameId: string, frameNumber: number, bowlerId: string, name: string, ball: { id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, speedKmh?: number | null } } | null }, otherLane: { id: string, number: number, isPractice: boolean, outOfOrder?: string | null, turn?: { id: string, bowler: { id: string } } | null, setAside: Array<{ id: string, thrownAt: string, standing: Array<number>, isFoul: boolean, outcome: Types.ReadingOutcome }>, equipment?: { id: string, status: Types.EquipmentStatus, fault?: string | null } | null, lastBall?: { id: string, gameId: string, frameNumber: number, bowlerId: string, name: string, ball: { id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, speedKmh?: number | null } } | null }, match?: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, lineupVersion: number, points: number, game?: { id: string, status: Types.GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: Types.PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> } | null, standings?: { id: string, tournamentId: string, tournamentName: string, stage: number, stageName: string, gameNumber: number, games: number, isBestOf: boolean, crossLane: boolean, hasMoreOnPair: boolean, entries: Array<{ id: string, name: string, gameId?: string | null, bowlerIds: Array<string>, enteredScores: Array<number | null>, pinsSoFar: number, rank?: number | null, overUnder?: number | null, toCut?: number | null, seed?: number | null, gamesWon?: number | null, hasWon?: boolean | null, isTied?: boolean | null, hasWithdrawn: boolean, nextLane?: number | null, nextStageName?: string | null }> } | null, games: Array<{ createdAt: string, tournamentId?: string | null, gameNumber?: number | null, crossLane: boolean, id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, isFreshRack: boolean, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, thrower?: { id: string, name: string } | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, joinsNextGame: boolean, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, isInDoubt: boolean, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> }, rotation?: Array<{ id: string, name: string, playerId?: string | null }> | null, thrownBy?: Array<{ id: string, name: string, playerId?: string | null }> | null, nextThrower?: { id: string } | null }>, nextUndo?: { id: string, version: number, kind: Types.GameEventKind, bowlerId?: string | null, frameNumber?: number | null, summary: string } | null }>, latest?: { game: { id: string, laneNumber?: number | null, status: Types.GameStatus } } | null } };

export type OfferClaimMutationVariables = Types.Exact<{
  gameId: Types.Scalars['ID']['input'];
  bowlerId: Types.Scalars['ID']['input'];
}>;


export type OfferClaimMutation = { offerClaim: string };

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

export const WatchScorerDocument = new TypedDocumentString(`
    subscription WatchScorer($lane: Int!) {
  pairUpdated(lane: $lane) {
    ...Scoring
    ...AtTheLane
    lane {
      ...Sensed
    }
    otherLane {
      ...Sensed
    }
    match {
      ...Recap
    }
    standings {
      ...Standings
    }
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
}
fragment AtTheLane on Pair {
  id
  lane {
    ...Party
    game {
      id
    }
  }
  latest {
    game {
      id
      laneNumber
      status
    }
  }
}
fragment Party on Lane {
  id
  number
  outOfOrder
  equipment {
    id
    status
    fault
  }
  isPractice
  isAbandoned
  gameIds
  visit {
    id
    label
    openedAt
    gameIds
    minutes
    games
    endsAt
    gamesLeft
  }
  call {
    id
    reason
    since
  }
}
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
}
fragment Recap on Match {
  id
  version
  leagueId
  leagueName
  crossLane
  week
  date
  laneNumber
  status
  gameNumber
  turns {
    id
    laneNumber
    gameId
    bowler {
      id
      name
    }
    frameNumber
    ballNumber
    pinsLeft
    standing
  }
  sides {
    id
    teamId
    name
    laneNumber
    hasForfeited
    lineupVersion
    points
    game {
      id
      status
    }
    series {
      ...Contest
    }
    placeSeries {
      ...Contest
    }
    games {
      id
      number
      gameId
      result {
        ...Contest
      }
      places {
        id
        position
        player {
          id
          name
        }
        average
        isAverageTyped
        isEntered
        handicap
        kind
        result {
          ...Contest
        }
      }
    }
  }
}
fragment Contest on Result {
  id
  pins
  pinsWithHandicap
  points
}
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
}`) as unknown as TypedDocumentString<WatchScorerSubscription, WatchScorerSubscriptionVariables>;
export const OfferClaimDocument = new TypedDocumentString(`
    mutation OfferClaim($gameId: ID!, $bowlerId: ID!) {
  offerClaim(gameId: $gameId, bowlerId: $bowlerId)
}
    `) as unknown as TypedDocumentString<OfferClaimMutation, OfferClaimMutationVariables>;