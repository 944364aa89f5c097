import { overSocket } from '../support/clients';
import {
  AddBowlerDocument,
  CorrectFrameDocument,
  GetHistoryDocument,
  GetLanesDocument,
  MoveGameDocument,
  RemoveBowlerDocument,
  StopGameDocument,
  UndoDocument,
  UpdateBowlerDocument,
} from '../support/documents';
import { startGame, startTestService } from '../support/service';

test('a display follows its lane from game to game, and an earlier game never flips it', async () => {
  const { api, url } = await startTestService();
  const socket = overSocket(url);
  const [display, everything] = [socket.watch({ lane: 7 }), socket.watch({})];
  await socket.send(GetLanesDocument, {});

  const first = await startGame(api, 7);
  await first.finish();
  const second = await startGame(api, 7);
  const { gameId, bowlerId } = first;
  const corrected = await api.send(CorrectFrameDocument, {
    gameId,
    bowlerId,
    frame: 1,
    balls: [{ pins: 9 }, { pins: 0 }],
  });
  expect(corrected).toMatchObject({ lane: null, game: { laneNumber: 7, score: 279 } });
  await second.roll(1);

  expect(await display.next()).toMatchObject({
    isSnapshot: false,
    event: { kind: 'GAME_CREATED' },
  });
  await display.until(({ game }) => game.id === second.gameId);
  expect((await display.next()).game).toMatchObject({ id: second.gameId, version: 2 });
  expect(await everything.until(({ lane }) => !lane)).toEqual(corrected);
});

test("a game reopens on its lane while it is that lane's game, and with no lane after", async () => {
  const { api } = await startTestService();
  const { gameId, finish, roll } = await startGame(api, 7);
  await finish();
  expect((await api.send(UndoDocument, { gameId })).game).toMatchObject({
    status: 'IN_PROGRESS',
    laneNumber: 7,
  });
  await roll(10);
  await startGame(api, 7);
  expect(await api.send(UndoDocument, { gameId })).toMatchObject({
    lane: null,
    game: { status: 'IN_PROGRESS', laneNumber: null },
  });
  expect((await api.send(MoveGameDocument, { gameId, lane: 8 })).lane).toMatchObject({ number: 8 });
});

test('a move empties one lane and fills the other, also for a display that was offline', async () => {
  const { api, url } = await startTestService();
  const socket = overSocket(url);
  const { gameId, roll } = await startGame(api, 1);
  const [old, next, phone] = [
    socket.watch({ lane: 1 }),
    socket.watch({ lane: 2 }),
    socket.watch({ gameId }),
  ];
  await phone.next();
  await api.send(MoveGameDocument, { gameId, lane: 2 });
  await roll(5);

  expect((await old.until(({ isSnapshot }) => !isSnapshot)).lane).toMatchObject({
    number: 1,
    game: null,
  });
  for (const inbox of [next, phone])
    expect((await inbox.next()).lane).toMatchObject({ number: 2, game: { id: gameId } });
  expect(await socket.watch({ lane: 1 }).next()).toMatchObject({
    isSnapshot: true,
    lane: { game: null },
    game: { version: 3 },
  });
  expect(old.all).toHaveLength(2);
  expect(await api.send(GetLanesDocument, {})).toMatchObject([{ number: 2 }]);
  expect((await api.send(UndoDocument, { gameId })).game).toMatchObject({
    laneNumber: 2,
    score: 0,
  });
  expect(await api.refusal(UndoDocument, { gameId })).toMatchObject({ code: 'NOTHING_TO_UNDO' });
});

test('a lane is busy until its game is stopped', async () => {
  const { api, url } = await startTestService();
  const [blocking, { gameId }] = [await startGame(api, 1), await startGame(api, 2)];
  expect(await api.refusal(MoveGameDocument, { gameId, lane: 1 })).toMatchObject({
    code: 'LANE_BUSY',
    gameId: blocking.gameId,
  });
  expect(await api.refusal(MoveGameDocument, { gameId, lane: 2 })).toMatchObject({
    code: 'BAD_USER_INPUT',
  });
  await api.send(StopGameDocument, { gameId: blocking.gameId });
  await api.send(MoveGameDocument, { gameId, lane: 1 });
  expect(await overSocket(url).watch({ gameId: blocking.gameId }).next()).toMatchObject({
    lane: null,
    game: { status: 'STOPPED', laneNumber: 1 },
  });
});

test('the history keeps every change, undone ones too', async () => {
  const { api } = await startTestService();
  const { gameId, bowlerId, roll } = await startGame(api, 1);
  await roll(10);
  await api.send(CorrectFrameDocument, {
    gameId,
    bowlerId,
    frame: 1,
    balls: [{ standing: [7, 10] }, { foul: true }],
  });
  await api.send(UndoDocument, { gameId });
  await api.send(AddBowlerDocument, { gameId, bowler: { name: 'B' } });
  const renamed = await api.send(UpdateBowlerDocument, { gameId, bowlerId, name: 'Z' });
  const removed = await api.send(RemoveBowlerDocument, { gameId, bowlerId });
  expect([renamed.bowler?.name, removed.bowler]).toEqual(['Z', null]);

  const { history } = (await api.send(GetHistoryDocument, { id: gameId }))!;
  expect(history).toMatchObject([
    {
      version: 1,
      kind: 'GAME_CREATED',
      actor: null,
      bowlerId: null,
      summary: 'Game started on lane 1 for A.',
    },
    { version: 2, kind: 'BALL_ROLLED', bowlerId, frameNumber: 1, before: '', after: 'X' },
    { version: 3, kind: 'FRAME_CORRECTED', before: 'X', after: '(8)F' },
    { version: 4, kind: 'UNDONE', bowlerId, frameNumber: 1, before: '(8)F', after: 'X' },
    { version: 5, kind: 'BOWLER_ADDED', frameNumber: null },
    { version: 6, kind: 'BOWLER_UPDATED' },
    { version: 7, kind: 'BOWLER_REMOVED', bowlerId },
  ]);
  const page = await api.send(GetHistoryDocument, { id: gameId, afterVersion: 2, first: 2 });
  expect(page!.history).toEqual(history.slice(2, 4));
  expect(await api.refusal(GetHistoryDocument, { id: gameId, first: 501 })).toMatchObject({
    code: 'BAD_USER_INPUT',
  });
});
