import type * as Types from '../../src/client/inputs.generated';

import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type EventFragment = { id: string, version: number, kind: Types.GameEventKind, at: string, actor?: string | null, bowlerId?: string | null, frameNumber?: number | null, before?: string | null, after?: string | null, summary: string };

export type GetLeagueQueryVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
}>;


export type GetLeagueQuery = { league?: { id: string, version: number, name: string, isPublic: boolean, firstLane: number, weeks: number, currentWeek?: number | null, rules: { teamSize: number, games: number, ruleset: Types.Ruleset, crossLane: boolean, strikeAt: number, handicapMethod: Types.HandicapMethod, handicapPercent: number, handicapBasis: number, handicapMax: number, gamesToEstablish: number, absentPenalty: number, vacancyScore: number, legalLineup: number, teamGamePoints: number, teamSeriesPoints: number, placeGamePoints: number, placeSeriesPoints: number }, teams: Array<{ id: string, number: number, name: string, withdrawnFromWeek?: number | null, roster: Array<{ id: string, enteringAverage?: number | null, handicapBasis?: number | null, player: { id: string, name: string } }> }>, members: Array<{ id: string, teamId?: string | null, enteringAverage?: number | null, handicapBasis?: number | null, isSubstitute: boolean, priorGames: number, priorPins: number, priorHighGame?: number | null, priorHighSeries?: number | null, games: number, pins: number, average?: number | null, handicap?: number | null, highGame?: number | null, highSeries?: number | null, player: { id: string, name: string } }>, schedule: Array<{ id: string, matchId: string, week: number, date?: string | null, laneNumber: number, status: Types.MatchStatus, teamIds: Array<string>, points?: Array<number> | null, pinsWithHandicap?: Array<number> | null }>, adjustments: Array<{ id: string, teamId: string, week: number, won: number, lost: number, pins: number, pinsWithHandicap: number, reason: string }>, standings: Array<{ id: string, rank: number, won: number, lost: number, unearned: number, pins: number, pinsWithHandicap: number, highGame?: number | null, highSeries?: number | null, team: { id: string, number: number, name: string } }> } | null };

export type RollBallMutationVariables = Types.Exact<{
  gameId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  lane?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  pins?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  standing?: Types.InputMaybe<Array<Types.Scalars['Int']['input']> | Types.Scalars['Int']['input']>;
  foul?: Types.Scalars['Boolean']['input'];
  bowlerId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  turn?: Types.InputMaybe<Types.TurnInput>;
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
  version?: Types.InputMaybe<Types.Scalars['Int']['input']>;
}>;


export type RollBallMutation = { rollBall: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: Types.GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type UndoMutationVariables = Types.Exact<{
  gameId: Types.Scalars['ID']['input'];
  key?: Types.InputMaybe<Types.Scalars['String']['input']>;
  version?: Types.InputMaybe<Types.Scalars['Int']['input']>;
}>;


export type UndoMutation = { undo: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: Types.GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type WatchLaneSubscriptionVariables = Types.Exact<{
  lane: Types.Scalars['Int']['input'];
}>;


export type WatchLaneSubscription = { scoreUpdated: { isSnapshot: boolean, game: { id: string, laneNumber?: number | null, status: Types.GameStatus }, lane?: { id: string, number: number, game?: { createdAt: string, tournamentId?: string | null, gameNumber?: number | null, crossLane: boolean, id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, isFreshRack: boolean, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, thrower?: { id: string, name: string } | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, joinsNextGame: boolean, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, isInDoubt: boolean, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> }, rotation?: Array<{ id: string, name: string, playerId?: string | null }> | null, thrownBy?: Array<{ id: string, name: string, playerId?: string | null }> | null, nextThrower?: { id: string } | null }>, nextUndo?: { id: string, version: number, kind: Types.GameEventKind, bowlerId?: string | null, frameNumber?: number | null, summary: string } | null } | null } | null, event: { id: string, version: number, kind: Types.GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type GetHistoryQueryVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
  afterVersion?: Types.Scalars['Int']['input'];
  first?: Types.Scalars['Int']['input'];
}>;


export type GetHistoryQuery = { game?: { id: string, history: Array<{ id: string, version: number, kind: Types.GameEventKind, at: string, actor?: string | null, bowlerId?: string | null, frameNumber?: number | null, before?: string | null, after?: string | null, summary: string }> } | null };

export type GetLaneQueryVariables = Types.Exact<{
  number: Types.Scalars['Int']['input'];
}>;


export type GetLaneQuery = { lane: { id: string, number: number, game?: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> } | null } };

export type GetLanesQueryVariables = Types.Exact<{ [key: string]: never; }>;


export type GetLanesQuery = { lanes: Array<{ id: string, number: number, game?: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> } | null }> };

