import { MAX_SHEET_LENGTH } from '../../game/own-score';
import { badInput, checkLength } from '../../refusal/checks';
import type { RulesetName } from '../../scoring/rulesets';
import type { Scorecard } from '../../scoring/scorecard';
import { scoreSheet, type SheetLayout } from '../../scoring/sheet';

export interface SheetRequest {
  readonly frames?: number[][] | null;
  readonly balls?: number[] | null;
  readonly notation?: string | null;
  readonly ruleset: RulesetName;
  readonly strikeAt?: number | null;
  readonly layout?: SheetLayout | null;
}

export function scoreOneSheet({
  frames,
  balls,
  notation,
  ruleset,
  ...options
}: SheetRequest): Scorecard {
  const [sheet, another] = [frames, balls, notation].filter((each) => each != null);
  if (sheet === undefined || another !== undefined) {
    throw badInput('Give one of frames, balls and notation.');
  }
  if (typeof sheet === 'string') checkLength('A sheet', sheet, MAX_SHEET_LENGTH);
  return scoreSheet(sheet, ruleset, options);
}
