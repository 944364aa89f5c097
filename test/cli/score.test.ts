import { runCli } from '../support/processes';

const REFERENCE = '[[5,2],[8,1],[6,4],[10],[0,5],[2,6],[8,1],[5,3],[6,1],[10,2,6]]';

test.each([
  [['--ruleset', 'no-spare-bonus', REFERENCE], '[7, 16, 26, 41, 46, 54, 63, 71, 78, 96]'],
  [['X 7/ 9-'], '[20, 39, 48]'],
  [['X 7/', '--ruleset=CURRENT_FRAME'], '[30, 47]'],
  [['-8, X, 63'], '[8, 27, 36]'],
  [['-- -x 1-'], '[0, 11, 12]'],
  [['--X12'], '[0, 13, 16]'],
])('score %j prints %s', async (args, totals) => {
  expect(await runCli(['score', ...args])).toEqual({ code: 0, stdout: `${totals}\n`, stderr: '' });
});

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-16', (text) => Buffer.from(text, 'utf16le')],
])('reads one game a line from %s, and goes on after a bad one', async (_encoding, encode) => {
  const input = encode('\ufeffX 7/ 9–\r\n\r\n,,,\r\n72 10 9/\r\n[5,2]');
  expect(await runCli(['score'], { input })).toEqual({
    code: 1,
    stdout: '[20, 39, 48]\n[7]\n',
    stderr: 'live-lanes: line 4: Frame 2, "10": 10 could be a strike or 1-. Write X or 1-.\n',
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
