import Database from 'better-sqlite3';
import { replay } from '../../src/game/evolve';
import { versionsWhile } from '../../src/game/game';
import { voidEventsIn } from '../../src/store/formats/void-events';
import { add, after, newGame, type Step, UNDO } from '../game/given';
import {
  GetGamesDocument,
  GetHistoryDocument,
  GetLanesDocument,
  RollBallDocument,
} from '../support/documents';
import { releasedFile } from '../support/files';
import { STAFF_TOKEN, startTestService } from '../support/service';

const rollForLate: Step = { kind: 'rollBall', bowlerId: 'g-v2', pins: 5 };

test.each<[string, Step[], number[], string, number[]]>([
  ['nothing', [7, 2, 10], [], '72 X', []],
  ["a frame's first ball", [7, 2], [2], '2', []],
  ['a whole frame', [7, 2, 10, 3], [2, 3], '', [4, 5]],
  ['an undo', [7, UNDO, 9], [3], '7', [4]],
  ['the ball that an undo was meant for', [7, 2, UNDO], [3], '7', [4]],
  ["a bowler's arrival", [add('B'), rollForLate, 3], [2], '', [3, 4]],
])(
  'a log that has lost %s replays once its void events are marked',
  (_what, steps, lost, notation, voided) => {
    const events = versionsWhile(after(newGame('A'), ...steps), () => true).map(
      ({ event }) => event,
    );
    const log = events.filter(({ version }) => !lost.includes(version));
    const marked = voidEventsIn(log);
    const game = replay(
      log.map((event) => marked.find(({ version }) => version === event.version) ?? event),
    )!;
    expect({
      version: game.version,
      notation: game.bowlers[0]!.scorecard.notation,
      voided: marked.map(({ version }) => version),
    }).toEqual({ version: events.length, notation, voided });
  },
);

test('a game that format 1 left with a gap is listed, and can be bowled on', async () => {
  const file = releasedFile(1);
  const database = new Database(file);
  const id = database.prepare('select id from games where number = 1').pluck().get() as string;
  // The perfect game's second and third strikes.
  database.prepare('delete from events where game_id = ? and version in (3, 4)').run(id);
  database.close();

  const { api } = await startTestService({ database: file, staffToken: STAFF_TOKEN });
  expect((await api.send(GetGamesDocument, {})).edges).toHaveLength(4);
  expect(await api.send(GetLanesDocument, {})).toHaveLength(1);
  expect(await api.send('{ highScores { bowler { score } } }')).toEqual([]);
  const { history } = (await api.send(GetHistoryDocument, { id }))!;
  expect(history[2]).toMatchObject({
    version: 5,
    summary: "Perfect's 10 in frame 4 does not count, because an earlier change was lost.",
  });
  const { game } = await api.send(RollBallDocument, { gameId: id, pins: 7 });
  expect(game.bowlers[0]!.scorecard.notation).toBe('X 7');
});
