import { Scorecard } from '../../src';
import { readLine } from '../../src/cli/score/line';
import { readText } from '../../src/scoring/sheet';
import { refusalOf } from '../support/refusals';

const read = (text: string) => readLine(text, (sheet) => readText(Scorecard.start(), sheet));

const BALLS = '10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1';
const BOXES = '10,,7,3,9,,10,,,8,8,2,,6,10,,10,,10,8,1';
const MARKS = 'X|7/|9-|X|-8|8/|-6|X|X|X81';
const TWO_READINGS = '10,0,5,4,3,2,4,4,5,2,3,3,4,2,5,3,5,3,7,2';
const TAKE_OUT = 'not a ball. Take that column out: a line has only a name, the balls and a total.';

test.each([
  [`Ann,${BALLS}`, 'Ann', 167],
  [`Ann: ${MARKS}`, 'Ann', 167],
  [`Lee, Ann: ${MARKS}`, 'Lee, Ann', 167],
  [`"Lee, ""Ace"" Ann",${BOXES},167`, 'Lee, "Ace" Ann', 167],
  [`\ufeff 李 ;${BOXES.replaceAll(',', ';')};167.0;;`, '李', 167],
  [`Bowler 2\t${BALLS.replaceAll(',', '\t')}\t\t\t167`, 'Bowler 2', 167],
  [`G: ${MARKS} = 167`, 'G', 167],
  [`${MARKS} 167`, undefined, 167],
  [`Ann,${BOXES.slice(0, -2)},,166`, 'Ann', 166],
  ['Ann,,5,3,4,3,4,3,4,3,4,3,4,3,4,3,4,3,4,,7,,68', 'Ann', 68],
  ['Ann: [[10],[3,4]] = 24', 'Ann', 24],
  ['G,7,2,3', undefined, 12],
  [`${TWO_READINGS}=85`, undefined, 85],
  [`${TWO_READINGS},81`, undefined, 81],
])('%j is %s, with %i', (text, name, score) => {
  const line = read(text);
  expect([line.name, line.card.score, line.asBoxes]).toEqual([name, score, undefined]);
});

test.each([
  [`Ann,${BALLS},168`, 'Ann: The total is given as 168, but the balls make 167.'],
  ['X 72 = 19', 'The total is given as 19, but the balls make 28.'],
  [
    'Ann,10,7,2,9,07,3,120',
    'Ann: Frame 3, "07": That is not one ball, as the cells around it are.',
  ],
  ['Ann,10,7,2,28', 'Ann: Frame 3, "28": That is not one ball, as the cells around it are.'],
  ['O,7,2', 'Frame 1, "O": "O" is not a ball. Use X, /, -, F or a digit.'],
  ['1O,7,2,3', 'Frame 1, "1O": That is not one ball, as the cells around it are.'],
  [`${TWO_READINGS},90`, 'The total is given as 90, but the balls make 81, or 85 as boxes.'],
  [`Ann,2026-01-05,${BALLS}`, `Ann: "2026-01-05" is a date, ${TAKE_OUT}`],
  [`1/5/26,Ann,${BALLS}`, `"1/5/26" is a date, ${TAKE_OUT}`],
  [`Ann,${BALLS},167,05.01.2026`, `Ann: "05.01.2026" is a date, ${TAKE_OUT}`],
  [`Ann,Pin Pals,${BALLS}`, `Ann: "Pin Pals" is text, ${TAKE_OUT}`],
  ['Ann,,,', 'Ann: There are no balls after the name.'],
])('%j is refused', (text, message) => {
  expect(refusalOf(() => read(text))?.message).toBe(message);
});
