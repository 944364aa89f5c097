import { overHttp } from '../support/clients';
import { describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { newMatch } from '../support/match';
import { STAFF_TOKEN, startGame } from '../support/service';

describeOnEachStore('a series', (newDatabase) => {
  test('is bowled by lane alone, and a correction weeks later reaches everything', async () => {
    const { api, match, inWeek, read, member, roll, up } = await newMatch(
      { gamesToEstablish: 1 },
      { database: await newDatabase() },
      [[150], [150]],
    );
    await match.start();
    expect(await up()).toEqual(['1: A1 1', '2: B1 1']);
    await match.bowl((name) => (name === 'A1' ? 10 : 9));
    expect(await api.refusal(d.RollBallDocument, { lane: 1, pins: 1 })).toMatchObject({
      code: 'GAME_OVER',
    });
    expect(await match.start()).toMatchObject({
      gameNumber: 2,
      sides: [{ points: 1, laneNumber: 1 }, { points: 0 }],
    });
    expect(await up()).toEqual(['1: B1 1', '2: A1 1']);
    await match.bowl(() => 9);
    expect((await read()).schedule[0]).toMatchObject({ status: 'COMPLETE', points: [2.5, 0.5] });
    expect(await api.refusal(d.StartMatchDocument, { matchId: match.matchId })).toMatchObject({
      code: 'GAME_OVER',
    });

    await inWeek(2).start();
    await roll(1);
    const old = await match.bowler('B', 1, 2);
    await api.send(d.CorrectFrameDocument, { ...old, frame: 1, balls: [{ pins: 10 }] });
    expect([(await read()).standings.map(({ won }) => won), (await member('B1')).average]).toEqual([
      [2, 1],
      95,
    ]);
    for (let undos = 0; undos < 2; undos++) await api.send(d.UndoDocument, { gameId: old.gameId });
    expect([(await match.read()).status, (await member('B1')).games]).toEqual(['IN_PROGRESS', 0]);
    await api.send(d.RollBallDocument, { gameId: old.gameId, pins: 0 });
    expect((await read()).schedule[0]!.points).toEqual([2.5, 0.5]);
  });
});

test('a lane that runs ahead waits for its bowlers, unless one is named', async () => {
  const { api, match, roll, up, setStatus } = await newMatch();
  await match.start();
  for (const name of ['A1', 'A2']) expect((await roll(1)).bowler!.name).toBe(name);
  expect(await api.refusal(d.RollBallDocument, { lane: 1, pins: 1 })).toEqual({
    code: 'TURN_CONFLICT',
    message: 'Nobody is up on lane 1. The next ball is on the other lane.',
  });
  await roll(1, 7, { bowlerId: (await match.bowler('B', 2)).bowlerId });
  expect(await up()).toEqual(['2: B2 1']);
  await roll(2, 3);
  await setStatus('B', 1, 'SKIPPED');
  expect(await up()).toEqual(['1: B2 2', '2: A1 2']);
  expect(await roll(1)).toMatchObject({ lane: { number: 2 }, game: { matchId: match.matchId } });
});

test.each([
  [true, 'LANE_BUSY', ['1: B1 2']],
  [false, undefined, ['2: B1 2']],
])(
  'with crossLane %s, a lane whose own game is over answers %s',
  async (crossLane, code, turns) => {
    const { api, match, roll, up } = await newMatch({ crossLane }, {}, [[150], [150]]);
    await match.start();
    await roll(2);
    await match.enter('A', [[100]]);
    expect(await up()).toEqual(turns);
    expect(await api.refusal(d.StartMatchDocument, { matchId: match.matchId })).toMatchObject({
      code: 'LANE_BUSY',
    });
    expect([
      (await api.refusal(d.ClearLaneDocument, { lane: 1 }))?.code,
      (await api.refusal(d.CreateGameDocument, { lane: 1 }))?.code,
    ]).toEqual([code, code]);
  },
);

test('a start is all or nothing', async () => {
  const { api, match } = await newMatch();
  const { gameId } = await startGame(api, 2);
  expect(await api.refusal(d.StartMatchDocument, { matchId: match.matchId })).toMatchObject({
    code: 'LANE_BUSY',
    gameId,
  });
  expect([(await match.read()).status, (await api.send(d.GetLanesDocument, {})).length]).toEqual([
    'SCHEDULED',
    1,
  ]);
});

test('a match moves with its games, or not at all, and gives a reopened one its lane back', async () => {
  const { api, match, roll, up } = await newMatch({}, { lanes: 7 }, [[150], [150]]);
  const move = (lane) => api.refusal(d.MoveMatchDocument, { matchId: match.matchId, lane });
  await match.start();
  await roll(1);
  await startGame(api, 4);
  expect([
    (await move(3)).code,
    (await move(7)).code,
    (await move(2)).message,
    await move(5),
  ]).toEqual([
    'LANE_BUSY',
    'BAD_USER_INPUT',
    'A pair begins with an odd lane, and 2 is even.',
    undefined,
  ]);
  expect([
    await up(),
    (await api.send(d.GetLanesDocument, {})).map(({ number }) => number),
  ]).toEqual([['6: B1 1'], [4, 5, 6]]);

  await match.bowl(() => 10);
  await api.send(d.ClearLaneDocument, { lane: 5 });
  await api.send(d.UndoDocument, { gameId: (await match.bowler('A', 1)).gameId });
  expect([await up(), await move(5), await up()]).toEqual([[], undefined, ['6: A1 10']]);
});

test('a reset drops everything, and leaves ordinary games', async () => {
  const { api, leagueId, match, roll } = await newMatch({}, {}, [[150], [150]]);
  await match.start();
  await match.bowl(() => 10);
  await match.start();
  await roll(1);
  await match.enter('B', [[5]]);
  expect(await api.refusal(d.DeleteLeagueDocument, { leagueId })).toMatchObject({
    code: 'BAD_USER_INPUT',
  });
  const [before, games] = [
    await match.read(),
    [await match.bowler('A', 1, 1), await match.bowler('B', 1, 2)],
  ];

  const after = await api.send(d.ResetMatchDocument, { matchId: match.matchId });
  expect(after).toMatchObject({
    status: 'SCHEDULED',
    gameNumber: 0,
    turns: [],
    sides: [{ game: null }, { series: { pins: 0 } }],
  });
  expect(after.version).toBeGreaterThan(before.version);
  expect(
    await Promise.all(games.map(({ gameId: id }) => api.send(d.GetGameDocument, { id }))),
  ).toMatchObject([
    { matchId: null, status: 'COMPLETE' },
    { matchId: null, status: 'STOPPED' },
  ]);
  expect((await api.send(d.UndoDocument, { gameId: games[1]!.gameId })).game).toMatchObject({
    matchId: null,
    status: 'IN_PROGRESS',
    score: 10,
  });
  expect([
    await api.send(d.DeleteLeagueDocument, { leagueId }),
    await api.send(d.DeleteLeagueDocument, { leagueId }),
    await match.read(),
  ]).toEqual([true, false, null]);
});

test("a lane's scorer covers both games of the match on its pair, and its line-ups and next game", async () => {
  const { api, url, ids, match } = await newMatch({}, { staffToken: STAFF_TOKEN }, [[150], [150]]);
  const scorerOn = async (lane) =>
    overHttp(
      url,
      (await api.send(d.IssueTokenDocument, { role: 'SCORER', label: 'phone', lane })).token,
    );
  const [own, stranger, { matchId }] = [await scorerOn(1), await scorerOn(3), match];
  expect(await own.refusal(d.StartMatchDocument, { matchId })).toMatchObject({ code: 'FORBIDDEN' });
  await match.start();
  const { gameId } = await match.bowler('B', 1);
  const steps = [
    [d.RollBallDocument, { lane: 2, pins: 1 }],
    [d.UndoDocument, { gameId }],
    [d.SetLineupDocument, { matchId, teamId: ids.B, places: [{ playerId: ids.B1 }] }],
    [d.StopGameDocument, { gameId }],
    [d.StopGameDocument, { gameId: (await match.bowler('A', 1)).gameId }],
    [d.StartMatchDocument, { matchId }],
  ];
  for (const [document, variables] of steps) {
    expect([
      (await stranger.refusal(String(document), variables)).code,
      await own.refusal(String(document), variables),
    ]).toEqual(['FORBIDDEN', undefined]);
  }
});
