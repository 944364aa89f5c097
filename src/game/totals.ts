import type { Bowler, Game } from './game';

/** The whole handicap counts from the first ball. */
export function scoreWithHandicap({ scorecard, handicap }: Bowler): number {
  return scorecard.score + handicap;
}

export function teamScore({ bowlers }: Game): number {
  return bowlers.reduce((sum, bowler) => sum + bowler.scorecard.score, 0);
}

export function teamScoreWithHandicap({ bowlers }: Game): number {
  return bowlers.reduce((sum, bowler) => sum + scoreWithHandicap(bowler), 0);
}
