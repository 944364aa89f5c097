import { parse, unparse } from 'papaparse';
import { cardOf } from '../../src/game/own-score';
import { tallyOf } from '../../src/scoring/tally';
import { scoreSheet } from '../../src/scoring/sheet';
import { inParts } from '../../src/web/pages/me/file/parts';
import { type ReadScores, readScores } from '../../src/web/pages/me/file/read';
import { recordFigures, type WholeScore } from '../../src/web/pages/me/file/write';
import { range } from '../support/inbox';

const read = (text: string, order?) => (readScores(text, order) as ReadScores).scores;
const local = (text: string) => new Date(text).toISOString();
const timesAndPins = (text: string, order?) => read(text, order).map(({ at, pins }) => [at, pins]);

const BY_PINS = cardOf([
  { standing: [7, 10] },
  { standing: [10] },
  { foul: true },
  { pins: 3 },
  ...Array(10).fill({ pins: 10 }),
]);
const BY_COUNT = scoreSheet('-- (8)1 X X X X X X X XXX');
const RECORD = [
  {
    at: '2026-03-01T19:04:05.000Z',
    source: 'LANES',
    pins: BY_PINS.score,
    isCounted: true,
    scorecard: BY_PINS,
  },
  {
    at: '2026-03-01T19:30:00.000Z',
    source: 'OWN',
    place: '=Café; "Nord", 2',
    pins: BY_COUNT.score,
    isCounted: true,
    scorecard: BY_COUNT,
  },
  { at: '2026-03-02T12:00:00.000Z', source: 'PAPER', pins: 210, isCounted: true },
  {
    at: '2026-03-03T12:00:00.000Z',
    source: 'LANES',
    pins: 300,
    isCounted: false,
    scorecard: scoreSheet('X'.repeat(12)),
  },
] as unknown as WholeScore[];
const figures = recordFigures('Home Lanes');
const FILE = unparse(
  [
    figures.map(({ title }) => title),
    ...RECORD.map((row) => figures.map(({ value }) => value(row))),
  ],
  { escapeFormulae: true },
);
const CELLS = parse<string[]>(FILE).data;

