import {
  amended,
  type Contest,
  CONTESTS,
  type Format,
  type HandicapMethod,
  type HandicapRules,
  MAX_GAMES,
  MAX_SCORE,
  MAX_TEAM_SIZE,
} from '../match/rules';
import { checkRange } from '../refusal/checks';
import { checkStrikeAt } from '../scoring/scorecard';

export interface Rules
  extends Omit<Format, 'emptySideCanWin'>, HandicapRules, Readonly<Record<Contest, number>> {
  readonly strikeAt: number;
  readonly legalLineup: number;
  readonly handicapMethod: HandicapMethod;
  readonly gamesToEstablish: number;
}

export type RulesInput = { readonly [Name in keyof Rules]?: Rules[Name] | null };

export const DEFAULT_RULES: Rules = {
  teamSize: 4,
  games: 3,
  ruleset: 'STANDARD',
  crossLane: true,
  strikeAt: 10,
  legalLineup: 1,
  handicapMethod: 'INDIVIDUAL',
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
  [['absentPenalty', 'vacancyScore'], 0, MAX_SCORE],
  [['gamesToEstablish'], 1, 360],
  [CONTESTS, 0, 100],
] as const;

/** What is left out stays as it is. */
export function amendRules(before: Rules, input: RulesInput | null | undefined): Rules {
  const rules = amended(before, input);
  for (const [names, min, max] of RANGES)
    for (const name of names) checkRange(name, rules[name], min, max);
  checkStrikeAt(rules.strikeAt);
  checkRange('legalLineup', rules.legalLineup, 0, rules.teamSize);
  return rules;
}
