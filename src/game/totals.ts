import type { Bowler, Game } from './game';

/** The whole handicap counts from the first ball. */
export function scoreWithHandicap({ scorecard, handicap }: Bowler): number {
  return scorecard.score + handicap;
}

export function teamScore({ bowlers }: Game): number {
  return sum(bowlers.map(({ scorecard }) => scorecard.score));
}

export function teamScoreWithHandicap({ bowlers }: Game): number {
  return sum(bowlers.map(scoreWithHandicap));
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
