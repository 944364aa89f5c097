import { checkRange } from '../refusal/checks';
import type { RulesetName } from '../scoring/rulesets';

export const MAX_SCORE = 300;
export const MAX_TEAM_SIZE = 8;
export const MAX_GAMES = 6;

/** What a match keeps once it has begun. */
export interface Format {
  readonly teamSize: number;
  readonly games: number;
  readonly ruleset: RulesetName;
  readonly crossLane: boolean;
}

/** What turns averages into handicaps and absent scores. A match fixes these with its averages. */
export interface HandicapRules {
  readonly handicapPercent: number;
  readonly handicapBasis: number;
  readonly handicapMax: number;
  readonly absentPenalty: number;
  readonly vacancyScore: number;
}

/** The four kinds of contest, each named after the rule that says what it is worth. */
export const CONTESTS = [
  'teamGamePoints',
  'teamSeriesPoints',
  'placeGamePoints',
  'placeSeriesPoints',
] as const;

export type Contest = (typeof CONTESTS)[number];

export function handicapOf(
  average: number,
  { handicapPercent, handicapBasis, handicapMax }: HandicapRules,
): number {
  // In whole numbers: 70 / 100 * 90 is a shade under 63.
  const handicap = Math.floor(
    (Math.round(handicapPercent * 100) * (handicapBasis - average)) / 10_000,
  );
  return Math.min(Math.max(handicap, 0), handicapMax);
}

/** For an average, a basis or a score. */
export function checkPins(what: string, value: number | null | undefined): number | null {
  return value == null ? null : checkRange(what, value, 0, MAX_SCORE);
}
