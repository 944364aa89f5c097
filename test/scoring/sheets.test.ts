import fc from 'fast-check';
import { Scorecard, scoreSheet } from '../../src';
import { readText } from '../../src/scoring/sheet';
import { wholeGames } from '../support/arbitraries';
import { refusalOf } from '../support/refusals';

test.each([
  ['', ''],
  [' ,; ', ''],
  ['10', 'X'],
  ['1 0', '1-'],
  ['X 7 / 9 -', 'X 7/ 9-'],
  ['X, 7 /, 9 -, 81', 'X 7/ 9- 81'],
  ['X\t73\t90', 'X 7/ 9-'],
  ['X\u00a07/\r\n9−', 'X 7/ 9-'],
  ['"X","7/","9-"', 'X 7/ 9-'],
  ['-x fx ×', '-/ F/ X'],
  ['s8/ ( 7 )2 8 *1', '(8)/ (7)2 (8)1'],
  ['Ｘ，７／，⑧－', 'X 7/ (8)-'],
  ['9107', '9/ -7'],
  ['5.0,2.00,10.0', '52 X'],
  ['X,-,7,/,9,-,X,-,-,8,8,/,-,6,X,-,X,-,X,8,1', 'X 7/ 9- X -8 8/ -6 X X X81'],
  ['10,,7,3,9,,10,,,8,8,2,,6,10,,10,,8,1,,,,', 'X 7/ 9- X -8 8/ -6 X X 81'],
  [', [ [5,2],, [10], ] ;', '52 X'],
  ['\ufeff[5,\u00a02,10,]', '52 X'],
  [[[5, 2], [10], [], []], '52 X'],
])('%j reads as "%s"', (sheet, notation) => {
  expect(scoreSheet(sheet).notation).toBe(notation);
});

test.each([
  ['72 10 9/', 2, '"10": 10 could be a strike or 1-. Write X or 1-.'],
  ['X10X', 2, '"X10X": 10 could be a strike or 1-. Write X or 1-.'],
  ['9,72,X', 1, '"9": The frame needs a second ball. Write - for a miss.'],
  ['9,07,3', 1, '"07": That is not one ball, as the cells around it are.'],
  ['10,7,2,9,07,3', 3, '"07": That is not one ball, as the cells around it are.'],
  [
    '10,0,7,3,9,0,10,0,0,8,8,2,0,6,10,0,1O,0,10,8,1',
    9,
    '"1O": That is not one ball, as the cells around it are.',
  ],
  ['6,,3,4', 1, '"3": The cell before it is empty. Write 0 for a miss, or take the cell out.'],
  ['[6,,3,4]', 1, '"3": The cell before it is empty. Write 0 for a miss, or take the cell out.'],
  ['0\t\t10', 1, '"10": The cell before it is empty. Write 0 for a miss, or take the cell out.'],
  ['X7/ 9-', 1, '"X7/": That is more balls than one frame holds.'],
  ['X 75', 2, '"75": Only 3 pins are standing, so 5 cannot fall.'],
  ['7X', 1, '"7X": Only 3 pins are standing, so 10 cannot fall.'],
  ['X /5', 2, '"/5": A spare needs a first ball before it.'],
  ['X 7q', 2, '"7q": "q" is not a ball. Use X, /, -, F or a digit.'],
  ['S9/', 1, '"S9/": Only a rack\'s first ball, felling 1 to 8 pins, can leave a split.'],
  ['X \u001b[2J', 2, '"\\u{1b}[2J": "\\u{1b}" is not a ball. Use X, /, -, F or a digit.'],
  ['X X X X X X X X X 72 5', 10, '"5": The last ball has been bowled.'],
  [[[10, 1]], 1, '"[10,1]": That is a ball too many.'],
  [[[7, 2, 0]], 1, '"[7,2,0]": That is a ball too many.'],
  [[[3], [3, 4]], 1, '"[3]": The frame must be finished, as later balls follow.'],
  [[[], [3, 4]], 1, '"[]": The frame must be finished, as later balls follow.'],
  [Array(12).fill([10]), 11, '"[10]": A game has ten frames. Fill balls belong in the tenth.'],
])('%j is refused at frame %i', (sheet, frame, cause) => {
  const message = `Frame ${frame}, ${cause}`;
  expect(refusalOf(() => scoreSheet(sheet))).toEqual({ code: 'INVALID_SHEET', frame, message });
});

test.each(['[5,2', '[5 2]', '[[5,2],10]', '["X"]', '[null]', '[[[5]]]'])(
  '%s is not a list of counts',
  (sheet) => {
    expect(refusalOf(() => scoreSheet(sheet))).toEqual({
      code: 'INVALID_SHEET',
      message: expect.stringContaining('Give frames, as in [[5,2],[10]], or balls'),
    });
  },
);

test('any text is answered with a sheet or INVALID_SHEET, in printable words', () => {
  const nearMisses = fc.string({ unit: fc.constantFrom(...'0123456789XxFGS/-*()[] ,;|\t⑧e.') });
  const anyText = fc.oneof(nearMisses, fc.string({ unit: 'binary' }), fc.json());
  const check = (text: string) => {
    const { code = 'INVALID_SHEET', message = '' } = refusalOf(() => scoreSheet(text)) ?? {};
    expect([code, /\p{C}/u.test(message)]).toEqual(['INVALID_SHEET', false]);
  };
  fc.assert(fc.property(anyText, check), { numRuns: 3000 });
});

test('any whole game reads back from its boxes, however the unused ones are filled', () => {
  const check = (cards, unused: string, miss: string) => {
    const { frames, score } = cards.at(-1);
    const boxes = frames.flatMap(({ number, balls }) => {
      const cells = balls.map(({ pins }) => String(pins || miss));
      return [...cells, unused].slice(0, number === 10 ? 3 : 2);
    });
    expect(readText(Scorecard.start(), boxes.join(), { isBoxes: true }).card.score).toBe(score);
  };
  const fillers = fc.constantFrom('', '0', '-');
  fc.assert(fc.property(wholeGames('STANDARD'), fillers, fillers, check));
});
