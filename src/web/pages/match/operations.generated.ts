import type * as Types from '../../../client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type WatchMatchSubscriptionVariables = Types.Exact<{
  matchId: Types.Scalars['ID']['input'];
}>;


export type WatchMatchSubscription = { matchUpdated: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, lineupVersion: number, points: number, game?: { id: string, status: Types.GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: Types.PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> } };

export type EnterScoresMutationVariables = Types.Exact<{
  matchId: Types.Scalars['ID']['input'];
  teamId: Types.Scalars['ID']['input'];
  scores: Array<Types.ScoreInput> | Types.ScoreInput;
  refigureLater?: Types.InputMaybe<Types.Scalars['Boolean']['input']>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type EnterScoresMutation = { enterScores: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, lineupVersion: number, points: number, game?: { id: string, status: Types.GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: Types.PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> } };

export type ForfeitMatchMutationVariables = Types.Exact<{
  matchId: Types.Scalars['ID']['input'];
  teamId: Types.Scalars['ID']['input'];
  forfeited?: Types.Scalars['Boolean']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type ForfeitMatchMutation = { forfeitMatch: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, lineupVersion: number, points: number, game?: { id: string, status: Types.GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: Types.PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> } };

export type ResetMatchMutationVariables = Types.Exact<{
  matchId: Types.Scalars['ID']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type ResetMatchMutation = { resetMatch: { id: string, version: number, leagueId: string, leagueName: string, crossLane: boolean, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, gameNumber: number, turns: Array<{ id: string, laneNumber: number, gameId: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } }>, sides: Array<{ id: string, teamId: string, name: string, laneNumber: number, hasForfeited: boolean, lineupVersion: number, points: number, game?: { id: string, status: Types.GameStatus } | null, series: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, placeSeries: Array<{ id: string, pins: number, pinsWithHandicap: number, points?: number | null }>, games: Array<{ id: string, number: number, gameId?: string | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null }, places: Array<{ id: string, position: number, average?: number | null, isAverageTyped: boolean, isEntered: boolean, handicap: number, kind: Types.PlaceKind, player?: { id: string, name: string } | null, result: { id: string, pins: number, pinsWithHandicap: number, points?: number | null } }> }> }> } };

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

export const WatchMatchDocument = new TypedDocumentString(`
    subscription WatchMatch($matchId: ID!) {
  matchUpdated(matchId: $matchId) {
    ...Recap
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
}`) as unknown as TypedDocumentString<WatchMatchSubscription, WatchMatchSubscriptionVariables>;
export const EnterScoresDocument = new TypedDocumentString(`
    mutation EnterScores($matchId: ID!, $teamId: ID!, $scores: [ScoreInput!]!, $refigureLater: Boolean, $key: String) {
  enterScores(
    matchId: $matchId
    teamId: $teamId
    scores: $scores
    refigureLater: $refigureLater
    idempotencyKey: $key
  ) {
    ...Recap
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
}`) as unknown as TypedDocumentString<EnterScoresMutation, EnterScoresMutationVariables>;
export const ForfeitMatchDocument = new TypedDocumentString(`
    mutation ForfeitMatch($matchId: ID!, $teamId: ID!, $forfeited: Boolean! = true, $key: String) {
  forfeitMatch(
    matchId: $matchId
    teamId: $teamId
    forfeited: $forfeited
    idempotencyKey: $key
  ) {
    ...Recap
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
}`) as unknown as TypedDocumentString<ForfeitMatchMutation, ForfeitMatchMutationVariables>;
export const ResetMatchDocument = new TypedDocumentString(`
    mutation ResetMatch($matchId: ID!, $key: String) {
  resetMatch(matchId: $matchId, idempotencyKey: $key) {
    ...Recap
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
}`) as unknown as TypedDocumentString<ResetMatchMutation, ResetMatchMutationVariables>;