import { DEFAULT_RULES } from '../../src/league/rules';
import { handicapOf } from '../../src/match/rules';
import * as d from '../support/documents';
import { newLeague } from '../support/leagues';
import { startTestService } from '../support/service';

test.each([
  ['is worked in whole numbers', 130, { handicapPercent: 70 }, 63],
  ['drops the fraction', 151, {}, 62],
  ['takes hundredths of a percent', 20, { handicapPercent: 66.67 }, 133],
  ['is not below 0', 230, {}, 0],
  ['is not above the most', 100, { handicapMax: 50 }, 50],
  ['is 0 in a scratch league', 100, { handicapPercent: 0 }, 0],
])('a handicap %s', (_name, average, rules, handicap) => {
  expect(handicapOf(average, { ...DEFAULT_RULES, ...rules })).toBe(handicap);
});

const EVEN = { handicapPercent: 100, handicapBasis: 200 };
const start = async (averages, rules = {}) => {
  const { api } = await startTestService();
  return { api, ...(await newLeague(api, averages, { ...EVEN, ...rules }, { weeks: 4 })) };
};

test('the entering average stands until enough games count, and only those of complete matches do', async () => {
  const { inWeek, member } = await start([[150], [150]], { gamesToEstablish: 4 });
  await inWeek(1).enter('A', [[100, 101, 103]]);
  expect(await member('A1')).toMatchObject({ games: 0, average: 150, highGame: null });
  await inWeek(1).enter('B', [[1, 1, 1]]);
  expect(await member('A1')).toMatchObject({
    games: 3,
    pins: 304,
    average: 150,
    handicap: 50,
    highSeries: 304,
  });
  await inWeek(2).enter('A', [[200, 'absent', 200]]);
  await inWeek(2).enter('B', [[1, 1, 1]]);
  expect(await member('A1')).toMatchObject({
    games: 5,
    average: 140,
    handicap: 60,
    highGame: 200,
    highSeries: 304,
  });
});

test('mending an old week changes its points and later averages, but no night already bowled', async () => {
  const { inWeek, read } = await start([[150], [150]], { games: 1, gamesToEstablish: 1 });
  for (const week of [1, 2])
    for (const [team, pins] of [
      ['A', 100],
      ['B', 120],
    ] as const)
      await inWeek(week).enter(team, [[pins]]);
  await inWeek(3).start();
  await inWeek(4).enter('B', [[150]]);
  const { version } = await inWeek(4).read();

  await inWeek(1).enter('A', [[180]]);
  expect((await read()).schedule[0]!.points).toEqual([2, 0]);
  const handicaps = () =>
    Promise.all(
      [1, 2, 3, 4].map(
        async (week) => (await inWeek(week).side('A')).games[0]!.places[0]!.handicap,
      ),
    );
  expect(await handicaps()).toEqual([50, 100, 100, 60]);
  expect((await inWeek(4).read()).version).toBeGreaterThan(version);

  await inWeek(2).lineUp('A', ['A1']);
  expect(await handicaps()).toEqual([50, 100, 100, 60]);
  await inWeek(2).lineUp('A', ['A1'], undefined, true);
  expect(await handicaps()).toEqual([50, 20, 100, 60]);
});

test("a new bowler's average comes from tonight's own games", async () => {
  const { api, match, inWeek } = await start([[null], [150]]);
  await match.enter('A', [['absent']]);
  expect([(await match.side('A')).games[0]!.places[0]!.average, await match.places('A')]).toEqual([
    null,
    ['A1 ABSENT 120+0'],
  ]);
  await match.enter('A', [[null, 101]]);
  expect(await match.places('A')).toEqual(['A1 ABSENT 91+99']);
  await match.enter('A', [[null, null, 150]]);
  expect(await match.places('A', 2)).toEqual(['A1 ENTERED 101+75']);

  const { sides } = await match.start();
  expect(sides[0]!.game).toBeNull();
  await api.send(d.MoveMatchDocument, { matchId: inWeek(2).matchId, lane: 3 });
  const next = await inWeek(2).start();
  const { bowlers } = (await api.send(d.GetGameDocument, {
    id: next.sides.find(({ name }) => name === 'A')!.game!.id,
  }))!;
  expect(bowlers).toMatchObject([{ name: 'A1', handicap: 0 }]);
});

test("a member's own basis, a given average and a given handicap each take precedence", async () => {
  const { api, leagueId, ids, match } = await start([[150, 150, 150], []], { handicapMax: 70 });
  await api.send(d.SaveMemberDocument, {
    leagueId,
    member: { playerId: ids.A1, enteringAverage: 150, handicapBasis: 160 },
  });
  await match.lineUp('A', [
    'A1',
    { playerId: ids.A2, average: 100 },
    { playerId: ids.A3, handicap: 99 },
  ]);
  expect(await match.places('A')).toEqual([
    'A1 PENDING 0+10',
    'A2 PENDING 0+70',
    'A3 PENDING 0+99',
  ]);
  expect(await match.places('B')).toEqual(Array(3).fill('- VACANT 120+80'));
});

test('new rules reach the points of every match, but only the figures of those not yet fixed', async () => {
  const { api, leagueId, match, inWeek, read } = await start([[150], [150]], { games: 1 });
  await match.enter('A', [[200]]);
  await match.enter('B', [['absent']]);
  await inWeek(2).enter('A', [[100]]);
  await inWeek(3).lineUp('A', [null]);
  const rules = {
    teamGamePoints: 3,
    placeGamePoints: 10,
    handicapPercent: 50,
    absentPenalty: 50,
    games: 2,
  };
  await api.send(d.UpdateLeagueDocument, { leagueId, rules });
  expect((await read()).standings.map(({ won, lost }) => [won, lost])).toEqual([
    [14, 0],
    [0, 14],
  ]);
  expect([
    await match.places('B'),
    await inWeek(2).places('B'),
    await inWeek(3).places('A', 2),
  ]).toEqual([['B1 ABSENT 140+50'], ['B1 PENDING 0+25'], ['A1 PENDING 0+25']]);
  expect((await inWeek(2).side('A')).games).toHaveLength(1);
});
