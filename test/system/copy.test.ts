import { existsSync } from 'node:fs';
import Database from 'better-sqlite3';
import { describeOnEachStore } from '../support/databases';
import {
  GetGamesDocument,
  GetHighScoresDocument,
  GetLanesDocument,
  RollBallDocument,
} from '../support/documents';
import { releasedFile, scratchPath } from '../support/files';
import { range } from '../support/inbox';
import { runCli } from '../support/processes';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

const everything = (api) =>
  Promise.all(
    [GetGamesDocument, GetLanesDocument, GetHighScoresDocument].map((document) =>
      api.send(document, {}),
    ),
  );

describeOnEachStore('copy', (newDatabase) => {
  test('there from a file and back again keeps games, lanes, scores and keys', async () => {
    const [file, there, back] = [scratchPath(), await newDatabase(), scratchPath()];
    const original = await startTestService({ database: file });
    await (await startGame(original.api, 1, ['Zoë'])).finish();
    await startGame(original.api, 2);
    const ball = { lane: 2, pins: 7, key: 'ball' };
    await original.api.send(RollBallDocument, ball);

    for (const [from, to] of [
      [file, there],
      [there, back],
    ] as const) {
      expect(await runCli(['copy', from, to])).toMatchObject({
        code: 0,
        stdout: expect.stringContaining('Copied 2 games'),
        stderr: expect.stringContaining('100%'),
      });
    }
    for (const database of [there, back]) {
      const { api } = await startTestService({ database });
      expect(await everything(api)).toEqual(await everything(original.api));
      expect(await api.send(RollBallDocument, ball)).toMatchObject({ isSnapshot: true });
      const { gameId } = await startGame(api, 1);
      expect((await api.send(GetGamesDocument, { first: 1 })).edges[0]!.node.id).toBe(gameId);
    }
  });

  test('of a database in use is one consistent view', async () => {
    const [database, backup] = [await newDatabase(), scratchPath()];
    const { app } = await startTestService({ database });
    const bowlGame = async () => {
      const { game } = await app.games.change(
        { role: 'OPEN' },
        { kind: 'createGame', ruleset: 'STANDARD', lane: 1 },
      );
      await Promise.all(
        range(1, 12).map(() =>
          app.games.change({ role: 'OPEN' }, { kind: 'rollBall', gameId: game.id, pins: 10 }),
        ),
      );
      await new Promise(setImmediate);
    };
    for (let games = 0; games < 80; games++) await bowlGame();
    let result;
    void runCli(['copy', database, backup]).then((ended) => (result = ended));
    while (!result) await bowlGame();
    expect(result.code).toBe(0);

    const { api } = await startTestService({ database: backup });
    const { id, version } = (await api.send(GetGamesDocument, { first: 1 })).edges[0]!.node;
    expect(await api.send(GetLanesDocument, {})).toMatchObject([{ game: { id, version } }]);
    expect(await api.send(`{ game(id: "${id}") { version } }`)).toEqual({ version });
  });

  test('refuses a target that has games', async () => {
    const [from, to] = [scratchPath(), await newDatabase()];
    for (const database of [from, to]) {
      const { api, stop } = await startTestService({ database });
      await startGame(api);
      await stop();
    }
    expect(await runCli(['copy', from, to])).toMatchObject({
      code: 1,
      stderr: 'live-lanes: Nothing was copied: the target already has games.\n',
    });
  });
});

test('a source that is missing is refused, and no file is made', async () => {
  const [from, to] = [scratchPath(), scratchPath()];
  expect(await runCli(['copy', from, to])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('there is no such file'),
  });
  expect([from, to].filter(existsSync)).toEqual([]);
});

test('a backup taken before an upgrade keeps the old format, and leaves its source alone', async () => {
  const [file, backup] = [releasedFile(1), scratchPath()];
  expect(await runCli(['copy', file, backup])).toMatchObject({ code: 0 });
  for (const path of [file, backup]) {
    const database = new Database(path);
    const values = (query: string) => database.prepare(query).pluck().all();
    expect(values('select number from live_lanes_migrations')).toEqual([1]);
    expect(values('select idempotency_key from events where fingerprint is not null')).toEqual([
      'a stored key',
    ]);
    database.close();
  }
});

test('a copy of format 2 keeps its revocations', async () => {
  const backup = scratchPath();
  await runCli(['copy', releasedFile(2), backup]);
  const { api } = await startTestService({ database: backup, staffToken: STAFF_TOKEN });
  expect(await api.send('{ tokens { label } }')).toEqual([{ label: 'Pinsetter 1' }]);
});
