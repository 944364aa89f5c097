import { printable, quote } from '../../refusal/quote';
import { attempt, Refusal } from '../../refusal/refusal';
import type { Reading } from '../../scoring/sheet';

export interface Line extends Reading {
  readonly name?: string;
}

/** Before a colon; or a first cell, in quotes or not. */
const NAME =
  /^[\s,;|]*(?:"(?<quoted>(?:[^"]|"")+)"\s*[:：,;|\t]|[^:：]{1,100}[:：]|[^,;|\t]+[,;|\t])/u;
/** Has a letter that no mark has. A lone O, or one letter after a digit, is more likely a slip. */
const LOOKS_LIKE_A_NAME = /^(?!o$)(?=\p{L}|.*\p{L}{2}).*[^\P{L}xfgsｘｆｇｓ]/iu;
const DATE =
  /^(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])(\d\d?|\p{L}{3})\3(\d\d|\d{4}))([ T]\d\d?:.*)?$/u;
/** Three letters that no marks have. */
const WORD = /^(?:[\P{L}xfgs]*[^\P{L}xfgs]){3}/iu;
const TOTAL_AFTER_EQUALS = /[=＝][\s,;|"]*(\d+)(?:\.0+)?[\s,;|"]*$/;
const LAST_NUMBER = /(?<=[\s,;|"])(\d+)(?:\.0+)?[\s,;|"]*$/;

/** A sheet, perhaps with a name before it and a total after it. One that reads without either has none. */
export function readLine(text: string, read: (sheet: string) => Reading): Line {
  const whole = attempt(() => read(text));
  if (!(whole instanceof Refusal)) return whole;
  const { name, sheet } = splitName(text);
  const reading = attempt(() => {
    if (/^[\s,;|"]*$/.test(sheet))
      throw new Refusal('INVALID_SHEET', 'There are no balls after the name.');
    return readWithTotal(sheet, read);
  });
  if (!(reading instanceof Refusal)) return { ...reading, name };
  const message = strayColumnIn(text, sheet) ?? reading.message;
  throw new Refusal(reading.code, name === undefined ? message : `${printable(name)}: ${message}`);
}

/** Words for a spreadsheet's column that is no part of a game, and would otherwise be blamed on a frame. */
function strayColumnIn(line: string, sheet: string): string | undefined {
  const cellsIn = (text: string): string[] =>
    text.split(/[,;|\t]/).map((cell) => cell.replaceAll('"', '').trim());
  const date = cellsIn(line).find((cell) => DATE.test(cell));
  const [first = '', ...rest] = cellsIn(sheet).filter(Boolean);
  const stray =
    date ?? [first, rest.at(-1) ?? ''].find((cell) => rest.length > 0 && WORD.test(cell));
  if (stray === undefined) return undefined;
  return `${quote(stray)} is ${date ? 'a date' : 'text'}, not a ball. Take that column out: a line has only a name, the balls and a total.`;
}

function splitName(text: string): { name?: string; sheet: string } {
  const match = NAME.exec(text);
  if (!match) return { sheet: text };
  const head = match[0].slice(0, -1).replace(/^[\s,;|]+/, '');
  const name = (match.groups?.quoted?.replaceAll('""', '"') ?? head).trim();
  const isName = /[:：]$/.test(match[0]) || LOOKS_LIKE_A_NAME.test(name);
  return isName ? { name, sheet: text.slice(match[0].length) } : { sheet: text };
}

function readWithTotal(text: string, read: (sheet: string) => Reading): Reading {
  const stated = TOTAL_AFTER_EQUALS.exec(text);
  if (stated)
    return checkTotal(
      read(text.slice(0, stated.index).replace(/[,;|\t][ "]*$/, '')),
      Number(stated[1]),
    );

  const whole = attempt(() => read(text));
  if (!(whole instanceof Refusal)) return whole;
  const last = LAST_NUMBER.exec(text);
  const before =
    last && attempt(() => read(text.slice(0, last.index).replace(/[,;|\t][ "]*$/, '')));
  if (!last || !before) throw whole;
  const total = Number(last[1]);
  // A number that no ball could be is a total, so a fault lies among the cells before it.
  if (before instanceof Refusal) throw total > 10 ? before : whole;
  if (!before.card.isComplete) throw whole;
  return checkTotal(before, total);
}

/** Of two readings, the total says which was meant. */
function checkTotal({ card, asBoxes }: Reading, total: number): Reading {
  if (card.score === total)
    return { card, asBoxes: asBoxes?.score === total ? asBoxes : undefined };
  if (asBoxes?.score === total) return { card: asBoxes };
  const orBoxes = asBoxes ? `, or ${asBoxes.score} as boxes` : '';
  throw new Refusal(
    'INVALID_SHEET',
    `The total is given as ${total}, but the balls make ${card.score}${orBoxes}.`,
  );
}
