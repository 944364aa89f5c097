import { FRAMES_IN_GAME } from '../frame';
import type { Scorecard } from '../scorecard';
import { enterBall, frameReached, invalidSheet } from './entry';
import { enterOneBall } from './parse';
import type { Token } from './tokens';

/** Two for each frame, and a third for the tenth. */
export const BOXES_IN_GAME = 2 * FRAMES_IN_GAME + 1;

export interface Boxes {
  readonly card: Scorecard;
  /** True if an empty cell between balls, and after no strike, was read as a miss. */
  readonly hasBlankMiss: boolean;
}

/** Reads cells as the boxes of a paper sheet. An empty cell where a ball is due is a miss. */
export function readBoxes(empty: Scorecard, cells: readonly (Token | null)[]): Boxes {
  let card = empty;
  let hasBlankMiss = false;
  let followsStrike = false;
  for (const [index, cell] of cells.entries()) {
    const frame = Math.min(Math.floor(index / 2) + 1, FRAMES_IN_GAME);
    if (card.isComplete || frameReached(card) > frame) {
      checkIsUnused(card, frame, cell);
      followsStrike = false;
      continue;
    }
    const isBetweenBalls = cells.slice(0, index).some(Boolean) && cells.slice(index).some(Boolean);
    hasBlankMiss ||= !cell && isBetweenBalls && !followsStrike;
    card = cell ? enterOneBall(card, cell) : enterBall(card, { pins: 0 }, '');
    followsStrike = card.frames[frame - 1]?.balls.at(-1)?.isStrike === true;
  }
  return { card, hasBlankMiss };
}

function checkIsUnused(card: Scorecard, frame: number, cell: Token | null): void {
  if (!cell || (cell.marks.length === 1 && cell.marks[0]?.symbol === '0')) return;
  const cause = card.isComplete
    ? 'The last ball has been bowled.'
    : 'The box after a strike must be empty, 0 or -.';
  throw invalidSheet(frame, cell.text, cause);
}
