import { type Game, versionsWhile } from '../../src/game/game';
import { replay } from '../../src/game/replay';
import { add, after, newGame, type Step, UNDO } from './given';

const rollForLate: Step = { kind: 'rollBall', bowlerId: 'g-v2', pins: 5 };

test.each<[string, Step[], number[], string, number[]]>([
  ['nothing', [7, 2, 10], [], '72 X', []],
  ["a frame's first ball", [7, 2], [2], '2', []],
  ['a whole frame', [7, 2, 10, 3], [2, 3], '', [4, 5]],
  ['an undo', [7, UNDO, 9], [3], '7', [4]],
  ['the ball that an undo was meant for', [7, 2, UNDO], [3], '7', [4]],
  ["a bowler's arrival", [add('B'), rollForLate, 3], [2], '', [3, 4]],
])('a log that has lost %s still replays', (_what, steps, lost, notation, voided) => {
  const events = versionsWhile(after(newGame('A'), ...steps), () => true).map(({ event }) => event);
  const game = events
    .filter(({ version }) => !lost.includes(version))
    .reduce<Game | null>(replay, null)!;
  const versions = versionsWhile(game, () => true);
  expect({
    version: game.version,
    notation: game.bowlers[0]!.scorecard.notation,
    voided: versions.filter(({ isVoid }) => isVoid).map(({ version }) => version),
  }).toEqual({ version: events.length, notation, voided });
});