export type GetGamesQueryVariables = Types.Exact<{
  lane?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  status?: Types.InputMaybe<Types.GameStatus>;
  bowlerName?: Types.InputMaybe<Types.Scalars['String']['input']>;
  playerId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  since?: Types.InputMaybe<Types.Scalars['DateTimeISO']['input']>;
  until?: Types.InputMaybe<Types.Scalars['DateTimeISO']['input']>;
  first?: Types.Scalars['Int']['input'];
  after?: Types.InputMaybe<Types.Scalars['String']['input']>;
}>;


export type GetGamesQuery = { games: { edges: Array<{ cursor: string, node: { id: string, version: number, laneNumber?: number | null, status: Types.GameStatus, createdAt: string } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor?: string | null, endCursor?: string | null } } };

export type ScoreSheetQueryVariables = Types.Exact<{
  frames?: Types.InputMaybe<Array<Array<Types.Scalars['Int']['input']> | Types.Scalars['Int']['input']> | Array<Types.Scalars['Int']['input']> | Types.Scalars['Int']['input']>;
  balls?: Types.InputMaybe<Array<Types.Scalars['Int']['input']> | Types.Scalars['Int']['input']>;
  notation?: Types.InputMaybe<Types.Scalars['String']['input']>;
  ruleset?: Types.Ruleset;
  strikeAt?: Types.InputMaybe<Types.Scalars['Int']['input']>;
  layout?: Types.InputMaybe<Types.SheetLayout>;
}>;


export type ScoreSheetQuery = { scoreSheet: { id: string, score: number, maxPossible: number, isComplete: boolean, runningTotals: Array<number>, notation: string, stats: { id: string, strikes: number, spares: number, openFrames: number, splits: number, splitsConverted: number, fouls: number, strikeStreak: number, firstBallAverage?: number | null } } };

export type WatchScoresSubscriptionVariables = Types.Exact<{
  gameId?: Types.InputMaybe<Types.Scalars['ID']['input']>;
  lane?: Types.InputMaybe<Types.Scalars['Int']['input']>;
}>;


export type WatchScoresSubscription = { scoreUpdated: { isSnapshot: boolean, game: { id: string, version: number, laneNumber?: number | null, matchId?: string | null, ruleset: Types.Ruleset, status: Types.GameStatus, score: number, scoreWithHandicap: number, turn?: { id: string, frameNumber: number, ballNumber: number, pinsLeft: number, standing?: Array<number> | null, bowler: { id: string, name: string } } | null, bowlers: Array<{ id: string, name: string, playerId?: string | null, strikeAt: number, status: Types.BowlerStatus, handicap: number, score: number, scoreWithHandicap: number, scorecard: { id: string, maxPossible: number, isComplete: boolean, notation: string, frames: Array<{ id: string, number: number, runningTotal?: number | null, balls: Array<{ id: string, pins: number, mark: string, standing?: Array<number> | null, isSplit: boolean, isFoul: boolean }> }> } }> }, lane?: { id: string, number: number, game?: { id: string } | null } | null, event: { id: string, version: number, kind: Types.GameEventKind, summary: string }, bowler?: { id: string, name: string, score: number, scorecard: { id: string, stats: { id: string, strikeStreak: number } } } | null, ball?: { id: string, isStrike: boolean, isSpare: boolean } | null } };

export type GetTournamentQueryVariables = Types.Exact<{
  id: Types.Scalars['ID']['input'];
}>;


