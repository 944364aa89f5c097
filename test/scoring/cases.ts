import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RulesetName, SheetLayout } from '../../src';

interface Case {
  why: string;
  ruleset: RulesetName;
  frames?: number[][];
  balls?: number[];
  notation?: string;
  layout?: SheetLayout;
  expect: Record<string, unknown>;
}

const FOLDER = join(__dirname, 'cases');

/** Each gives `scoreSheet`'s arguments, and the fields or the error code to expect. */
export const CASES = readdirSync(FOLDER).flatMap(
  (file) => JSON.parse(readFileSync(join(FOLDER, file), 'utf8')) as Case[],
);
