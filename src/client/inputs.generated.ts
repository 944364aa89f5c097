export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  Date: { input: string; output: string; }
  DateTimeISO: { input: string; output: string; }
};

export type AdjustmentInput = {
  lost?: Scalars['Float']['input'];
  pins?: Scalars['Int']['input'];
  pinsWithHandicap?: Scalars['Int']['input'];
  reason: Scalars['String']['input'];
  teamId: Scalars['ID']['input'];
  week: Scalars['Int']['input'];
  won?: Scalars['Float']['input'];
};

export type BallInput = {
  foul?: Scalars['Boolean']['input'];
  pins?: InputMaybe<Scalars['Int']['input']>;
  standing?: InputMaybe<Array<Scalars['Int']['input']>>;
};

export type BowlerInput = {
  handicap?: Scalars['Int']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
  playerId?: InputMaybe<Scalars['ID']['input']>;
  rotation?: InputMaybe<Array<ThrowerInput>>;
  strikeAt?: InputMaybe<Scalars['Int']['input']>;
};

export type BowlerStatus =
  | 'ACTIVE'
  | 'SKIPPED'
  | 'WITHDRAWN';

export type CallReason =
  | 'BALL_RETURN'
  | 'PINS'
  | 'SCORING'
  | 'SERVICE';

export type EntryInput = {
  members: Array<EntryMemberInput>;
  name?: InputMaybe<Scalars['String']['input']>;
};

export type EntryMemberInput = {
  average?: InputMaybe<Scalars['Int']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  playerId?: InputMaybe<Scalars['ID']['input']>;
};

export type EquipmentStatus =
  | 'FAULT'
  | 'ONLINE'
  | 'SILENT';

export type GameEventKind =
  | 'BALL_ROLLED'
  | 'BOWLER_ADDED'
  | 'BOWLER_ERASED'
  | 'BOWLER_REMOVED'
  | 'BOWLER_UPDATED'
  | 'FRAME_CORRECTED'
  | 'GAME_CREATED'
  | 'GAME_MOVED'
  | 'GAME_RESUMED'
  | 'GAME_STOPPED'
  | 'LANE_CLEARED'
  | 'UNDONE';

export type GameStatus =
  | 'COMPLETE'
  | 'IN_PROGRESS'
  | 'STOPPED';

export type HandicapMethod =
  | 'INDIVIDUAL'
  | 'TEAM_DIFFERENCE';

export type LeagueRulesInput = {
  absentPenalty?: InputMaybe<Scalars['Int']['input']>;
  crossLane?: InputMaybe<Scalars['Boolean']['input']>;
  games?: InputMaybe<Scalars['Int']['input']>;
  gamesToEstablish?: InputMaybe<Scalars['Int']['input']>;
  handicapBasis?: InputMaybe<Scalars['Int']['input']>;
  handicapMax?: InputMaybe<Scalars['Int']['input']>;
  handicapMethod?: InputMaybe<HandicapMethod>;
  handicapPercent?: InputMaybe<Scalars['Float']['input']>;
  legalLineup?: InputMaybe<Scalars['Int']['input']>;
  placeGamePoints?: InputMaybe<Scalars['Int']['input']>;
  placeSeriesPoints?: InputMaybe<Scalars['Int']['input']>;
  ruleset?: InputMaybe<Ruleset>;
  strikeAt?: InputMaybe<Scalars['Int']['input']>;
  teamGamePoints?: InputMaybe<Scalars['Int']['input']>;
  teamSeriesPoints?: InputMaybe<Scalars['Int']['input']>;
  teamSize?: InputMaybe<Scalars['Int']['input']>;
  vacancyScore?: InputMaybe<Scalars['Int']['input']>;
};

export type MatchStatus =
  | 'COMPLETE'
  | 'IN_PROGRESS'
  | 'SCHEDULED';

export type MemberInput = {
  enteringAverage?: InputMaybe<Scalars['Int']['input']>;
  handicapBasis?: InputMaybe<Scalars['Int']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  playerId?: InputMaybe<Scalars['ID']['input']>;
  priorGames?: InputMaybe<Scalars['Int']['input']>;
  priorHighGame?: InputMaybe<Scalars['Int']['input']>;
  priorHighSeries?: InputMaybe<Scalars['Int']['input']>;
  priorPins?: InputMaybe<Scalars['Int']['input']>;
};