export type GetTournamentQuery = { tournament?: { id: string, settingsVersion: number, version: number, name: string, isPublic: boolean, rules: { teamSize: number, handicapPercent: number, handicapBasis: number, handicapMax: number, ruleset: Types.Ruleset, crossLane: boolean }, stages: Array<{ id: string, number: number, name: string, kind: Types.StageKind, games: number, entrants?: number | null, carriesPins: boolean, isBestOf: boolean, isBaker: boolean, status: Types.MatchStatus, pairs: Array<number>, isFieldOutdated: boolean, tiedAtCut: Array<{ id: string, name: string }>, leaderboard: Array<{ id: string, rank: number, squad?: number | null, scores: Array<number | null>, games: number, pinsWithHandicap: number, overUnder: number, toCut?: number | null, isAboveCut: boolean, hasWithdrawn: boolean, liveScore?: number | null, laneNumber?: number | null, entry: { id: string, name: string, isWithdrawn: boolean, version: number } }>, duels: Array<{ id: string, number: number, round: number, follows: Array<number>, status: Types.MatchStatus, winnerId?: string | null, isTied: boolean, isOverturned: boolean, laneNumber?: number | null, sides: Array<{ id: string, seed: number, scores: Array<number | null>, pinsWithHandicap: number, gamesWon: number, hasWithdrawn: boolean, liveWithHandicap?: number | null, entry: { id: string, name: string, isWithdrawn: boolean, version: number } }> }>, squads: Array<{ id: string, number: number, pairs: Array<number>, movePairs: number }> }>, placings: Array<{ id: string, rank: number, entry: { id: string, name: string } }> } | null };

export type WatchStandingsSubscriptionVariables = Types.Exact<{
  gameId: Types.Scalars['ID']['input'];
}>;


export type WatchStandingsSubscription = { standingsUpdated: { id: string, tournamentId: string, tournamentName: string, stage: number, stageName: string, gameNumber: number, games: number, isBestOf: boolean, crossLane: boolean, hasMoreOnPair: boolean, entries: Array<{ id: string, name: string, gameId?: string | null, bowlerIds: Array<string>, enteredScores: Array<number | null>, pinsSoFar: number, rank?: number | null, overUnder?: number | null, toCut?: number | null, seed?: number | null, gamesWon?: number | null, hasWon?: boolean | null, isTied?: boolean | null, hasWithdrawn: boolean, nextLane?: number | null, nextStageName?: string | null }> } };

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
export const EventFragmentDoc = new TypedDocumentString(`
    fragment Event on GameEvent {
  id
  version
  kind
  at
  actor
  bowlerId
  frameNumber
  before
  after
  summary
}
    `, {"fragmentName":"Event"}) as unknown as TypedDocumentString<EventFragment, unknown>;
