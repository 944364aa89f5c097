import * as d from '../../schema/documents';
import { overHttp } from '../support/clients';
import { describeOnEachStore } from '../support/databases';
import { newLeague } from '../support/leagues';
import { newPlayer } from '../support/people';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

const DOUBLES = [
  [150, 150],
  [150, 150],
];

async function start(rules = {}, overrides = {}, averages = DOUBLES) {
  const { api, url } = await startTestService(overrides);
  const league = await newLeague(api, averages, {
    games: 2,
    handicapPercent: 100,
    handicapBasis: 200,
    ...rules,
  });
  const { match } = league;
  const roll = (lane: number, pins = 10, more = {}) =>
    api.send(d.RollBallDocument, { lane, pins, ...more });
  const up = async () =>
    (await match.read()).turns.map(
      ({ laneNumber, bowler, frameNumber }) => `${laneNumber}: ${bowler.name} ${frameNumber}`,
    );
  const setStatus = async (team, position, status, game = 1) =>
    api.send(d.UpdateBowlerDocument, { ...(await match.bowler(team, position, game)), status });
  const bowlersOf = async (team, game = 1) =>
    (await api.send(d.GetGameDocument, {
      id: (await match.bowler(team, 1, game)).gameId,
    }))!.bowlers.map(
      ({ name, status, score, handicap }) => `${name} ${status} ${score}+${handicap}`,
    );
  return { api, url, ...league, roll, up, setStatus, bowlersOf };
}

describeOnEachStore('a series', (newDatabase) => {
  test('is bowled by lane alone, and a correction weeks later reaches everything', async () => {
    const { api, match, inWeek, read, member, roll, up } = await start(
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
  const { api, match, roll, up, setStatus } = await start();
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
    const { api, match, roll, up } = await start({ crossLane }, {}, [[150], [150]]);
    await match.start();
    await roll(2);
    await api.send(d.StopGameDocument, { gameId: (await match.bowler('A', 1)).gameId });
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
  const { api, match } = await start();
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

test('absentees, vacancies, leavers and late arrivals get their scores, and stay out of the next game', async () => {
  const { match, roll, setStatus, bowlersOf } = await start({ crossLane: false }, {}, [
    [157, 150, 150],
    [150, 150],
  ]);
  await match.enter('B', [['absent'], [199]]);
  await match.enter('B', [[null], ['absent']]);
  await match.enter('A', [[], [], [199]]);
  await match.start();
  expect(await bowlersOf('A')).toEqual(['A1 ACTIVE 0+43', 'A2 ACTIVE 0+50', 'A3 WITHDRAWN 0+50']);
  await setStatus('A', 2, 'WITHDRAWN');
  for (const pins of [10, 3, 4, 5]) await roll(1, pins);
  expect((await match.places('A'))[0]).toBe('A1 BOWLING 29+43');
  await setStatus('A', 1, 'WITHDRAWN');
  expect(await match.places('A')).toEqual([
    'A1 UNFINISHED 131+43',
    'A2 ABSENT 140+50',
    'A3 ENTERED 199+50',
  ]);

  await match.start();
  expect(await bowlersOf('A', 2)).toEqual([
    'A1 WITHDRAWN 0+43',
    'A2 WITHDRAWN 0+50',
    'A3 ACTIVE 0+50',
  ]);
  expect(await bowlersOf('B', 2)).toEqual([
    'B1 WITHDRAWN 0+50',
    'B2 WITHDRAWN 0+50',
    'Vacant WITHDRAWN 0+80',
  ]);
  await setStatus('B', 1, 'ACTIVE', 2);
  expect(await match.places('B', 2)).toEqual([
    'B1 BOWLING 0+50',
    'B2 ABSENT 140+50',
    '- VACANT 120+80',
  ]);
});

test('a new line-up brings started games into step, and undo passes over it', async () => {
  const { api, ids, match, read, roll, bowlersOf } = await start();
  ids.Sub = await newPlayer(api, 'Sub');
  await match.start();
  await roll(1, 10);
  await roll(1, 4);
  await match.lineUp('A', [{ playerId: ids.Sub, average: 190 }, null]);
  expect(await bowlersOf('A')).toEqual(['Sub ACTIVE 10+10', 'Vacant WITHDRAWN 4+80']);
  await api.send(d.UndoDocument, { gameId: (await match.bowler('A', 1)).gameId });
  expect(await bowlersOf('A')).toEqual(['Sub ACTIVE 10+10', 'Vacant WITHDRAWN 0+80']);
  expect((await read()).members.find(({ player }) => player.name === 'Sub')).toMatchObject({
    teamId: null,
    average: null,
  });

  await match.lineUp('A', ['A2', 'A1']);
  await match.lineUp('A', ['Sub', 'A1'], 2);
  expect([await bowlersOf('A'), await match.places('A', 2)]).toEqual([
    ['A2 ACTIVE 10+50', 'A1 ACTIVE 0+50'],
    ['Sub PENDING 0+0', 'A1 PENDING 0+50'],
  ]);
});

test('a match moves with its games, or not at all, and gives a reopened one its lane back', async () => {
  const { api, match, roll, up } = await start({}, { laneCount: 7 }, [[150], [150]]);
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
  const { api, leagueId, match, roll } = await start({}, {}, [[150], [150]]);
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
  const { api, url, ids, match } = await start({}, { staffToken: STAFF_TOKEN }, [[150], [150]]);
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

test('someone who left stays out of the next game, though the secretary has ruled on their score', async () => {
  const { api, match, roll, setStatus, bowlersOf } = await start({}, {}, [[150], [150]]);
  await match.start();
  await roll(1);
  await setStatus('A', 1, 'WITHDRAWN');
  await match.enter('A', [[140]]);
  await api.send(d.StopGameDocument, { gameId: (await match.bowler('B', 1)).gameId });
  await match.start();
  expect([await bowlersOf('A', 2), await bowlersOf('B', 2)]).toEqual([
    ['A1 WITHDRAWN 0+50'],
    ['B1 ACTIVE 0+50'],
  ]);
});

test('erasing a player leaves a successor of the same name alone', async () => {
  const { api, ids, match, bowlersOf } = await start({}, {}, [[150], [150]]);
  await match.start();
  await match.lineUp('A', [{ playerId: await newPlayer(api, 'A1') }]);
  await api.send(d.ErasePlayerDocument, { playerId: ids.A1! });
  expect(await bowlersOf('A')).toEqual(['A1 ACTIVE 0+0']);
});
