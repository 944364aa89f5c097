import { currentFrame } from './current-frame';
import { noSpareBonus } from './no-spare-bonus';
import type { Ruleset } from './ruleset';
import { standard } from './standard';

/** The API's enum and the command line's choices are both made from this. */
export const RULESETS = {
  STANDARD: standard,
  NO_SPARE_BONUS: noSpareBonus,
  CURRENT_FRAME: currentFrame,
} as const satisfies Record<string, Ruleset>;

export type RulesetName = keyof typeof RULESETS;

export const RULESET_NAMES = Object.keys(RULESETS) as RulesetName[];

export function rulesetTitle(name: RulesetName): string {
  return name.charAt(0) + name.slice(1).toLowerCase().replace(/_/g, ' ');
}
