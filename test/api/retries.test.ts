import { overSocket } from '../support/clients';
import { describeOnEachStore } from '../support/databases';
import * as documents from '../support/documents';
import { range } from '../support/inbox';
import { startGame, startTestService } from '../support/service';

const {
  CreateGameDocument,
  GetGameDocument,
  GetGamesDocument,
  GetLaneDocument,
  RollBallDocument,
  UndoDocument,
} = documents;

describeOnEachStore('retries and races', (newDatabase) => {
  const start = async () => startTestService({ database: await newDatabase() });

  test('100 rolls sent at once all land, each at its own version', async () => {
    const { api } = await start();
    const { gameId } = await startGame(api, 1, [...'ABCDEF']);
    const rolls = range(1, 100).map((n) =>
      api.send(RollBallDocument, { ...(n % 2 ? { gameId } : { lane: 1 }), pins: 1 }),
    );
    const versions = (await Promise.all(rolls)).map(({ game }) => game.version);
    expect(versions.sort((a, b) => a - b)).toEqual(range(2, 101));
    expect(await api.send(GetGameDocument, { id: gameId })).toMatchObject({ score: 100 });
  });

  test('mutations on one socket apply in the order sent', async () => {
    const { api, url } = await start();
    const { gameId } = await startGame(api, 1, [...'ABC']);
    const socket = overSocket(url);
    const rolls = range(1, 50).map((n) => socket.send(RollBallDocument, { gameId, pins: n % 5 }));
    expect((await Promise.all(rolls)).map(({ game }) => game.version)).toEqual(range(2, 51));
  });

  test('the same key sent at once counts once, with or without a lock in common', async () => {
    const { api } = await start();
    const created = await Promise.all(
      range(1, 8).map(() => api.send(CreateGameDocument, { key: 'game' })),
    );
    expect((await api.send(GetGamesDocument, {})).edges).toHaveLength(1);
    const ball = { gameId: created[0]!.game.id, pins: 3, key: 'ball' };
    const rolled = await Promise.all(range(1, 8).map(() => api.send(RollBallDocument, ball)));
    for (const answers of [created, rolled]) {
      expect(answers.filter(({ isSnapshot }) => !isSnapshot)).toHaveLength(1);
      expect(new Set(answers.map(({ event }) => event.id)).size).toBe(1);
    }
  });

  test("a game's last ball, resent after a restart and a new game, is not scored there", async () => {
    const database = await newDatabase();
    const first = await startTestService({ database });
    const { gameId, roll } = await startGame(first.api, 7);
    await roll(10, ...Array(10).fill(10));
    const lastBall = { lane: 7, pins: 10, key: 'last ball' };
    const original = await first.api.send(RollBallDocument, lastBall);
    await first.stop();

    const { api } = await startTestService({ database });
    await startGame(api, 7);
    expect(await api.send(RollBallDocument, lastBall)).toEqual({
      ...original,
      isSnapshot: true,
      lane: null,
    });
    expect((await api.send(GetLaneDocument, { number: 7 })).game).toMatchObject({ version: 1 });

    await api.send(UndoDocument, { gameId });
    expect(await api.send(RollBallDocument, lastBall)).toMatchObject({
      event: original.event,
      ball: null,
      game: { version: 14 },
    });
  });

  test('a key belongs to one request, and a refusal does not use it up', async () => {
    const { api } = await start();
    const { gameId } = await startGame(api);
    const key = 'k';
    expect(await api.refusal(RollBallDocument, { gameId, pins: 11, key })).toMatchObject({
      code: 'INVALID_BALL',
    });
    await api.send(RollBallDocument, { gameId, pins: 1, key });
    const reused = { code: 'IDEMPOTENCY_KEY_REUSED' };
    expect(await api.refusal(RollBallDocument, { gameId, pins: 2, key })).toMatchObject(reused);
    expect(await api.refusal(UndoDocument, { gameId, key })).toMatchObject(reused);
    expect(
      await api.send(RollBallDocument, { key, standing: null, foul: false, pins: 1, gameId }),
    ).toMatchObject({ isSnapshot: true });
  });

  test('every change checks expectedVersion, and a repeated key before it', async () => {
    const { api } = await start();
    const { gameId, bowlerId } = await startGame(api, 1);
    const changes = [
      [documents.RollBallDocument, { pins: 1 }],
      [documents.CorrectFrameDocument, { bowlerId, frame: 1, balls: [] }],
      [documents.UndoDocument, {}],
      [documents.AddBowlerDocument, { bowler: { name: 'B' } }],
      [documents.UpdateBowlerDocument, { bowlerId, handicap: 1 }],
      [documents.RemoveBowlerDocument, { bowlerId }],
      [documents.MoveGameDocument, { lane: 2 }],
      [documents.StopGameDocument, {}],
    ] as const;
    for (const [index, [document, args]] of changes.entries()) {
      const version = index + 1;
      const request = { gameId, ...args, version, key: `key ${version}` };
      expect(await api.refusal(String(document), { ...request, version: 99 })).toMatchObject({
        code: 'VERSION_CONFLICT',
        version,
      });
      for (const isSnapshot of [false, true]) {
        expect(await api.send(String(document), request)).toMatchObject({
          isSnapshot,
          game: { version: version + 1 },
        });
      }
    }
  });
});

test('a retry may name the standing pins in another order', async () => {
  const { api } = await startTestService();
  await startGame(api, 1);
  const roll = (standing) => api.send(RollBallDocument, { lane: 1, standing, key: 'ball' });
  await roll([7, 10]);
  expect(await roll([10, 7])).toMatchObject({ isSnapshot: true, game: { version: 2 } });
});
