import { type Contest, CONTESTS, type Rules } from './rules';

export type MatchStatus = 'SCHEDULED' | 'IN_PROGRESS' | 'COMPLETE';

/** All that a league needs of a match, so that standings and averages replay no game. Stored as JSON. */
export interface Fixture {
  readonly matchId: string;
  readonly week: number;
  readonly laneNumber: number;
  readonly status: MatchStatus;
  readonly teamIds: readonly string[];
  /** Whom its line-ups name; null while both follow their rosters. */
  readonly playerIds: readonly string[] | null;
  /** Null until it is complete. */
  readonly outcome: Outcome | null;
}

export interface Outcome {
  /** How many the series had. */
  readonly games: number;
  /** In the order of `teamIds`. */
  readonly sides: readonly SideOutcome[];
  /** Each player's games that count. */
  readonly scores: readonly (readonly [playerId: string, scores: readonly number[]])[];
}

/** Halves of contests, counted for each kind in the order of `CONTESTS`. What they are worth can change later. */
export type Halves = readonly number[];

export interface SideOutcome {
  readonly won: Halves;
  readonly lost: Halves;
  readonly unearned: Halves;
  readonly pins: number;
  readonly pinsWithHandicap: number;
}

export function pointsOf(halves: Halves, worth: Pick<Rules, Contest>): number {
  return (
    CONTESTS.reduce((points, contest, index) => points + (halves[index] ?? 0) * worth[contest], 0) /
    2
  );
}
