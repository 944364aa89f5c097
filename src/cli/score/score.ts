import { Command, Option } from 'commander';
import { printable, quote } from '../../refusal/quote';
import { Refusal } from '../../refusal/refusal';
import { RULESET_NAMES, type RulesetName } from '../../scoring/rulesets';
import { Scorecard } from '../../scoring/scorecard';
import { onlyCardOf, readText } from '../../scoring/sheet';
import { type Line, readLine } from './line';
import { linesOf } from './lines';
import { drawTable } from './table';

/** A sheet may open with a dash too, but its only letters are X, F, G and S. */
const LOOKS_LIKE_A_FLAG = /^--?[a-z-]*[a-eh-rt-wyz][a-z-]*(=|$)/i;
/** Also a spreadsheet's empty row. */
const BLANK_LINE = /^[\s,;|"]*$/;

/** Room for a spreadsheet's row with all 16,384 of its cells. */
const MAX_LINE_LENGTH = 100_000;

const CHOICES = RULESET_NAMES.map((name) => name.toLowerCase().replaceAll('_', '-')).join(', ');

interface ScoreFlags {
  readonly ruleset: string;
  readonly strikeAt: string;
  readonly balls?: boolean;
  readonly boxes?: boolean;
  readonly table?: boolean;
}

export function scoreCommand(): Command {
  return new Command('score')
    .description('print the running totals of a sheet, or of one game a line on standard input')
    .argument('[sheet]', 'marks such as "X 7/ 9-", or JSON such as "[[10],[7,3],[9,0]]"')
    .option('--ruleset <name>', CHOICES, 'standard')
    .option('--strike-at <pins>', 'pins that count as a strike: 7 to 9 for no-tap', '10')
    .addOption(new Option('--balls', 'read cells as one ball after another').conflicts('boxes'))
    .option('--boxes', 'read cells as on paper: two a frame, and three in the tenth')
    .option('--table', 'draw the score sheet')
    .allowUnknownOption()
    .allowExcessArguments()
    .action((_sheet: unknown, flags: ScoreFlags, { args }: Command) => score(args, flags));
}

async function score(args: readonly string[], flags: ScoreFlags): Promise<void> {
  const unknown = args.find((arg) => LOOKS_LIKE_A_FLAG.test(arg));
  if (unknown) throw new Error(`There is no option ${quote(unknown)}. See "live-lanes score -h".`);
  if (args.length > 1) throw new Error('Give one sheet, in quotes: live-lanes score "X 7/ 9-"');
  const empty = Scorecard.start(findRuleset(flags.ruleset), { strikeAt: readPins(flags.strikeAt) });
  const layout = flags.boxes ? 'BOXES' : flags.balls ? 'BALLS' : undefined;

  const print = (text: string, where: string): void => {
    try {
      if (text.length > MAX_LINE_LENGTH)
        throw new Refusal(
          'LIMIT_EXCEEDED',
          `A line can have at most ${MAX_LINE_LENGTH} characters.`,
        );
      const line = readLine(text, (sheet) => readText(empty, sheet, layout));
      const { nextBall } = onlyCardOf(line, 'Add its total, or give --balls or --boxes.');
      console.log(format(line, flags));
      if (nextBall)
        console.error(
          `live-lanes: ${where}The game is unfinished, in frame ${nextBall.frameNumber}.`,
        );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      console.error(`live-lanes: ${where}${error.message}`);
      process.exitCode = 1;
    }
  };

  if (args[0] !== undefined) return print(args[0], '');
  if (process.stdin.isTTY) console.error('Type one game a line, and Ctrl-D to finish.');
  let number = 0;
  for await (const line of await linesOf(process.stdin)) {
    number++;
    if (!BLANK_LINE.test(line)) print(line, `line ${number}: `);
  }
}

function format({ name, card }: Line, { table }: ScoreFlags): string {
  const scores = table ? drawTable(card) : `[${card.runningTotals.join(', ')}]`;
  return name === undefined ? scores : `${printable(name)}:${table ? '\n' : ' '}${scores}`;
}

function readPins(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new Error(`--strike-at takes a number of pins from 7 to 10, not ${quote(text)}.`);
}

function findRuleset(text: string): RulesetName {
  const found = RULESET_NAMES.find((name) => name === text.toUpperCase().replaceAll('-', '_'));
  if (!found) throw new Error(`There is no ruleset ${quote(text)}. Choose from ${CHOICES}.`);
  return found;
}
