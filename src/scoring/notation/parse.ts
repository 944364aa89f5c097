import { quote } from '../../refusal/quote';
import { attempt, Refusal } from '../../refusal/refusal';
import type { BallInput } from '../ball';
import { FRAMES_IN_GAME } from '../frame';
import { PINS_IN_RACK } from '../pins';
import type { Scorecard } from '../scorecard';
import { enterBall, frameReached, invalidSheet } from './entry';
import { isOneBall, type Mark, type Token, tokenize } from './tokens';

/** Enters typed marks on an empty card. Where a sheet has two readings, it is refused. */
export function parseNotation(empty: Scorecard, text: string): Scorecard {
  const tokens = tokenize(text);
  if (tokens.every(isOneBall)) return tokens.reduce(enterOneBall, empty);
  if (tokens.length === 1) return tokens.reduce(enterMarks, empty);
  const frames = attempt(() => enterFrames(empty, tokens));
  if (!(frames instanceof Refusal)) return frames;
  // In what is plainly a row of balls, the fault is the cell that is no ball.
  if (isMostlyBalls(tokens)) tokens.reduce(enterOneBall, empty);
  throw frames;
}

/** A lone X says nothing, as it is a ball and a frame alike. */
function isMostlyBalls(tokens: readonly Token[]): boolean {
  const telling = tokens.filter(({ marks }) => marks[0]?.symbol !== 'X' || marks.length > 1);
  return telling.filter(isOneBall).length > telling.length / 2;
}

export function enterOneBall(card: Scorecard, token: Token): Scorecard {
  if (!isOneBall(token)) {
    throw invalidSheet(
      frameReached(card),
      token.text,
      'That is not one ball, as the cells around it are.',
    );
  }
  if (token.text !== '10') return enterMarks(card, token);
  checkNoCellIsMissing(card, token);
  return enterBall(card, { pins: PINS_IN_RACK }, token.text);
}

function checkNoCellIsMissing(card: Scorecard, { followsEmptyCell, text }: Token): void {
  if (!followsEmptyCell || card.nextBall?.isFreshRack !== false) return;
  throw invalidSheet(
    frameReached(card),
    text,
    'The cell before it is empty. Write 0 for a miss, or take the cell out.',
  );
}

/** Separators mark the frames, so they must fall where the balls say that frames end. */
function enterFrames(empty: Scorecard, tokens: readonly Token[]): Scorecard {
  const isPunctuated = tokens.some((token) => token.followsPunctuation);
  return tokens.reduce((before, token, index) => {
    const frame = frameReached(before);
    const card = enterMarks(before, token);
    if (frame === FRAMES_IN_GAME) return card;

    if (card.frames[frame]?.balls.length) {
      throw invalidSheet(frame, token.text, 'That is more balls than one frame holds.');
    }
    const next = tokens[index + 1];
    const endsFrame = next && (next.followsPunctuation || !isPunctuated);
    if (endsFrame && frameReached(card) === frame) {
      throw invalidSheet(frame, token.text, 'The frame needs a second ball. Write - for a miss.');
    }
    return card;
  }, empty);
}

function enterMarks(before: Scorecard, token: Token): Scorecard {
  const { marks, text } = token;
  checkNoCellIsMissing(before, token);
  return marks.reduce((card, mark, index) => {
    if (card.nextBall?.isFreshRack && mark.text === '1' && marks[index + 1]?.text === '0') {
      throw invalidSheet(frameReached(card), text, '10 could be a strike or 1-. Write X or 1-.');
    }
    return enterBall(card, ballOf(card, withOwnSplit(card, marks, index), text), text);
  }, before);
}

/** An S between two counts, as in `7S1`, belongs to the one that is a rack's first ball. */
function withOwnSplit({ nextBall }: Scorecard, marks: readonly Mark[], index: number): Mark {
  const [before, mark, after] = [marks[index - 1], marks[index] as Mark, marks[index + 1]];
  const isBetween = (first?: Mark, second?: Mark): boolean =>
    /^\d$/.test(first?.text ?? '') && /^s\d$/i.test(second?.text ?? '');
  if (nextBall?.isFreshRack) return isBetween(mark, after) ? { ...mark, isSplit: true } : mark;
  return isBetween(before, mark) ? { ...mark, isSplit: false } : mark;
}

function ballOf(card: Scorecard, mark: Mark, text: string): BallInput {
  const { symbol, isSplit: split } = mark;
  if (/^\d$/.test(symbol)) return { pins: Number(symbol), split };
  if (symbol === 'X') return { pins: PINS_IN_RACK, split };
  if (symbol === 'F') return { foul: true, split };
  if (symbol !== '/') {
    const cause = `${quote(mark.text)} is not a ball. Use X, /, -, F or a digit.`;
    throw invalidSheet(frameReached(card), text, cause);
  }
  if (card.nextBall?.isFreshRack) {
    throw invalidSheet(frameReached(card), text, 'A spare needs a first ball before it.');
  }
  return { pins: card.nextBall?.pinsLeft };
}
