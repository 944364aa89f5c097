import { badInput, checkRange } from '../refusal/checks';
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
  /** 10 if it is missing. */
  readonly strikeAt?: number;
  /** The fewest who must bowl a game for their side to win points in it; 0 if it is missing. */
  readonly legalLineup?: number;
  /** Only from format 2, in which a side of nothing but vacancies could win points. */
  readonly emptySideCanWin?: true;
}

export type HandicapMethod = 'INDIVIDUAL' | 'TEAM_DIFFERENCE';

/** What turns an average into a handicap. */
export interface HandicapFormula {
  /** INDIVIDUAL if it is missing. */
  readonly handicapMethod?: HandicapMethod;
  readonly handicapPercent: number;
  readonly handicapBasis: number;
  readonly handicapMax: number;
}

/** With what gives absent scores. A match fixes these with its averages. */
export interface HandicapRules extends HandicapFormula {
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

export function handicapOf(average: number, rules: HandicapFormula): number {
  if (rules.handicapMethod === 'TEAM_DIFFERENCE') return 0;
  return Math.min(shareOf(rules.handicapBasis - average, rules), rules.handicapMax);
}

/** What so many places get together when their averages add up to `gap` less than their rivals'. */
export function teamHandicapOf(gap: number, places: number, rules: HandicapRules): number {
  if (rules.handicapMethod !== 'TEAM_DIFFERENCE') return 0;
  return Math.min(shareOf(gap, rules), places * rules.handicapMax);
}

function shareOf(gap: number, { handicapPercent }: HandicapFormula): number {
  // In whole numbers: 70 / 100 * 90 is a shade under 63.
  return Math.max(Math.floor((Math.round(handicapPercent * 100) * gap) / 10_000), 0);
}

/** Rules with what is given in the place of what they had. Only the handicap's terms are checked. */
export function amended<Rules extends HandicapFormula>(
  before: Rules,
  input: { readonly [Name in keyof Rules]?: Rules[Name] | null } | null | undefined,
): Rules {
  const given = Object.entries(input ?? {}).filter(([, value]) => value != null);
  const rules: Rules = { ...before, ...Object.fromEntries(given) };
  const percent = checkRange('handicapPercent', rules.handicapPercent, 0, 150);
  if (Number(percent.toFixed(2)) !== percent)
    throw badInput(`handicapPercent can have two decimals, and ${percent} has more.`);
  checkPins('handicapBasis', rules.handicapBasis);
  checkPins('handicapMax', rules.handicapMax);
  return rules;
}

/** For an average, a basis or a score. */
export function checkPins(what: string, value: number | null | undefined): number | null {
  return value == null ? null : checkRange(what, value, 0, MAX_SCORE);
}
