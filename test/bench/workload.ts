import assert from 'node:assert/strict';
import { scoreSheet } from '../../src';

// What every contender is asked, word for word.

export const NAMES = ['Hook', 'Lefty', 'Anchor', 'Rookie'];
const FRAMES = [[10], [7, 3], [9, 0], [10], [8, 2], [8, 1], [10], [10], [9, 1], [10, 8, 2]];

/** A whole four-bowler game, in the order bowled. */
export const BALLS = FRAMES.flatMap((frame) =>
  NAMES.flatMap((_, bowler) => frame.map((pins) => ({ bowler, pins }))),
);
/** The version of a game in which five frames have been bowled. */
export const HALFWAY = 1 + NAMES.length * FRAMES.slice(0, 5).flat().length;

const SHEET = `{ version id bowlers { id name score
  scorecard { id frames { id number runningTotal balls { id pins mark } } } } }`;

export const WATCH = `subscription ($lane: Int) { scoreUpdated(lane: $lane) { game ${SHEET} } }`;
export const READ = `query ($id: ID!) { game(id: $id) ${SHEET} }`;
export const CREATE = `mutation ($lane: Int) {
  createGame(lane: $lane, bowlers: [${NAMES.map((name) => `{ name: "${name}" }`).join()}]) { game { id } }
}`;
export const ROLL = `mutation ($lane: Int, $pins: Int, $key: String) {
  rollBall(lane: $lane, pins: $pins, idempotencyKey: $key) { game { version } }
}`;
export const UNDO = 'mutation ($id: ID!) { undo(gameId: $id) { game { version } } }';

/** Each bowler's card after each number of balls. Scored once, so that scoring costs the peers nothing. */
const CARDS = Array.from({ length: BALLS.length + 1 }, (_, rolled) =>
  NAMES.map((_name, index) =>
    scoreSheet(
      BALLS.slice(0, rolled).flatMap(({ bowler, pins }) => (bowler === index ? pins : [])),
    ),
  ),
);

/** The right answer for a game after its first `rolled` balls. */
export function sheetAfter(id: string, version: number, rolled: number) {
  const bowlers = NAMES.map((name, index) => {
    const card = CARDS[rolled]![index]!;
    const cardId = `${id}-${index + 1}`;
    const frames = card.frames.map(({ number, runningTotal, balls }) => ({
      id: `${cardId}.${number}`,
      number,
      runningTotal,
      balls: balls.map(({ pins, mark }, ball) => ({
        id: `${cardId}.${number}.${ball + 1}`,
        pins,
        mark,
      })),
    }));
    return { id: cardId, name, score: card.score, scorecard: { id: cardId, frames } };
  });
  return { version, id, bowlers };
}

export function checkSheet(game, version: number, rolled: number) {
  assert.deepEqual(game, sheetAfter(game.id, version, rolled));
}
