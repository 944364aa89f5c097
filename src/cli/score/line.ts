import { printable } from '../../refusal/quote';
import { Refusal } from '../../refusal/refusal';
import { attempt } from '../../scoring/notation/entry';
import type { Reading } from '../../scoring/sheet';

export interface Line extends Reading {
  readonly name?: string;
}

/** Before a colon; or a first cell, in quotes or not. */
const NAME =
  /^[\s,;|]*(?:"(?<quoted>(?:[^"]|"")+)"\s*[:：,;|\t]|[^:：]{1,100}[:：]|[^,;|\t]+[,;|\t])/u;
/** Has a letter that no mark has. A lone O, or one letter after a digit, is more likely a slip. */
const LOOKS_LIKE_A_NAME = /^(?!o$)(?=\p{L}|.*\p{L}{2}).*[^\P{L}xfgsｘｆｇｓ]/iu;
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
  throw name === undefined
    ? reading
    : new Refusal(reading.code, `${printable(name)}: ${reading.message}`);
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
  const meant = [card, asBoxes].find((each) => each?.score === total);
  if (meant) return { card: meant };
  throw new Refusal(
    'INVALID_SHEET',
    `The total is given as ${total}, but the balls make ${card.score}.`,
  );
}