export type OwnScoreInput = {
  at: Scalars['DateTimeISO']['input'];
  balls?: InputMaybe<Array<BallInput>>;
  notation?: InputMaybe<Scalars['String']['input']>;
  pins?: InputMaybe<Scalars['Int']['input']>;
  place?: InputMaybe<Scalars['String']['input']>;
};

export type PlaceInput = {
  average?: InputMaybe<Scalars['Int']['input']>;
  handicap?: InputMaybe<Scalars['Int']['input']>;
  playerId?: InputMaybe<Scalars['ID']['input']>;
  refigure?: InputMaybe<Scalars['Boolean']['input']>;
};

export type PlaceKind =
  | 'ABSENT'
  | 'BOWLED'
  | 'BOWLING'
  | 'ENTERED'
  | 'PENDING'
  | 'UNFINISHED'
  | 'VACANT';

export type ReadingOutcome =
  | 'CLOSED'
  | 'DOUBLE'
  | 'NOBODY_UP'
  | 'OVERTAKEN'
  | 'PRACTICE'
  | 'SCORED';

export type Role =
  | 'COUNTER'
  | 'DESK'
  | 'ORGANISER'
  | 'PINSETTER'
  | 'PLAYER'
  | 'SCORER'
  | 'VIEWER';

export type RosterUse =
  | 'AVERAGE'
  | 'FIRST_NAME'
  | 'GAMES'
  | 'HIGH_GAME'
  | 'HIGH_SERIES'
  | 'LAST_NAME'
  | 'NAME'
  | 'PINS'
  | 'TEAM'
  | 'TEAM_NUMBER';

export type Ruleset =
  | 'CURRENT_FRAME'
  | 'NO_SPARE_BONUS'
  | 'STANDARD';

export type ScoreInput = {
  absent?: InputMaybe<Scalars['Boolean']['input']>;
  game: Scalars['Int']['input'];
  pins?: InputMaybe<Scalars['Int']['input']>;
  position: Scalars['Int']['input'];
};

export type ScoreSource =
  | 'LANES'
  | 'OWN'
  | 'PAPER';

export type SheetLayout =
  | 'BALLS'
  | 'BOXES';

export type SpeedUnit =
  | 'KMH'
  | 'MPH';

export type StageInput = {
  carriesPins?: Scalars['Boolean']['input'];
  entrants?: InputMaybe<Scalars['Int']['input']>;
  games?: Scalars['Int']['input'];
  isBaker?: Scalars['Boolean']['input'];
  isBestOf?: Scalars['Boolean']['input'];
  kind: StageKind;
  name?: InputMaybe<Scalars['String']['input']>;
};

export type StageKind =
  | 'BLOCK'
  | 'BRACKET'
  | 'STEPLADDER';

export type StageScoreInput = {
  duel?: InputMaybe<Scalars['Int']['input']>;
  entryId: Scalars['ID']['input'];
  game: Scalars['Int']['input'];
  pins?: InputMaybe<Scalars['Int']['input']>;
  position?: Scalars['Int']['input'];
};

export type TeamInput = {
  name: Scalars['String']['input'];
  number?: InputMaybe<Scalars['Int']['input']>;
  roster: Array<MemberInput>;
};

export type ThrowerInput = {
  name?: InputMaybe<Scalars['String']['input']>;
  playerId?: InputMaybe<Scalars['ID']['input']>;
};

export type TournamentRulesInput = {
  crossLane?: InputMaybe<Scalars['Boolean']['input']>;
  handicapBasis?: InputMaybe<Scalars['Int']['input']>;
  handicapMax?: InputMaybe<Scalars['Int']['input']>;
  handicapPercent?: InputMaybe<Scalars['Float']['input']>;
  ruleset?: InputMaybe<Ruleset>;
  teamSize?: InputMaybe<Scalars['Int']['input']>;
};

export type TurnInput = {
  ballNumber?: InputMaybe<Scalars['Int']['input']>;
  bowlerId?: InputMaybe<Scalars['ID']['input']>;
  frameNumber?: InputMaybe<Scalars['Int']['input']>;
  isFreshRack?: InputMaybe<Scalars['Boolean']['input']>;
  pinsLeft?: InputMaybe<Scalars['Int']['input']>;
};
