import { quote } from '../../refusal/quote';
import { Refusal } from '../../refusal/refusal';
import { FRAMES_IN_GAME } from '../frame';
import type { Scorecard } from '../scorecard';
import { enterBall, frameReached, invalidSheet } from './entry';

export function parseJsonList(text: string): unknown {
  const list = text.replace(/\s+/g, ' ').replace(/^[ ,;|"]+|[ ,;|"]+$/g, '');
  const withoutSpareCommas = list.replace(/\[[ ,]+/g, '[').replace(/,[ ,]*(?=[,\]])/g, '');
  try {
    return JSON.parse(withoutSpareCommas);
  } catch {
    throw new Refusal('INVALID_SHEET', `${quote(list)} is not valid JSON. ${EXPECTED_LISTS}`);
  }
}

const EXPECTED_LISTS = 'Give frames, as in [[5,2],[10]], or balls, as in [5,2,10].';

export function enterCounts(empty: Scorecard, sheet: unknown): Scorecard {
  if (isCounts(sheet)) {
    return sheet.reduce((card, pins) => enterBall(card, { pins }, String(pins)), empty);
  }
  if (Array.isArray(sheet) && sheet.every(isCounts)) return enterFrames(empty, sheet);
  throw new Refusal('INVALID_SHEET', `The sheet is not a list of pin counts. ${EXPECTED_LISTS}`);
}

export function isCounts(value: unknown): value is number[] {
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
    const after = counts.reduce((card, pins, ball) => {
      // A strike's frame may be filled out with a 0, as on paper.
      if (frameReached(card) > number && ball === 1 && pins === 0) return card;
      if (frameReached(card) > number) throw invalidSheet(number, text, 'That is a ball too many.');
      return enterBall(card, { pins }, text);
    }, before);
    if (number < Math.min(bowled.length, FRAMES_IN_GAME) && frameReached(after) === number) {
      throw invalidSheet(number, text, 'The frame must be finished, as later balls follow.');
    }
    return after;
  }, empty);
}
