import { Command } from 'commander';
import { quote } from '../quote';
import { Refusal } from '../refusal';
import { RULESET_NAMES, type RulesetName } from '../scoring/rulesets';
import { scoreSheet } from '../scoring/sheet';
import { linesOf } from './lines';
import { drawTable } from './table';

/** A sheet may open with a dash too, but its only letters are X, F, G and S. */
const LOOKS_LIKE_A_FLAG = /^--?[a-z-]*[a-eh-rt-wyz][a-z-]*(=|$)/i;
/** Also a spreadsheet's empty row. */
const BLANK_LINE = /^[\s,;|"]*$/;

const CHOICES = RULESET_NAMES.map((name) => name.toLowerCase().replaceAll('_', '-')).join(', ');

interface ScoreFlags {
  readonly ruleset: string;
  readonly table?: boolean;
}

export function scoreCommand(): Command {
  return new Command('score')
    .description('print the running totals of a sheet, or of one game a line on standard input')
    .argument('[sheet]', 'marks such as "X 7/ 9-", or JSON such as "[[10],[7,3],[9,0]]"')
    .option('--ruleset <name>', CHOICES, 'standard')
    .option('--table', 'draw the score sheet')
    .allowUnknownOption()
    .allowExcessArguments()
    .action((_sheet: unknown, flags: ScoreFlags, { args }: Command) => score(args, flags));
}

async function score(args: readonly string[], flags: ScoreFlags): Promise<void> {
  const unknown = args.find((arg) => LOOKS_LIKE_A_FLAG.test(arg));
  if (unknown) throw new Error(`There is no option ${quote(unknown)}. See "live-lanes score -h".`);
  if (args.length > 1) throw new Error('Give one sheet, in quotes: live-lanes score "X 7/ 9-"');
  const ruleset = findRuleset(flags.ruleset);

  const print = (sheet: string, where: string): void => {
    try {
      const card = scoreSheet(sheet, ruleset);
      console.log(flags.table ? drawTable(card) : `[${card.runningTotals.join(', ')}]`);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      console.error(`live-lanes: ${where}${error.message}`);
      process.exitCode = 1;
    }
  };

  if (args[0] !== undefined) return print(args[0], '');
  if (process.stdin.isTTY) console.error('Type one game a line, and Ctrl-D to finish.');
  let number = 0;
  for await (const line of linesOf(process.stdin)) {
    number++;
    if (!BLANK_LINE.test(line)) print(line, `line ${number}: `);
  }
}

function findRuleset(text: string): RulesetName {
  const found = RULESET_NAMES.find((name) => name === text.toUpperCase().replaceAll('-', '_'));
  if (!found) throw new Error(`There is no ruleset ${quote(text)}. Choose from ${CHOICES}.`);
  return found;
}
