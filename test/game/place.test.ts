import type { Change } from '../../src/game/event';
import type { Lane } from '../../src/game/lane';
import { place } from '../../src/game/decide/place';
import { refusalOf } from '../support/refusals';
import { newGame, placed } from './given';

const BALL: Change = { kind: 'BALL_ROLLED', bowlerId: 'g-1', frame: 1, ball: { pins: 1 } };
const RENAME: Change = { kind: 'BOWLER_UPDATED', bowlerId: 'g-1', details: { name: 'B' } };
const LEAVE: Change = { kind: 'BOWLER_UPDATED', bowlerId: 'g-1', details: { status: 'WITHDRAWN' } };
const RETURN: Change = { kind: 'BOWLER_UPDATED', bowlerId: 'g-1', details: { status: 'ACTIVE' } };
const MOVE: Change = { kind: 'GAME_MOVED', lane: 2 };
const UNDO: Change = { kind: 'UNDONE' };

const lane = (number: number, gameId: string, state: Lane['state']): Lane => ({
  number,
  version: 5,
  gameId,
  state,
});
const eventOn = (game, change: Change) => ({ ...game.event, version: game.version + 1, change });
const then = (game, change: Change, lanes: Lane[]) =>
  placed(game, eventOn(game, change), null, lanes);

const [OWN, TAKEN] = [[lane(1, 'g', 'IN_PROGRESS')], [lane(1, 'next', 'IN_PROGRESS')]];
const laneless = newGame('A');
const onLane = placed(null, laneless.event, 1, []);
const ended = then(onLane, LEAVE, OWN);
const reopened = then(ended, RETURN, TAKEN);

// A position is written lane@version.
test.each([
  ['a ball on its lane', onLane, BALL, OWN, [1, '1@6', null]],
  ['a ball with no lane', laneless, BALL, [], [null, null, null]],
  ['a move to a new lane', onLane, MOVE, OWN, [2, '2@1', '1@6']],
  [
    'a move onto a finished game',
    onLane,
    MOVE,
    [...OWN, lane(2, 'old', 'OVER')],
    [2, '2@6', '1@6'],
  ],
  ['a move from no lane', reopened, MOVE, [], [2, '2@1', null]],
  ['reopening on its lane', ended, RETURN, [lane(1, 'g', 'OVER')], [1, '1@6', null]],
  ['reopening once its lane has gone on', ended, RETURN, TAKEN, [null, null, null]],
  ['a change that leaves an earlier game over', ended, RENAME, TAKEN, [1, null, null]],
  ['ending again with no lane', reopened, LEAVE, [], [1, null, null]],
  [
    'clearing its lane',
    ended,
    { kind: 'LANE_CLEARED' } as const,
    [lane(1, 'g', 'OVER')],
    [1, null, '1@6'],
  ],
  ['undoing the reopening', reopened, UNDO, [], [1, null, null]],
])('%s', (_name, game, change, lanes, expected) => {
  const destination = change.kind === 'GAME_MOVED' ? change.lane : null;
  const { laneNumber, shownOn, vacated } = place(game, eventOn(game, change), destination, lanes);
  const positions = [shownOn, vacated].map((each) => each && `${each.lane}@${each.version}`);
  expect([laneNumber, ...positions]).toEqual(expected);
});

test('a lane with a game in progress takes no other', () => {
  expect(refusalOf(() => place(null, laneless.event, 1, TAKEN))).toEqual({
    code: 'LANE_BUSY',
    message: 'Lane 1 has a game in progress. Finish, stop or move that game first.',
    gameId: 'next',
  });
});
