import { overSocket } from '../support/clients';
import { describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { bowlAlone } from '../support/people';
import { spawnServer } from '../support/processes';
import { startGame, startTestService } from '../support/service';

test('no-tap is for each bowler, and stays out of the high scores', async () => {
  const { api } = await startTestService();
  await api.send(d.CreateGameDocument, {
    lane: 1,
    bowlers: [{ name: 'Kid', strikeAt: 9 }, { name: 'Adult' }],
  });
  await api.send(d.RollBallDocument, { lane: 1, pins: 9 });
  const { game } = await api.send(d.RollBallDocument, { lane: 1, pins: 9 });
  expect(game.bowlers.map(({ strikeAt, scorecard }) => [strikeAt, scorecard.notation])).toEqual([
    [9, 'X'],
    [10, '9'],
  ]);
  expect((await bowlAlone(api, { name: 'Kid', strikeAt: 9 }, Array(12).fill(9))).game.score).toBe(
    300,
  );
  expect(await api.send(d.GetHighScoresDocument, {})).toEqual([]);
});

test("a no-tap sheet's id has its rule and its pins", async () => {
  const { api } = await startTestService();
  const sheets = [[10], [10, 10], [10, 9], [9, 9], [9, 8]].map(([pins, strikeAt]) =>
    api.send(d.ScoreSheetDocument, { balls: [pins!], strikeAt }),
  );
  expect((await Promise.all(sheets)).map(({ id }) => id)).toEqual([
    'STANDARD:X',
    'STANDARD:X',
    'STANDARD/9:X:10',
    'STANDARD/9:X:9',
    'STANDARD/8:X:9',
  ]);
});

test('a bowler moves in the order with their balls, and back with an undo', async () => {
  const { api } = await startTestService();
  const { gameId, bowlerIds, roll } = await startGame(api, 1, [...'ABC']);
  await roll(10);
  const order = ({ game }) =>
    [game.turn.bowler.name, ...game.bowlers.map(({ name, score }) => name + score)].join(' ');
  const move = (index, position) =>
    api.send(d.UpdateBowlerDocument, { gameId, bowlerId: bowlerIds[index]!, position });
  expect(order(await move(2, 1))).toBe('C C0 A10 B0');
  expect(order(await move(0, 3))).toBe('C C0 B0 A10');
  expect(order(await api.send(d.UndoDocument, { gameId }))).toBe('C C0 A10 B0');
});

test('expectedTurn survives a rename, and otherwise says what is next', async () => {
  const { api } = await startTestService();
  const { gameId, bowlerId, bowlerIds } = await startGame(api, 1, ['A', 'B']);
  await api.send(d.UpdateBowlerDocument, { gameId, bowlerId, name: 'Ann' });
  await api.send(d.RollBallDocument, {
    lane: 1,
    pins: 7,
    turn: { frameNumber: 1, ballNumber: 1, isFreshRack: true },
  });
  for (const turn of [
    { isFreshRack: true },
    { ballNumber: 1 },
    { pinsLeft: 2 },
    { bowlerId: bowlerIds[1] },
    { frameNumber: 2, ballNumber: 2 },
  ]) {
    expect(await api.refusal(d.RollBallDocument, { lane: 1, pins: 10, turn })).toEqual({
      code: 'TURN_CONFLICT',
      message: "The next ball is Ann's ball 2 of frame 1, with 3 pins left. Check the sheet.",
      turn: { bowlerId, frameNumber: 1, ballNumber: 2, isFreshRack: false, pinsLeft: 3 },
    });
  }
  const ball = { lane: 1, pins: 10, bowlerId: bowlerIds[1], turn: { isFreshRack: true }, key: 'k' };
  for (const isSnapshot of [false, true])
    expect(await api.send(d.RollBallDocument, ball)).toMatchObject({
      isSnapshot,
      game: { version: 4 },
    });
});

describeOnEachStore('a lane', (newDatabase) => {
  test('is cleared once its game is over, as its subscribers see', async () => {
    const { api, url } = await startTestService({ database: await newDatabase() });
    expect(await api.send(d.ClearLaneDocument, { lane: 1 })).toMatchObject({
      number: 1,
      game: null,
    });
    const { gameId, finish } = await startGame(api, 1);
    expect(await api.refusal(d.ClearLaneDocument, { lane: 1 })).toMatchObject({
      code: 'LANE_BUSY',
      gameId,
    });
    await finish();
    const displays = [{ lane: 1 }, {}].map((topic) => overSocket(url).watch(topic));
    for (const display of displays) await display.next();

    await api.send(d.ClearLaneDocument, { lane: 1, key: 'k' });
    for (const display of [...displays, overSocket(url).watch({ lane: 1 })]) {
      expect(await display.next()).toMatchObject({
        event: { kind: 'LANE_CLEARED', summary: 'Lane 1 cleared.' },
        lane: { game: null },
        game: { laneNumber: 1, status: 'COMPLETE' },
      });
    }
    expect(await api.send(d.GetLanesDocument, {})).toEqual([]);
    expect((await api.send(d.UndoDocument, { gameId })).game).toMatchObject({
      laneNumber: null,
      turn: { ballNumber: 3 },
    });
    const next = await startGame(api, 1);
    expect((await api.send(d.ClearLaneDocument, { lane: 1, key: 'k' })).game).toEqual({
      id: next.gameId,
    });
  });

  test('still lists an earlier game whose last ball has been fixed', async () => {
    const { api } = await startTestService({ database: await newDatabase() });
    const { gameId, finish, roll } = await startGame(api, 1);
    await finish();
    await startGame(api, 1);
    await api.send(d.UndoDocument, { gameId });
    expect(await roll(9)).toMatchObject({ lane: null, game: { laneNumber: 1, score: 299 } });
    expect((await api.send(d.GetGamesDocument, { lane: 1 })).edges).toHaveLength(2);
  });
});

test('--lanes ends the lanes', async () => {
  const { api } = await spawnServer(['--database', ':memory:', '--lanes', '24']);
  const { gameId } = await startGame(api, 24);
  const refusal = {
    code: 'BAD_USER_INPUT',
    message: "This centre's lanes end at 24, so there is no lane 25.",
  };
  expect(await api.refusal(d.CreateGameDocument, { lane: 25 })).toEqual(refusal);
  expect(await api.refusal(d.MoveGameDocument, { gameId, lane: 25 })).toEqual(refusal);
  expect([
    await api.send('{ laneCount }'),
    await (await startTestService()).api.send('{ laneCount }'),
  ]).toEqual([24, null]);
});
