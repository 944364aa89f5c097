import { quote } from '../quote';
import { Refusal } from '../refusal';
import { FRAMES_IN_GAME } from './frame';
import { parseNotation } from './notation/parse';
import type { RulesetName } from './rulesets';
import { Scorecard } from './scorecard';
import { frameReached, enterBall, invalidSheet } from './sheet-entry';

/** Pin counts by frame, pin counts by ball, or text: marks as on paper, or either list as JSON. */
export type Sheet = readonly (readonly number[])[] | readonly number[] | string;

/** Scores a whole or partial sheet, or refuses it with `INVALID_SHEET`. */
export function scoreSheet(sheet: Sheet, ruleset: RulesetName = 'STANDARD'): Scorecard {
  const empty = Scorecard.start(ruleset);
  if (typeof sheet !== 'string') return enterCounts(empty, sheet);
  // East Asian keyboards type full-width forms. Only those are folded: ⑧ must not become 8.
  const text = sheet.replace(/[！-～]/g, (wide) => wide.normalize('NFKC'));
  return /^[\s,;|"]*\[/.test(text)
    ? enterCounts(empty, parseJsonList(text))
    : parseNotation(empty, text);
}

function parseJsonList(text: string): unknown {
  const list = text.replace(/\s+/g, ' ').replace(/^[ ,;|"]+|[ ,;|"]+$/g, '');
  const withoutSpareCommas = list.replace(/\[[ ,]+/g, '[').replace(/,[ ,]*(?=[,\]])/g, '');
  try {
    return JSON.parse(withoutSpareCommas);
  } catch {
    throw new Refusal('INVALID_SHEET', `${quote(list)} is not valid JSON. ${EXPECTED_LISTS}`);
  }
}

const EXPECTED_LISTS = 'Give frames, as in [[5,2],[10]], or balls, as in [5,2,10].';

function enterCounts(empty: Scorecard, sheet: unknown): Scorecard {
  if (isCounts(sheet)) {
    return sheet.reduce((card, pins) => enterBall(card, { pins }, String(pins)), empty);
  }
  if (Array.isArray(sheet) && sheet.every(isCounts)) return enterFrames(empty, sheet);
  throw new Refusal('INVALID_SHEET', `The sheet is not a list of pin counts. ${EXPECTED_LISTS}`);
}

function isCounts(value: unknown): value is number[] {
  return Array.isArray(value) && value.every((pins) => typeof pins === 'number');
}

function enterFrames(empty: Scorecard, frames: readonly (readonly number[])[]): Scorecard {
  const bowled = frames.slice(0, frames.findLastIndex((counts) => counts.length > 0) + 1);
  return bowled.reduce((before, counts, index) => {
    const number = index + 1;
    const text = `[${counts.join(',')}]`;
    if (number > FRAMES_IN_GAME) {
      throw invalidSheet(number, text, 'A game has ten frames. Fill balls belong in the tenth.');
    }
    const after = counts.reduce((card, pins) => {
      if (frameReached(card) > number) throw invalidSheet(number, text, 'That is a ball too many.');
      return enterBall(card, { pins }, text);
    }, before);
    if (number < Math.min(bowled.length, FRAMES_IN_GAME) && frameReached(after) === number) {
      throw invalidSheet(number, text, 'The frame must be finished, as later balls follow.');
    }
    return after;
  }, empty);
}
