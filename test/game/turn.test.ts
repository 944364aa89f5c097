import { turnOf } from '../../src/game/turn';
import {
  add,
  after,
  correct,
  newGame,
  remove,
  rollFor,
  STOP,
  strikes,
  UNDO,
  update,
} from './given';

const skip = (n: number) => update(n, { status: 'SKIPPED' });

test.each([
  ['the first bowler opens', [], 'A 1.1'],
  ['a bowler finishes the frame', [7], 'A 1.2'],
  ['then the next is up', [7, 2], 'B 1.1'],
  ['the order comes round', strikes(3), 'A 2.1'],
  ['a bowler keeps the lane for fill balls', [...strikes(27), 10, 10], 'A 10.3'],
  ['a ball out of turn takes the turn', [7, rollFor(3, 4)], 'C 1.2'],
  ['and gives it back', [7, rollFor(3, 4), 4], 'A 1.2'],
  [
    'an undone ball does not count as the latest',
    [rollFor(2, 1), rollFor(1, 1), rollFor(3, 1), UNDO],
    'A 1.2',
  ],
  [
    "nor does a removed bowler's",
    [rollFor(1, 1), rollFor(3, 1), rollFor(2, 1), remove(2)],
    'C 1.2',
  ],
  [
    'nor one from an emptied frame',
    [rollFor(1, 1), rollFor(3, 1), rollFor(2, 1), correct(2, 1)],
    'C 1.2',
  ],
  ['a skipped bowler is passed over', [skip(2), 10], 'C 1.1'],
  [
    'and is up until caught up once back',
    [skip(2), ...strikes(4), update(2, { status: 'ACTIVE' }), 10],
    'B 2.1',
  ],
  ['skipped bowlers bowl when nobody else can', [skip(2), skip(3), ...strikes(12)], 'B 1.1'],
  ['a withdrawn bowler is never up', [update(1, { status: 'WITHDRAWN' })], 'B 1.1'],
  ['a late arrival waits for the frame under way', [...strikes(3), 7, add('D')], 'A 2.2'],
  ['and then catches up', [...strikes(3), 7, add('D'), 2], 'D 1.1'],
  ['nobody is up in a stopped game', [STOP], null],
  ['nor in a complete one', strikes(36), null],
])('%s', (_why, steps, expected) => {
  const turn = turnOf(after(newGame('A', 'B', 'C'), ...steps));
  expect(turn && `${turn.bowler.name} ${turn.frameNumber}.${turn.ballNumber}`).toBe(expected);
});
