import { type BallInput, Scorecard, scoreSheet } from '../../src';
import { ALL_PINS, isSplit } from '../../src/scoring/pins';
import { range } from '../support/inbox';
import { refusalOf } from '../support/refusals';

const bowled = (balls: (BallInput | number)[]) =>
  balls.reduce<Scorecard>((card, ball) => card.roll(ball), Scorecard.start());
const FOUL = { foul: true };

test.each([
  ['pins in any order', [{ standing: [10, 7] }], { pins: 8, standing: [7, 10], isSplit: true }],
  ['a count alone names no pins', [8], { standing: null, isSplit: false }],
  ['a cleared deck is known', [8, 2], { standing: [], mark: '/' }],
  ['a miss leaves a known deck known', [{ standing: [5] }, 0], { standing: [5], mark: '-' }],
  ['after a count, only the count is checked', [7, { standing: [1] }], { pins: 2, standing: [1] }],
  ['a second ball leaves no split', [0, { standing: [7, 10] }], { pins: 8, isSplit: false }],
  [
    'a foul scores nothing',
    [{ standing: [7, 10], ...FOUL }],
    { pins: 0, standing: ALL_PINS, isSplit: false },
  ],
  ['a fouled strike is none', [{ pins: 10, ...FOUL }], { mark: 'F', isStrike: false }],
  ['ten after a foul is a spare', [FOUL, 10], { isSpare: true, isStrike: false }],
  [
    'a second-ball foul keeps its deck',
    [{ standing: [4] }, { pins: 1, ...FOUL }],
    { standing: [4], isSpare: false },
  ],
])('%s', (_why, balls, expected) => {
  expect(bowled(balls).frames[0]!.balls.at(-1)).toMatchObject(expected);
});

test.each([
  [[7, 5], 'Only 3 pins are standing, so 5 cannot fall.'],
  [[9, 2], 'Only 1 pin is standing, so 2 cannot fall.'],
  [[{ pins: 11, ...FOUL }], 'Only 10 pins are standing, so 11 cannot fall.'],
  [[-1], 'A ball fells a whole number of pins from 0 to 10, not -1.'],
  [[{}], 'Say how many pins fell, or which are standing.'],
  [[{ standing: [0] }], 'Pins are numbered 1 to 10, so there is no 0.'],
  [[{ standing: [7, 7] }], 'Pin 7 is listed twice.'],
  [[{ standing: [7] }, { standing: [10] }], 'Pin 10 is already down.'],
  [[8, { standing: [1, 2, 3] }], 'Only 2 pins are standing, so 3 cannot be left.'],
  [[{ pins: 7, standing: [7] }], 'The pins left standing mean that 9 fell, not 7.'],
])('%j is refused: %s', (balls, message) => {
  expect(refusalOf(() => bowled(balls))).toEqual({ code: 'INVALID_BALL', message });
});

describe('splits', () => {
  test('459 of the 1,024 leaves are splits', () => {
    const leaves = range(0, 1023).map((bits) => ALL_PINS.filter((pin) => bits & (1 << (pin - 1))));
    expect(leaves.filter(isSplit)).toHaveLength(459);
  });

  test.each([
    ['3-10', true],
    ['5-6', true],
    ['7-10', true],
    ['2-8', false],
    ['3-9', false],
    ['1-2-10', false],
    ['7', false],
  ])('%s: %s', (leave, expected) => expect(isSplit(leave.split('-').map(Number))).toBe(expected));
});

test.each([
  ['', { strikes: 0, strikeStreak: 0, firstBallAverage: null }],
  ['-- -- -- -- -- -- -- -- -- X7/', { strikes: 1, spares: 1, openFrames: 9, strikeStreak: 0 }],
  ['X X X X X X X X X XXX', { strikes: 12, strikeStreak: 12, firstBallAverage: 10 }],
  [
    '(8)/ (7)1 F9 5',
    { splits: 2, splitsConverted: 1, fouls: 1, openFrames: 2, firstBallAverage: 5 },
  ],
  ['X 9- X X X', { strikes: 4, strikeStreak: 3 }],
])('the stats of "%s"', (sheet, stats) => {
  expect(scoreSheet(sheet).stats).toMatchObject(stats);
});

test('correctFrame takes plain counts, as roll does', () => {
  expect(Scorecard.start().roll(10).correctFrame(1, [7, 2]).notation).toBe('72');
});

test("one card's balls make the same card when they are rolled on another", () => {
  const card = scoreSheet('F/ (8)1 9F X');
  expect(bowled(card.frames.flatMap(({ balls }) => balls)).notation).toBe(card.notation);
});

test.each(['X7S19-', 'XS719-', 'X 7S 1 9 -', 'X,7s,1,9,-'])(
  'the split mark of %s is on its 7',
  (text) => {
    expect(scoreSheet(text).notation).toBe(scoreSheet('X (7)1 9-').notation);
  },
);
