import { badInput, checkRange } from '../checks';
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

/** What makes handicaps and absent scores of averages. A match fixes these with its averages. */
export interface Terms {
  readonly handicapPercent: number;
  readonly handicapBasis: number;
  readonly handicapMax: number;
  readonly absentPenalty: number;
  readonly vacancyScore: number;
}

/** The four kinds of contest, each by the rule that says what it is worth. */
export const CONTESTS = [
  'teamGamePoints',
  'teamSeriesPoints',
  'placeGamePoints',
  'placeSeriesPoints',
] as const;

export type Contest = (typeof CONTESTS)[number];

export interface Rules extends Format, Terms, Readonly<Record<Contest, number>> {
  readonly gamesToEstablish: number;
}

export type RulesInput = { readonly [Name in keyof Rules]?: Rules[Name] | null };

export const DEFAULT_RULES: Rules = {
  teamSize: 4,
  games: 3,
  ruleset: 'STANDARD',
  crossLane: true,
  handicapPercent: 90,
  handicapBasis: 220,
  handicapMax: 300,
  gamesToEstablish: 9,
  absentPenalty: 10,
  vacancyScore: 120,
  teamGamePoints: 1,
  teamSeriesPoints: 1,
  placeGamePoints: 0,
  placeSeriesPoints: 0,
};

const RANGES = [
  [['teamSize'], 1, MAX_TEAM_SIZE],
  [['games'], 1, MAX_GAMES],
  [['handicapPercent'], 0, 150],
  [['handicapBasis', 'handicapMax', 'absentPenalty', 'vacancyScore'], 0, MAX_SCORE],
  [['gamesToEstablish'], 1, 360],
  [CONTESTS, 0, 100],
] as const;

/** What is left out stays as it is. */
export function amendRules(before: Rules, input: RulesInput | null | undefined): Rules {
  const given = Object.entries(input ?? {}).filter(([, value]) => value != null);
  const rules: Rules = { ...before, ...Object.fromEntries(given) };
  for (const [names, min, max] of RANGES)
    for (const name of names) checkRange(name, rules[name], min, max);
  if (Number(rules.handicapPercent.toFixed(2)) !== rules.handicapPercent) {
    throw badInput(`handicapPercent can have two decimals, and ${rules.handicapPercent} has more.`);
  }
  return rules;
}

/** An average, a basis, a handicap or a score. */
export function checkFigure(what: string, value: number | null | undefined): number | null {
  return value == null ? null : checkRange(what, value, 0, MAX_SCORE);
}