test.each([
  ['as it was written', `\ufeff${FILE}`],
  [
    'with semicolons, a hint and a blank end',
    `sep=;\r\n${unparse(CELLS, { delimiter: ';' })}\r\n;;;;;\r\n`,
  ],
  [
    'with tabs, and every cell quoted',
    unparse(CELLS, { delimiter: '\t', quotes: true, newline: '\n' }),
  ],
  [
    'without its apostrophes, padded, with old line ends',
    unparse(
      CELLS.map((row) => [...row.map((cell) => cell.replace(/^'/, '')), '']),
      { newline: '\r' },
    ),
  ],
  [
    'with its columns moved, and totals as decimals',
    unparse(CELLS.map((row) => row.map((cell) => cell.replace(/^\d{3}$/, '$&.0')).reverse())),
  ],
])("a record's file reads back %s", (_how, text) => {
  const { scores, uncounted } = readScores(text) as ReadScores;
  expect([uncounted, scores.map(({ at, pins, place }) => ({ at, pins, place }))]).toEqual([
    1,
    RECORD.slice(0, 3).map(({ at, pins, place = 'Home Lanes' }) => ({ at, pins, place })),
  ]);
  expect([tallyOf(cardOf(scores[0]!.balls!)), scores[1]!.notation]).toEqual([
    tallyOf(BY_PINS),
    BY_COUNT.notation,
  ]);
});

test.each([
  '2026-03-14',
  '14/03/2026',
  '3/14/26',
  '14.3.2026',
  '14 March 2026',
  'Sat, Mar 14th, 2026',
  '14-Mar-26',
  '2026/3/14',
  '46095',
])('the date %s is read', (date) =>
  expect(timesAndPins(`Date\tScore\n${date}\t180`)).toEqual([[local('2026-03-14T12:00'), 180]]),
);

test.each(['When,Total\n3/14/2026 7:05 PM,180', 'Date,Time,Game,Score\n2026-03-14,19:05:00,1,180'])(
  'a time is read from %j',
  (text) => expect(timesAndPins(text)).toEqual([[local('2026-03-14T19:05'), 180]]),
);

test('games with only a date keep their order, down the sheet or across it', () => {
  const expected = [150, 150, 170].map((pins, index) => [
    local(`2026-03-14T12:00:0${index}`),
    pins,
  ]);
  expect(
    timesAndPins('My season\n\nDate,Score\n2026-03-14,150\n,150\n,170\nAverage,156.7'),
  ).toEqual(expected);
  expect(
    timesAndPins('Date,Game 1,Game 2,Game 3,Game 4,Total\n2026-03-14,150,150,170,-,470'),
  ).toEqual(expected);
});

test('dates that could be either way round are asked about, unless another settles it', () => {
  const text = 'Date,Score\n1/1/2026,1\n3/4/2026,2';
  expect(readScores(text)).toEqual({ ambiguous: '3/4/2026' });
  expect(timesAndPins(text, 'day first')[1]).toEqual([local('2026-04-03T12:00'), 2]);
  expect(timesAndPins(`${text}\n3/14/2026,3`)[1]).toEqual([local('2026-03-04T12:00'), 2]);
});

test.each([
  ['Name,Average\nHook,180', 'row of headings'],
  ['Date,Score\n31/02/2026,180', 'Row 2: "31/02/2026" is not a date'],
  ['Date,Score\n2026-03-14,180\n\n,180', 'Row 4: It has no date'],
  ['Date,Score\n2026-03-14,#N/A', '"#N/A" is not'],
  ['Date,Score,Sheet\n2026-03-14,299,XXXXXXXXXXXX', 'makes 300, not 299'],
  ['Date,Score\n2026-03-14,"180', 'quote'],
])('%j is refused with its cause', (text, words) => expect(() => readScores(text)).toThrow(words));

test('a long file goes in parts that fit, and games of one time stay together', () => {
  const parts = inParts(
    range(0, 1199).map((index) => ({
      at: String(1e4 + Math.floor(index / 3)),
      place: 'é'.repeat(index < 600 ? 100 : 0),
    })),
  );
  expect(parts.flat()).toHaveLength(1200);
  expect(
    parts.filter(
      (part) =>
        part.length % 3 || part.length > 500 || Buffer.byteLength(JSON.stringify(part)) > 90_000,
    ),
  ).toEqual([]);
});

test.each([
  [
    'Date,Score,Where\n2026-01-05,150,High Street Bowl\n,160,High Street Bowl\n,170,Best game ever',
    [150, 160, 170],
  ],
  [
    'Date,Game,Game Score,Balls\n2026-01-05,1,150,Phaze II\n,2,160,\n,Season average,155,',
    [150, 160],
  ],
  ['Date,1st Game,2nd Game,Total\n2026-01-05,120,130,250\n2026-01-12,0,0,0', [120, 130]],
  ['Date,1,2,3,Total\n2026-01-05,70,80,90,240', [70, 80, 90]],
  ['Date,1,2,3,4,5,6,7,8,9,10,Total\n2026-01-05,9,9,9,9,9,9,9,9,9,9,90', [90]],
])('%j has just its games', (text, pins) =>
  expect(read(text).map((each) => each.pins)).toEqual(pins),
);

test.each(['5 Jan 2026 7:30pm', '5 Jan 2026 19.30', '46027.8125', '5 Jan 2026, 7 PM'])(
  'the time in %s is read',
  (when) =>
    expect(timesAndPins(`Date;Score\n${when};180`)).toEqual([
      [local(`2026-01-05T19:${when.endsWith('7 PM') ? '00' : '30'}`), 180],
    ]),
);

test('a game that is filled in later leaves the times of the others as they were', () => {
  const night = (first: string) =>
    timesAndPins(`Date,Game 1,Game 2,Game 3\n2026-04-01,${first},160,170`);
  expect(night('150').slice(1)).toEqual(night(''));
});

test('a dated total is no game, and a game with a note is one', () => {
  const rows = ['1,90,', '2,95,best', 'Total,185,', 'Average,92,'].map(
    (row) => `2026-05-01,${row}`,
  );
  expect(read(['Date,Game,Score,Note', ...rows].join('\n')).map(({ pins }) => pins)).toEqual([
    90, 95,
  ]);
});
