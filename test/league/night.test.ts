import { HOUR_MS, moveClock } from '../support/clock';
import { describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { newLeague } from '../support/leagues';
import { newMatch } from '../support/match';
import { startGame, startTestService } from '../support/service';

const SINGLES = [[150], [150]];

describeOnEachStore('paper and forfeits', (newDatabase) => {
  test('take over a match on the lanes, free them, and can be taken back', async () => {
    const { api, match, inWeek, roll, up } = await newMatch(
      { games: 1 },
      { database: await newDatabase() },
    );
    await match.start();
    await roll(1, 7);
    await match.enter('A', [[180]]);
    expect(await up()).toEqual(['1: A2 1', '2: B1 1']);
    await match.enter('A', [[null], ['absent']]);
    await roll(2);
    expect(await match.forfeit('B')).toMatchObject({ status: 'COMPLETE', turns: [] });
    expect([await match.places('A'), await match.places('B')]).toEqual([
      ['A1 ENTERED 180+50', 'A2 ABSENT 140+50'],
      ['B1 ABSENT 140+50', 'B2 ABSENT 140+50'],
    ]);

    await inWeek(2).start();
    await match.forfeit('B', false);
    expect(await match.places('B')).toEqual(['B1 PENDING 0+50', 'B2 PENDING 0+50']);
    await api.send(d.ResetMatchDocument, { matchId: inWeek(2).matchId });
    await match.start();
    expect([await up(), (await match.places('B'))[0]]).toEqual([['2: B2 1'], 'B1 BOWLING 10+50']);
  });
});

test('undo passes over what paper did', async () => {
  const { api, match, roll, bowlersOf } = await newMatch();
  await match.start();
  await roll(1);
  await match.enter('A', [[], [199]]);
  await api.send(d.UndoDocument, { gameId: (await match.bowler('A', 1)).gameId });
  expect(await bowlersOf('A')).toEqual(['A1 ACTIVE 0+50', 'A2 WITHDRAWN 0+50']);
  await api.send(d.EnterScoresDocument, {
    matchId: match.matchId,
    teamId: (await match.side('A')).teamId,
    scores: [{ game: 1, position: 2 }],
  });
  expect(await bowlersOf('A')).toEqual(['A1 ACTIVE 0+50', 'A2 ACTIVE 0+50']);
});

test('a stop decides nothing, and the game is taken up on another pair', async () => {
  const { api, match, roll, up } = await newMatch({ games: 1 }, {}, SINGLES);
  await match.start();
  await roll(1, 7);
  for (const team of ['A', 'B']) await match.stop(team);
  expect(await match.read()).toMatchObject({
    status: 'IN_PROGRESS',
    sides: [{ points: 0 }, { points: 0 }],
  });
  expect(await match.places('A')).toEqual(['A1 PENDING 0+50']);

  const { gameId, bowlerId } = await match.bowler('A', 1);
  await api.send(d.CorrectFrameDocument, { gameId, bowlerId, frame: 1, balls: [{ pins: 8 }] });
  await api.send(d.OpenLaneDocument, { lane: 1 });
  await api.send(d.MoveMatchDocument, { matchId: match.matchId, lane: 5 });
  await match.start();
  expect([await up(), await match.places('A')]).toEqual([
    ['5: A1 1', '6: B1 1'],
    ['A1 BOWLING 8+50'],
  ]);
  expect(
    (await api.send(`{ game(id: "${gameId}") { history { kind } } }`)).history.at(-1).kind,
  ).toBe('GAME_RESUMED');
  for (const score of [7, 0])
    expect((await api.send(d.UndoDocument, { gameId })).game).toMatchObject({
      status: 'IN_PROGRESS',
      score,
    });
});

test('after a power cut, the next day starts where the night ended', async () => {
  const { match, roll } = await newMatch({}, {}, SINGLES);
  await match.start();
  await roll(1);
  moveClock(20 * HOUR_MS);
  expect((await match.start()).gameNumber).toBe(1);
  expect((await roll(2, 3)).bowler!.name).toBe('B1');
  expect(await match.places('A')).toEqual(['A1 BOWLING 10+50']);
});

test("a pre-bowl leaves the other side's line-up and averages open, and the week where it was", async () => {
  const { api, leagueId, ids, inWeek, read } = await newMatch(
    { games: 1, teamSize: 1, gamesToEstablish: 1 },
    {},
    [[150], [150, 120]],
  );
  await inWeek(2).start('A');
  await inWeek(2).bowl(() => 10);
  expect([(await read()).currentWeek, await inWeek(2).places('B')]).toEqual([
    1,
    ['B1 PENDING 0+50'],
  ]);

  await api.send(d.RemoveMemberDocument, { leagueId, playerId: ids.B1! });
  await inWeek(1).enter('A', [[100]]);
  await inWeek(1).enter('B', [[190]]);
  await inWeek(2).start();
  await inWeek(2).bowl(() => 9);
  expect([
    await inWeek(2).places('A'),
    await inWeek(2).places('B'),
    (await read()).currentWeek,
  ]).toEqual([['A1 BOWLED 300+50'], ['B2 BOWLED 90+10'], 3]);
});

test("a side's last ball completes a match whose other side has only forfeited", async () => {
  const { match, read } = await newMatch({ games: 1 }, {}, SINGLES);
  await match.start('A');
  await match.forfeit('B');
  await match.bowl(() => 10);
  expect((await read()).schedule[0]!.points).toEqual([2, 0]);
});

test("a start against a forfeit takes last week's sheet off both lanes", async () => {
  const { api, match, inWeek } = await newMatch({ games: 1 }, {}, SINGLES);
  await match.start();
  await match.bowl(() => 10);
  await inWeek(2).forfeit('B');
  await inWeek(2).start();
  expect((await api.send(d.GetLanesDocument, {})).map(({ game }) => game!.matchId)).toEqual([
    inWeek(2).matchId,
  ]);
});

test('a match does not move to a pair that another needs that night', async () => {
  const { api } = await startTestService();
  const { leagueId, match } = await newLeague(
    api,
    [...SINGLES, ...SINGLES],
    { games: 2 },
    { startsOn: '2027-01-12' },
  );
  const other = await newLeague(api, SINGLES, { games: 2 }, { firstLane: 7 });
  await other.match.start();
  await other.match.bowl(() => 10);
  await startGame(api, 9);
  const move = (lane) => api.refusal(d.MoveMatchDocument, { matchId: match.matchId, lane });
  expect([await move(3), (await move(7)).code]).toEqual([
    { code: 'LANE_BUSY', message: 'Lanes 3 and 4 are needed for the match of C and D that night.' },
    'LANE_BUSY',
  ]);
  await api.send(d.RescheduleDocument, {
    leagueId,
    week: 1,
    matchId: match.matchId,
    date: '2027-01-14',
  });
  expect(await move(3)).toBeUndefined();
});

test('a no-tap league strikes at nine, and stays out of statistics', async () => {
  const { api, ids, match, roll } = await newMatch({ strikeAt: 9 }, {}, SINGLES);
  await match.start();
  expect((await roll(1, 9)).ball!.isStrike).toBe(true);
  await match.enter('A', [[250]]);
  expect((await api.send(d.GetPlayerStatsDocument, { playerId: ids.A1! })).games).toBe(0);
});

test.each([
  [300, [344, 300], [180, 164]],
  [10, [320, 300], [160, 160]],
])(
  "the lower side gets a share of the teams' difference, at most %i a place",
  async (handicapMax, teams, places) => {
    const rules = { games: 1, handicapMethod: 'TEAM_DIFFERENCE', handicapPercent: 80, handicapMax };
    const { match } = await newMatch(rules, {}, [
      [150, 150],
      [188, 168],
    ]);
    await match.enter('A', [[150], [150]]);
    const { sides } = await match.enter('B', [[150], [150]]);
    expect(sides.map(({ series }) => series.pinsWithHandicap)).toEqual(teams);
    expect(
      sides[0]!.games[0]!.places.map(({ handicap, result }) => [handicap, result.pinsWithHandicap]),
    ).toEqual(places.map((pins) => [0, pins]));
  },
);

test('a side with nobody in it wins nothing', async () => {
  const { match } = await newMatch({ games: 1 }, {}, [[150], []]);
  expect((await match.enter('A', [[50]])).sides.map(({ points }) => points)).toEqual([0, 0]);
  expect((await match.enter('A', [[140]])).sides.map(({ points }) => points)).toEqual([2, 0]);
});
