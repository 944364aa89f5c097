import * as d from '../support/documents';
import { matchAt, newLeague, type Scores } from '../support/leagues';
import { startTestService } from '../support/service';

// Each kind of contest has a digit of its own in the points: place series, place game, series, game.
const RULES = {
  games: 2,
  handicapPercent: 100,
  handicapBasis: 200,
  teamGamePoints: 1,
  teamSeriesPoints: 4,
  placeGamePoints: 10,
  placeSeriesPoints: 100,
};
const AVERAGES = [
  [150, 180],
  [160, 160],
];
const ALL = 246;

test.each<[string, Scores, Scores | 'forfeit' | 'bye', number[], number]>([
  [
    'more pins with handicap wins',
    [
      [151, 151],
      [181, 181],
    ],
    [
      [160, 160],
      [160, 160],
    ],
    [ALL, 0],
    0,
  ],
  [
    'a tie halves the points',
    [
      [150, 150],
      [180, 180],
    ],
    [
      [160, 160],
      [160, 160],
    ],
    [ALL / 2, ALL / 2],
    0,
  ],
  [
    'each contest goes by itself',
    [
      [200, 100],
      [180, 181],
    ],
    [
      [160, 160],
      [170, 160],
    ],
    [1 + 20 + 50, 1 + 4 + 20 + 50 + 100],
    0,
  ],
  [
    'an absentee can win',
    [
      ['absent', 'absent'],
      [180, 180],
    ],
    [
      [149, 149],
      [160, 160],
    ],
    [2 + 4 + 30 + 150, 10 + 50],
    0,
  ],
  [
    'a bye is earned at the average less the penalty',
    [
      [140, 139],
      [170, 170],
    ],
    'bye',
    [1 + 30 + 100],
    115,
  ],
  [
    'absentees alone earn nothing',
    [
      ['absent', 'absent'],
      ['absent', 170],
    ],
    'bye',
    [1 + 4 + 10 + 100],
    131,
  ],
  [
    'a forfeit is like a bye',
    [
      [140, 139],
      [170, 170],
    ],
    'forfeit',
    [131, 0],
    115,
  ],
])('%s', async (_name, own, rival, points, unearned) => {
  const { api } = await startTestService();
  const { leagueId, ids, read } = await newLeague(
    api,
    AVERAGES,
    { ...RULES, legalLineup: 0 },
    { weeks: 1 },
  );
  const { schedule } = await api.send(d.ScheduleWeekDocument, {
    leagueId,
    week: 1,
    teamIds: [ids.A!, rival === 'bye' ? null : ids.B!],
  });
  const match = matchAt(api, schedule[0]!.matchId, ids);
  await match.enter('A', own);
  if (rival !== 'bye') await (rival === 'forfeit' ? match.forfeit('B') : match.enter('B', rival));

  const league = await read();
  expect([
    (await match.read()).sides.map((side) => side.points),
    league.schedule[0]!.points,
  ]).toEqual([points, points]);
  expect(league.standings.find(({ team }) => team.name === 'A')).toMatchObject({
    won: points[0],
    lost: points[1] ?? 0,
    unearned,
  });
});

test('a contest is decided once all its places are final, and a pending one adds no handicap', async () => {
  const { match } = await newLeague((await startTestService()).api, AVERAGES, RULES);
  await match.enter('A', [[200], []]);
  const { sides, status } = await match.enter('B', [[100], [100]]);
  const { result, places } = sides[0]!.games[0]!;
  expect([status, sides[0]!.points, places.map((place) => place.result.points)]).toEqual([
    'IN_PROGRESS',
    10,
    [10, null],
  ]);
  expect(result).toMatchObject({ pins: 200, pinsWithHandicap: 250, points: null });
});

test("a side that forfeits has no pins, but its members' games count, and it can be taken back", async () => {
  const { match, read, member } = await newLeague((await startTestService()).api, AVERAGES, RULES);
  expect((await match.forfeit('B', false)).status).toBe('SCHEDULED');
  await match.enter('B', [[300]]);
  await match.forfeit('B');
  await match.forfeit('A');
  expect((await read()).standings).toMatchObject(
    Array(2).fill({ rank: 1, won: 0, lost: ALL, unearned: 0, pins: 0, pinsWithHandicap: 0 }),
  );
  expect([await match.places('B'), (await member('B1')).games]).toEqual([
    ['B1 ENTERED 300+40', 'B2 ABSENT 150+40'],
    1,
  ]);
  expect([(await match.forfeit('B', false)).status, (await member('B1')).games]).toEqual([
    'IN_PROGRESS',
    0,
  ]);
});

test('standings go by points, then by pins with handicap, over any span of weeks', async () => {
  const { api } = await startTestService();
  const { leagueId, created, ids } = await newLeague(api, [[200], [200], [200], [200]], {
    games: 1,
    handicapPercent: 0,
  });
  const pins = [
    { A: 100, B: 90, C: 150, D: 90 },
    { A: 300, B: 1, C: 1, D: 1 },
  ];
  for (const { matchId, week, teamIds } of created.schedule.filter(({ week }) => week <= 2)) {
    for (const [team, score] of Object.entries(pins[week - 1]!))
      if (teamIds.includes(ids[team]!)) await matchAt(api, matchId, ids).enter(team, [[score]]);
  }
  const table = async (weeks) =>
    (await api.send(d.GetStandingsDocument, { id: leagueId, ...weeks }))!.standings;
  const lines = async (weeks) =>
    (await table(weeks)).map(({ rank, team, won }) => `${rank} ${team.name} ${won}`);
  expect(await lines({ toWeek: 1 })).toEqual(['1 C 2', '2 A 2', '3 B 0', '3 D 0']);
  expect([
    (await lines({}))[0],
    (await lines({ fromWeek: 2 }))[0],
    await lines({ fromWeek: 3 }),
  ]).toEqual(['1 A 4', '1 A 2', ['1 A 0', '1 B 0', '1 C 0', '1 D 0']]);
  expect((await table({}))[0]!.id).not.toBe((await table({ fromWeek: 2 }))[0]!.id);
});
