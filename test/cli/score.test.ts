import * as iconv from 'iconv-lite';
import { runCli } from '../support/processes';

const REFERENCE = '[[5,2],[8,1],[6,4],[10],[0,5],[2,6],[8,1],[5,3],[6,1],[10,2,6]]';

test.each([
  [['--ruleset', 'no-spare-bonus', REFERENCE], '[7, 16, 26, 41, 46, 54, 63, 71, 78, 96]', 0],
  [['X 7/ 9-'], '[20, 39, 48]', 4],
  [['X 7/', '--ruleset=CURRENT_FRAME'], '[30, 47]', 3],
  [['-8, X, 63'], '[8, 27, 36]', 4],
  [['-- -x 1-'], '[0, 11, 12]', 4],
  [['--X12'], '[0, 13, 16]', 4],
  [['--strike-at', '9', '9,9,3,4'], '[23, 40, 47]', 4],
  [['--boxes', '10,0,6,,3,4'], '[16, 22, 29]', 4],
])('score %j prints %s', async (args, totals, note) => {
  const stderr = note ? `live-lanes: The game is unfinished, in frame ${note}.\n` : '';
  expect(await runCli(['score', ...args])).toEqual({ code: 0, stdout: `${totals}\n`, stderr });
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16', (text) => Buffer.from(text, 'utf16le')],
])('reads one game a line from %s, and goes on after a bad one', async (_encoding, encode) => {
  const input = encode('\ufeffX 7/ 9–\r\n\r\n,,,\r\n72 10 9/\r\n[5,2]');
  expect(await runCli(['score'], { input })).toEqual({
    code: 1,
    stdout: '[20, 39, 48]\n[7]\n',
    stderr: `live-lanes: line 1: The game is unfinished, in frame 4.
live-lanes: line 4: Frame 2, "10": 10 could be a strike or 1-. Write X or 1-.
live-lanes: line 5: The game is unfinished, in frame 2.\n`,
  });
});

test('--table draws the sheet', async () => {
  const { stdout } = await runCli(['score', '--table', 'X X X 72 (8)/ F9 X 7/ 9- XX8']);
  expect(stdout).toBe(`\
┌─────┬─────┬─────┬─────┬───────┬─────┬─────┬─────┬─────┬───────┬───────┐
│   1 │   2 │   3 │   4 │     5 │   6 │   7 │   8 │   9 │    10 │ Total │
├─────┼─────┼─────┼─────┼───────┼─────┼─────┼─────┼─────┼───────┼───────┤
│   X │   X │   X │ 7 2 │ (8) / │ F 9 │   X │ 7 / │ 9 - │ X X 8 │       │
│  30 │  57 │  76 │  85 │    95 │ 104 │ 124 │ 143 │ 152 │   180 │   180 │
└─────┴─────┴─────┴─────┴───────┴─────┴─────┴─────┴─────┴───────┴───────┘
`);
});

test.each([
  [
    ['--ruleset', 'candlepin', 'X'],
    'There is no ruleset "candlepin". Choose from standard, no-spare-bonus',
  ],
  [['--strike-at', 'nine', 'X'], '--strike-at takes a number of pins from 7 to 10, not "nine".'],
  [['--tabel', 'X'], 'There is no option "--tabel".'],
  [['X', '7/'], 'Give one sheet, in quotes'],
  [['\u001b[2J'], '"\\u{1b}" is not a ball.'],
])('score %j fails in one line', async (args, message) => {
  const { code, stdout, stderr } = await runCli(['score', ...args]);
  expect([code, stdout, stderr.split('\n')]).toEqual([
    1,
    '',
    [expect.stringContaining(message), ''],
  ]);
});

test.each([[[]], [['serve']], [['score']], [['copy']]])('-h helps on %j', async (command) => {
  expect(await runCli([...command, '-h'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(['Usage: live-lanes', ...command].join(' ')),
  });
});

test('a saved file is printed with its names, and refuses a row with two readings', async () => {
  const input = `Zoë\u001b,${'10,'.repeat(12)}300\n10,0,5,4,3,2,4,4,5,2,3,3,4,2,5,3,5,3,7,2\n`;
  const { code, stdout, stderr } = await runCli(['score'], { input });
  expect([code, stdout.split('\n')[0], stderr]).toEqual([
    1,
    'Zoë\\u{1b}: [30, 60, 90, 120, 150, 180, 210, 240, 270, 300]',
    'live-lanes: line 2: This row is two different games: 81 as a list of balls, and 85 as boxes. Add its total, or give --balls or --boxes.\n',
  ]);
});

test.each([
  ['--balls', 81],
  ['--boxes', 85],
])('%s settles it as %i', async (flag, score) => {
  const { code, stdout } = await runCli([
    'score',
    flag,
    '10,0,5,4,3,2,4,4,5,2,3,3,4,2,5,3,5,3,7,2',
  ]);
  expect([code, JSON.parse(stdout).at(-1)]).toEqual([0, score]);
});

test.each(['Zoë O’Neil: X 7/ 9–\r\n', 'Zoë,10,7,3,9,0\r\n'])(
  '%j is read in Windows-1252',
  async (line) => {
    const { stdout } = await runCli(['score'], { input: iconv.encode(line, 'windows-1252') });
    expect(stdout).toBe(`${line.split(/[:,]/)[0]}: [20, 39, 48]\n`);
  },
);

test.each([
  ['Muñoz', 'windows-1252'],
  ['Kjær', 'windows-1252'],
  ['André Andersen', 'utf8'],
])('%s alone is read in %s', async (name, encoding) => {
  const input = iconv.encode(`${name},X,X,X\n`, encoding);
  expect((await runCli(['score'], { input })).stdout).toMatch(`${name}: [30`);
});
