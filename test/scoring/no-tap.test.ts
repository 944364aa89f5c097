import { Scorecard, scoreSheet } from '../../src';
import { withStrikeAt } from '../../src/scoring/no-tap';
import { refusalOf } from '../support/refusals';

test.each([
  ['twelve nines are perfect', 'STANDARD', 9, Array(12).fill(9), 'X X X X X X X X X XXX', 300],
  ['a nine is worth ten as a bonus', 'STANDARD', 9, [7, 3, 9, 1, 2], '7/ X 12', 36],
  ['a second ball must clear the deck', 'STANDARD', 9, [0, 9, 8, 1], '-9 81', 18],
  ['an eight counts from 8', 'STANDARD', 8, [8, 7, 2], 'X 72', 28],
  ['with no spare bonus', 'NO_SPARE_BONUS', 7, [7, 9, 3, 4], 'X X 34', 51],
  ['by the current frame', 'CURRENT_FRAME', 9, [9, 8, 2], 'X 8/', 48],
] as const)('%s', (_name, ruleset, strikeAt, balls, notation, score) => {
  expect(scoreSheet([...balls], ruleset, { strikeAt })).toMatchObject({ notation, score });
});

test('the pins stay as they fell, and are no split', () => {
  const card = Scorecard.start('STANDARD', { strikeAt: 8 }).roll({ standing: [7, 10] });
  expect(card.frames[0]!.balls).toMatchObject([
    { pins: 8, standing: [7, 10], mark: 'X', isStrike: true, isSplit: false },
  ]);
  expect([card.nextBall?.pinsLeft, card.stats.firstBallAverage, card.maxPossible]).toEqual([
    10, 8, 300,
  ]);
});

test('a foul is no strike, and a correction keeps the rule', () => {
  const card = Scorecard.start('STANDARD', { strikeAt: 9 }).roll({ pins: 9, foul: true }).roll(9);
  expect([card.notation, card.correctFrame(1, [9]).notation]).toEqual(['F9', 'X']);
});

test.each([6, 11, 8.5])('a strike cannot be set at %d', (strikeAt) => {
  expect(refusalOf(() => Scorecard.start('STANDARD', { strikeAt }))).toEqual({
    code: 'BAD_USER_INPUT',
    message: `A strike can be set at 7, 8, 9 or 10 pins, not "${strikeAt}".`,
  });
});

test.each([
  ['9/ 81 9', 10, 9, 'X 81 X'],
  ['X X X X X X X X X 9/7', 10, 9, 'X X X X X X X X X X7'],
  ['X 72', 9, 10, 'X 72'],
])('%s at %i is marked again at %i as %s', (notation, from, to, expected) => {
  expect(withStrikeAt(scoreSheet(notation, 'STANDARD', { strikeAt: from }), to).notation).toBe(
    expected,
  );
});

test('no-tap cannot be turned off behind a strike that needed it', () => {
  const card = Scorecard.start('STANDARD', { strikeAt: 9 }).roll(9);
  expect(withStrikeAt(card, 10).notation).toBe('9');
  expect(() => withStrikeAt(card.roll(3), 10)).toThrow(
    "Frame 1's no-tap strike would need a second ball.",
  );
});
