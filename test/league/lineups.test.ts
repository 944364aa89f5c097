import * as d from '../support/documents';
import { newMatch } from '../support/match';
import { newPlayer } from '../support/people';

test('absentees, vacancies, leavers and late arrivals get their scores, and stay out of the next game', async () => {
  const { match, roll, setStatus, bowlersOf } = await newMatch({ crossLane: false }, {}, [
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
  const { api, ids, match, read, roll, bowlersOf } = await newMatch();
  ids.Sub = await newPlayer(api, 'Sub');
  await match.start();
  await roll(1, 10);
  await roll(1, 4);
  await match.lineUp('A', [{ playerId: ids.Sub, average: 190 }, null], 1);
  expect(await bowlersOf('A')).toEqual(['Sub ACTIVE 10+10', 'Vacant WITHDRAWN 4+80']);
  await api.send(d.UndoDocument, { gameId: (await match.bowler('A', 1)).gameId });
  expect(await bowlersOf('A')).toEqual(['Sub ACTIVE 10+10', 'Vacant WITHDRAWN 0+80']);
  expect((await read()).members.find(({ player }) => player.name === 'Sub')).toMatchObject({
    teamId: null,
    average: null,
  });

  await match.lineUp('A', ['A2', 'A1'], 1);
  await match.lineUp('A', ['Sub', 'A1'], 2);
  expect([await bowlersOf('A'), await match.places('A', 2)]).toEqual([
    ['A2 ACTIVE 10+50', 'A1 ACTIVE 0+50'],
    ['Sub PENDING 0+0', 'A1 PENDING 0+50'],
  ]);
});

test('someone who left stays out of the next game, though the secretary has ruled on their score', async () => {
  const { match, roll, setStatus, bowlersOf } = await newMatch({}, {}, [[150], [150]]);
  await match.start();
  await roll(1);
  await setStatus('A', 1, 'WITHDRAWN');
  await match.enter('A', [[140]]);
  await match.enter('B', [[140]]);
  await match.start();
  expect([await bowlersOf('A', 2), await bowlersOf('B', 2)]).toEqual([
    ['A1 WITHDRAWN 0+50'],
    ['B1 ACTIVE 0+50'],
  ]);
});

test('erasing a player leaves a successor of the same name alone', async () => {
  const { api, ids, match, bowlersOf } = await newMatch({}, {}, [[150], [150]]);
  await match.start();
  await match.lineUp('A', [{ playerId: await newPlayer(api, 'A1') }]);
  await api.send(d.ErasePlayerDocument, { playerId: ids.A1! });
  expect(await bowlersOf('A')).toEqual(['A1 ACTIVE 0+0']);
});

test('a substitute gets no finished game and no ball, unless a game is named', async () => {
  const { api, ids, match, roll } = await newMatch({ games: 3 });
  ids.Sub = await newPlayer(api, 'Sub');
  const firsts = () =>
    Promise.all([1, 2, 3].map(async (game) => (await match.places('A', game))[0]!.split(' ')[0]));
  await match.start();
  await match.bowl(() => 10);
  await match.lineUp('A', ['Sub', 'A2']);
  expect(await firsts()).toEqual(['A1', 'Sub', 'Sub']);
  await match.start();
  await roll(2);
  await match.lineUp('A', ['A1', 'A2']);
  expect(await firsts()).toEqual(['A1', 'Sub', 'A1']);

  await match.enter('A', [[null, null, 100]]);
  const places = [{ playerId: ids.Sub }, { playerId: ids.A2 }];
  expect(
    await api.refusal(d.SetLineupDocument, { matchId: match.matchId, teamId: ids.A!, places }),
  ).toEqual({
    code: 'BAD_USER_INPUT',
    argument: 'fromGame',
    message: expect.stringContaining('give fromGame'),
  });
});

test("a line-up leaves a team-mate's figures alone, typed ones too, until it is refigured", async () => {
  const { api, ids, leagueId, match } = await newMatch({}, {}, [[150, 150, 150], [150]]);
  ids.Sub = await newPlayer(api, 'Sub');
  const handicaps = async () =>
    (await match.side('A')).games[1]!.places.map(({ handicap }) => handicap);
  await match.lineUp('A', ['A1', { playerId: ids.A2, average: 190 }, 'A3']);
  await match.start();
  await api.send(d.SaveMemberDocument, {
    leagueId,
    member: { playerId: ids.A1, enteringAverage: 100 },
  });
  await match.lineUp('A', ['A2', 'A1', { playerId: ids.Sub, average: 170 }]);
  expect(await handicaps()).toEqual([10, 50, 30]);
  await match.lineUp('A', [{ playerId: ids.A2, refigure: true }, 'A1', 'Sub']);
  expect(await handicaps()).toEqual([50, 50, 30]);
  await match.lineUp('A', ['A2', 'A1', 'Sub'], undefined, true);
  expect(await handicaps()).toEqual([50, 100, 0]);
});

test('someone who arrives between games joins the next, and reopens nothing', async () => {
  const { api, match, setStatus, bowlersOf } = await newMatch();
  await match.enter('B', [['absent', 'absent']]);
  await match.start();
  await setStatus('A', 1, 'WITHDRAWN');
  await match.bowl(() => 10);
  const { points } = await match.side('A');
  for (const team of ['A', 'B'])
    expect((await setStatus(team, 1, 'ACTIVE')).game.status).toBe('COMPLETE');
  expect([(await match.places('A'))[0], (await match.side('A')).points]).toEqual([
    'A1 ABSENT 140+50',
    points,
  ]);

  await match.start();
  expect([(await bowlersOf('A', 2))[0], (await bowlersOf('B', 2))[0]]).toEqual([
    'A1 ACTIVE 0+50',
    'B1 ACTIVE 0+50',
  ]);
  expect(
    await api.refusal(d.UpdateBowlerDocument, {
      ...(await match.bowler('A', 1)),
      status: 'ACTIVE',
    }),
  ).toMatchObject({ code: 'GAME_OVER' });
});

test('someone entered as absent who comes during the game bowls it', async () => {
  const { api, match, setStatus } = await newMatch();
  await match.enter('A', [['absent']]);
  await match.start();
  const { game } = await setStatus('A', 1, 'ACTIVE');
  expect([game.turn!.bowler.name, (await match.places('A'))[0]]).toEqual(['A1', 'A1 BOWLING 0+50']);
  await api.send(d.UndoDocument, { gameId: game.id });
  expect((await match.places('A'))[0]).toBe('A1 ABSENT 140+50');
});
