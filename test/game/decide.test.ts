import { statusOf } from '../../src/game/game';
import { reportOn } from '../../src/game/report';
import { turnOf } from '../../src/game/turn';
import { refusalOf } from '../support/refusals';
import {
  add,
  after,
  correct,
  newGame,
  remove,
  rollFor,
  type Step,
  STOP,
  strikes,
  UNDO,
  update,
} from './given';

const solo = (...steps: Step[]) => after(newGame('A'), ...steps);
const sheetOf = (game) => game.bowlers[0].scorecard.notation;

describe('corrections', () => {
  test('a tenth-frame strike corrected to 7 leaves three pins and reopens the game', () => {
    const game = solo(...strikes(12), correct(1, 10, 7));
    expect(statusOf(game)).toBe('IN_PROGRESS');
    expect(turnOf(game)).toMatchObject({ frameNumber: 10, ballNumber: 2, pinsLeft: 3 });
  });

  test("a strike corrected to 9-0 leaves later frames' balls alone", () => {
    const game = solo(10, 7, 3, 4, correct(1, 1, 9, 0));
    expect(sheetOf(game)).toBe('9- 7/ 4');
    expect(game.bowlers[0]!.scorecard.runningTotals).toEqual([9, 23]);
  });

  test('the frame that is up can be filled in, and the last one emptied', () => {
    expect(sheetOf(solo(10, correct(1, 2, 7, 2)))).toBe('X 72');
    expect(sheetOf(solo(10, 7, 2, correct(1, 2)))).toBe('X');
  });

  test('a stopped game stays stopped until undo reaches the stop', () => {
    const game = solo(10, STOP, correct(1, 1, 9, 0));
    expect([game, after(game, UNDO), after(game, UNDO, UNDO)].map(statusOf)).toEqual([
      'STOPPED',
      'STOPPED',
      'IN_PROGRESS',
    ]);
  });
});

test('undo goes back to any depth, passing over earlier undos', () => {
  expect(sheetOf(solo(1, 2, 3, UNDO, 4, UNDO, UNDO))).toBe('1');
});

test('a withdrawal can complete a game, and a return reopens it', () => {
  const game = solo(7, update(1, { status: 'WITHDRAWN' }));
  expect([statusOf(game), sheetOf(game)]).toEqual(['COMPLETE', '7']);
  expect(statusOf(after(game, update(1, { status: 'ACTIVE' })))).toBe('IN_PROGRESS');
});

test("a bowler's id is never used again", () => {
  const first = solo(add('B'));
  expect(after(first, UNDO, add('B')).bowlers[1]!.id).not.toBe(first.bowlers[1]!.id);
});

test.each(['Zoë', '李', '👩‍👩‍👧', '<b>', "'; drop table games; --", '🎳'.repeat(60)])(
  '%s is a name',
  (name) => {
    expect(newGame(` ${name}\n`).bowlers[0]!.name).toBe(name);
  },
);

test.each<[Step[], string, string]>([
  [[...strikes(12), 0], 'GAME_OVER', 'The game is over.'],
  [[...strikes(12), add('B')], 'GAME_OVER', 'The game is over.'],
  [[add('B'), STOP, remove(1)], 'GAME_OVER', 'The game has been stopped.'],
  [[STOP, STOP], 'GAME_OVER', 'The game has been stopped.'],
  [[STOP, { kind: 'moveGame', lane: 1 }], 'GAME_OVER', 'The game has been stopped.'],
  [[add('B'), ...Array(13).fill(rollFor(1, 10))], 'GAME_OVER', 'A has finished the game.'],
  [[add('B'), update(1, { status: 'WITHDRAWN' }), rollFor(1, 1)], 'GAME_OVER', 'A has withdrawn.'],
  [[rollFor(9, 1)], 'NOT_FOUND', 'This game has no bowler with the id "g-9".'],
  [[UNDO], 'NOTHING_TO_UNDO', 'There is nothing left to undo.'],
  [[1, UNDO, UNDO], 'NOTHING_TO_UNDO', 'There is nothing left to undo.'],
  [[correct(1, 2, 10)], 'BAD_USER_INPUT', 'Frame 2 has not been reached yet.'],
  [[correct(1, 0, 10)], 'BAD_USER_INPUT', 'Frames are numbered 1 to 10, so there is no 0.'],
  [[10, correct(1, 1, 10, 0)], 'INVALID_BALL', 'Frame 1 is over after X.'],
  [[10, 1, correct(1, 1, 9)], 'INVALID_BALL', 'Frame 1 must be finished, as later balls follow.'],
  [[remove(1)], 'BAD_USER_INPUT', 'A is the only bowler. Stop the game instead.'],
  [
    Array(16).fill(add('B')),
    'BAD_USER_INPUT',
    'A game has room for 16 bowlers, and this one is full.',
  ],
  [
    [update(1, { name: null })],
    'BAD_USER_INPUT',
    'Give a name, a handicap, a status, a player, a position or a rotation.',
  ],
  [
    [update(1, { handicap: 301 })],
    'BAD_USER_INPUT',
    'A handicap must be from -300 to 300, not 301.',
  ],
  [[add(' \u200b ')], 'BAD_USER_INPUT', "A bowler's name cannot be blank."],
  [
    [add('a'.repeat(61))],
    'BAD_USER_INPUT',
    "A bowler's name can have at most 60 characters, not 61.",
  ],
  ...['a\0b', 'a\u001bb', 'a\u202eb', 'a\ud800'].map((name): [Step[], string, string] => [
    [add(name)],
    'BAD_USER_INPUT',
    "A bowler's name cannot hold control characters.",
  ]),
])('refusal %#', (steps, code, message) => {
  expect(refusalOf(() => solo(...steps))).toEqual({ code, message });
});

test('each change is reported as it was when made', () => {
  const steps = [
    7,
    3,
    correct(1, 1, 10),
    UNDO,
    update(1, { name: 'Z', handicap: 5 }),
    add('B'),
    remove(1),
    STOP,
  ];
  const reports = steps.map((_, index) => reportOn(solo(...steps.slice(0, index + 1))));
  expect(reports.map(({ before, after, summary }) => [before, after, summary])).toEqual([
    ['', '7', 'A knocked down 7 in frame 1.'],
    ['7', '7/', 'A made a spare in frame 1.'],
    ['7/', 'X', "A's frame 1 corrected from 7/ to X."],
    ['X', '7/', "Undone: A's frame 1 corrected from 7/ to X."],
    [null, null, 'A is now called Z and has a handicap of 5.'],
    [null, null, 'B joined the game.'],
    [null, null, 'Z was removed from the game.'],
    [null, null, 'Game stopped.'],
  ]);
});
