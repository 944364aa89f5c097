import { badInput } from '../refusal/checks';
import { quote } from '../refusal/quote';
import { attempt, Refusal } from '../refusal/refusal';
import { BOXES_IN_GAME, readBoxes } from './notation/boxes';
import { enterCounts, isCounts, parseJsonList } from './notation/counts';
import { parseNotation } from './notation/parse';
import { cellsOf, isOneBall, type Token } from './notation/tokens';
import type { RulesetName } from './rulesets';
import { type CardOptions, Scorecard } from './scorecard';

/** Pin counts by frame, pin counts by ball, or text: marks as on paper, or either list as JSON. */
export type Sheet = readonly (readonly number[])[] | readonly number[] | string;

/** How a row of cells is meant: one ball after another, or two boxes a frame as on paper. */
export type SheetLayout = 'BALLS' | 'BOXES';

export interface SheetOptions extends CardOptions {
  readonly layout?: SheetLayout | null;
}

export interface Reading {
  readonly card: Scorecard;
  /** Set if the text also makes another whole game when its cells are read as boxes. */
  readonly asBoxes?: Scorecard;
}

const OPENS_AS_JSON = /^[\s,;|"]*\[/;
const FLAT_LIST = /^[\s,;|"]*\[([^[\]]*)\][\s,;|"]*$/;

/** Scores a whole or partial sheet, or refuses it with `INVALID_SHEET`. */
export function scoreSheet(
  sheet: Sheet,
  ruleset: RulesetName = 'STANDARD',
  options?: SheetOptions,
): Scorecard {
  const empty = Scorecard.start(ruleset, options);
  const layout = options?.layout ?? undefined;
  if (layout !== undefined && layout !== 'BALLS' && layout !== 'BOXES')
    throw badInput(`There is no layout ${quote(String(layout))}. Choose BALLS or BOXES.`);
  const isRow = typeof sheet === 'string' || (layout === 'BOXES' && isCounts(sheet));
  if (!isRow) return enterCounts(empty, sheet);
  return onlyCardOf(readText(empty, String(sheet), layout), 'Give layout: BALLS or BOXES.');
}

/** Refuses a row that is two games, with `advice` on how to say which. */
export function onlyCardOf({ card, asBoxes }: Reading, advice: string): Scorecard {
  if (!asBoxes) return card;
  const cause = `This row is two different games: ${card.score} as a list of balls, and ${asBoxes.score} as boxes.`;
  throw new Refusal('INVALID_SHEET', `${cause} ${advice}`);
}

export function readText(empty: Scorecard, typed: string, layout?: SheetLayout): Reading {
  const isBoxes = layout === 'BOXES';
  const text = plain(typed);
  const list = FLAT_LIST.exec(text)?.[1];
  // JSON has no empty cells, so a list that has some is a row like any other.
  if (list !== undefined && (isBoxes || /,\s*,/.test(list))) return readText(empty, list, layout);
  if (OPENS_AS_JSON.test(text)) return { card: enterCounts(empty, parseJsonList(text)) };
  if (layout === 'BALLS') return { card: parseNotation(empty, text) };
  if (!isBoxes) return readRow(empty, text);

  const cells = cellsOf(text);
  if (!cells)
    throw new Refusal(
      'INVALID_SHEET',
      'Each box takes one ball, with the same separator between all.',
    );
  const isWholeRow = cells.length >= BOXES_IN_GAME - 1;
  return { card: readBoxes(empty, isWholeRow ? cells : withoutPadding(cells, 0)).card };
}

/** Folds what East Asian keyboards type, though ⑧ must not become 8, and counts saved as `5.0`. */
function plain(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/(^|[^\d.])(\d+)\.0+(?![\d.])/g, '$1$2');
}

/** Marks or balls one after another, unless the row makes sense only as a whole game's boxes. */
function readRow(empty: Scorecard, text: string): Reading {
  const cells = withoutPadding(cellsOf(text) ?? [], BOXES_IN_GAME);
  const mayBeBoxes =
    [BOXES_IN_GAME - 1, BOXES_IN_GAME].includes(cells.length) &&
    cells.filter((cell) => cell && isOneBall(cell)).length > cells.filter(Boolean).length / 2;
  if (!mayBeBoxes) return { card: parseNotation(empty, text) };

  const list = attempt(() => parseNotation(empty, text));
  const boxes = attempt(() => readBoxes(empty, cells));
  if (boxes instanceof Refusal || !boxes.card.isComplete) {
    if (!(list instanceof Refusal)) return { card: list };
    // The reading that got further is the one that was meant.
    const gotFurther =
      boxes instanceof Refusal && (boxes.details.frame ?? 0) > (list.details.frame ?? 0);
    throw gotFurther ? boxes : list;
  }
  if (list instanceof Refusal || (boxes.hasBlankMiss && !list.isComplete))
    return { card: boxes.card };
  const differs = list.isComplete && list.notation !== boxes.card.notation;
  return differs ? { card: list, asBoxes: boxes.card } : { card: list };
}

/** Drops the empty cells with which a spreadsheet fills a row out, but keeps at least so many. */
function withoutPadding(cells: readonly (Token | null)[], keep: number): (Token | null)[] {
  return cells.slice(0, Math.max(keep, cells.findLastIndex(Boolean) + 1));
}
