import {
  amended,
  type HandicapFormula,
  handicapOf,
  MAX_SCORE,
  MAX_TEAM_SIZE,
} from '../match/rules';
import { checkRange } from '../refusal/checks';
import type { RulesetName } from '../scoring/rulesets';

export interface Rules extends Omit<HandicapFormula, 'handicapMethod'> {
  readonly teamSize: number;
  readonly ruleset: RulesetName;
  readonly crossLane: boolean;
}

export type RulesInput = { readonly [Name in keyof Rules]?: Rules[Name] | null };

export const DEFAULT_RULES: Rules = {
  teamSize: 1,
  handicapPercent: 0,
  handicapBasis: 220,
  handicapMax: MAX_SCORE,
  ruleset: 'STANDARD',
  crossLane: true,
};

/** What is left out stays as it is. */
export function amendRules(before: Rules, input: RulesInput | null | undefined): Rules {
  const rules = amended(before, input);
  checkRange('teamSize', rules.teamSize, 1, MAX_TEAM_SIZE);
  return rules;
}

export function handicapFor(average: number | null | undefined, rules: Rules): number {
  return average == null ? 0 : handicapOf(average, rules);
}