export const GetLeagueDocument = new TypedDocumentString(`
    query GetLeague($id: ID!) {
  league(id: $id) {
    ...Season
  }
}
    fragment Season on League {
  id
  version
  name
  isPublic
  firstLane
  weeks
  currentWeek
  rules {
    teamSize
    games
    ruleset
    crossLane
    strikeAt
    handicapMethod
    handicapPercent
    handicapBasis
    handicapMax
    gamesToEstablish
    absentPenalty
    vacancyScore
    legalLineup
    teamGamePoints
    teamSeriesPoints
    placeGamePoints
    placeSeriesPoints
  }
  teams {
    id
    number
    name
    withdrawnFromWeek
    roster {
      id
      player {
        id
        name
      }
      enteringAverage
      handicapBasis
    }
  }
  members {
    ...LeagueMember
  }
  schedule {
    id
    matchId
    week
    date
    laneNumber
    status
    teamIds
    points
    pinsWithHandicap
  }
  adjustments {
    id
    teamId
    week
    won
    lost
    pins
    pinsWithHandicap
    reason
  }
  standings {
    ...Line
  }
}
fragment LeagueMember on Member {
  id
  player {
    id
    name
  }
  teamId
  enteringAverage
  handicapBasis
  isSubstitute
  priorGames
  priorPins
  priorHighGame
  priorHighSeries
  games
  pins
  average
  handicap
  highGame
  highSeries
}
fragment Line on Standing {
  id
  rank
  team {
    id
    number
    name
  }
  won
  lost
  unearned
  pins
  pinsWithHandicap
  highGame
  highSeries
}`) as unknown as TypedDocumentString<GetLeagueQuery, GetLeagueQueryVariables>;
export const RollBallDocument = new TypedDocumentString(`
    mutation RollBall($gameId: ID, $lane: Int, $pins: Int, $standing: [Int!], $foul: Boolean! = false, $bowlerId: ID, $turn: TurnInput, $key: String, $version: Int) {
  rollBall(
    gameId: $gameId
    lane: $lane
    pins: $pins
    standing: $standing
    foul: $foul
    bowlerId: $bowlerId
    expectedTurn: $turn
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
}`) as unknown as TypedDocumentString<RollBallMutation, RollBallMutationVariables>;
export const UndoDocument = new TypedDocumentString(`
    mutation Undo($gameId: ID!, $key: String, $version: Int) {
  undo(gameId: $gameId, idempotencyKey: $key, expectedVersion: $version) {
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
}`) as unknown as TypedDocumentString<UndoMutation, UndoMutationVariables>;
export const WatchLaneDocument = new TypedDocumentString(`
    subscription WatchLane($lane: Int!) {
  scoreUpdated(lane: $lane) {
    ...LatestBall
    game {
      id
      laneNumber
      status
    }
    lane {
      id
      number
      game {
        ...LiveSheet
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
}`) as unknown as TypedDocumentString<WatchLaneSubscription, WatchLaneSubscriptionVariables>;
export const GetHistoryDocument = new TypedDocumentString(`
    query GetHistory($id: ID!, $afterVersion: Int! = 0, $first: Int! = 500) {
  game(id: $id) {
    id
    history(afterVersion: $afterVersion, first: $first) {
      ...Event
    }
  }
}
    fragment Event on GameEvent {
  id
  version
  kind
  at
  actor
  bowlerId
  frameNumber
  before
  after
  summary
}`) as unknown as TypedDocumentString<GetHistoryQuery, GetHistoryQueryVariables>;
export const GetLaneDocument = new TypedDocumentString(`
    query GetLane($number: Int!) {
  lane(number: $number) {
    id
    number
    game {
      ...Sheet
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
}`) as unknown as TypedDocumentString<GetLaneQuery, GetLaneQueryVariables>;
export const GetLanesDocument = new TypedDocumentString(`
    query GetLanes {
  lanes {
    id
    number
    game {
      ...Sheet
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
}`) as unknown as TypedDocumentString<GetLanesQuery, GetLanesQueryVariables>;
export const GetGamesDocument = new TypedDocumentString(`
    query GetGames($lane: Int, $status: GameStatus, $bowlerName: String, $playerId: ID, $since: DateTimeISO, $until: DateTimeISO, $first: Int! = 20, $after: String) {
  games(
    lane: $lane
    status: $status
    bowlerName: $bowlerName
    playerId: $playerId
    since: $since
    until: $until
    first: $first
    after: $after
  ) {
    edges {
      cursor
      node {
        id
        version
        laneNumber
        status
        createdAt
      }
    }
    pageInfo {
      hasNextPage
      hasPreviousPage
      startCursor
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<GetGamesQuery, GetGamesQueryVariables>;
export const ScoreSheetDocument = new TypedDocumentString(`
    query ScoreSheet($frames: [[Int!]!], $balls: [Int!], $notation: String, $ruleset: Ruleset! = STANDARD, $strikeAt: Int, $layout: SheetLayout) {
  scoreSheet(
    layout: $layout
    strikeAt: $strikeAt
    frames: $frames
    balls: $balls
    notation: $notation
    ruleset: $ruleset
  ) {
    id
    score
    maxPossible
    isComplete
    runningTotals
    notation
    stats {
      id
      strikes
      spares
      openFrames
      splits
      splitsConverted
      fouls
      strikeStreak
      firstBallAverage
    }
  }
}
    `) as unknown as TypedDocumentString<ScoreSheetQuery, ScoreSheetQueryVariables>;
export const WatchScoresDocument = new TypedDocumentString(`
    subscription WatchScores($gameId: ID, $lane: Int) {
  scoreUpdated(gameId: $gameId, lane: $lane) {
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
}`) as unknown as TypedDocumentString<WatchScoresSubscription, WatchScoresSubscriptionVariables>;
export const GetTournamentDocument = new TypedDocumentString(`
    query GetTournament($id: ID!) {
  tournament(id: $id) {
    ...Board
  }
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
}`) as unknown as TypedDocumentString<GetTournamentQuery, GetTournamentQueryVariables>;
export const WatchStandingsDocument = new TypedDocumentString(`
    subscription WatchStandings($gameId: ID!) {
  standingsUpdated(gameId: $gameId) {
    ...Standings
  }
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
}`) as unknown as TypedDocumentString<WatchStandingsSubscription, WatchStandingsSubscriptionVariables>;