import * as d from '../support/documents';
import { inputsOf, newLeague } from '../support/leagues';
import { startTestService } from '../support/service';

const RULES = { games: 1, handicapPercent: 100, handicapBasis: 200, gamesToEstablish: 1 };
const FOUR = [[150], [150], [150], [150]];

async function start(averages = [[150], [150]], more = {}, settings = {}) {
  const { api } = await startTestService(settings);
  const league = await newLeague(api, averages, RULES, more);
  const { leagueId, read, inWeek } = league;
  const dates = async () => (await read()).schedule.map(({ date }) => date?.slice(5) ?? null);
  const move = (week: number, date: string, rest = {}) =>
    api.refusal(d.RescheduleDocument, { leagueId, week, date: `2027-${date}`, ...rest });
  const bowl = async (week: number, pins: number, refigureLater?: boolean) => {
    await inWeek(week).enter('B', [[150]]);
    return inWeek(week).enter('A', [[pins]], refigureLater);
  };
  const handicapIn = async (week: number) =>
    (await inWeek(week).side('A')).games[0]!.places[0]!.handicap;
  return { api, ...league, dates, move, bowl, handicapIn };
}

test('a snow day moves the later weeks, and an added week follows the last', async () => {
  const { api, leagueId, ids, dates, move, bowl, inWeek } = await start(undefined, {
    startsOn: '2027-02-23',
  });
  await bowl(1, 100);
  await inWeek(3).start('A');
  await move(2, '03-09', { andLater: true });
  await api.send(d.ScheduleWeekDocument, { leagueId, week: 4, teamIds: [ids.A!, ids.B!] });
  expect([await dates(), (await inWeek(3).read()).date]).toEqual([
    ['02-23', '03-09', '03-16', '03-23'],
    '2027-03-16',
  ]);
});

test('a make-up takes the averages of its own day', async () => {
  const { match, read, move, bowl, handicapIn } = await start(undefined, {
    startsOn: '2027-01-05',
  });
  await move(1, '01-14', { matchId: match.matchId });
  expect((await read()).currentWeek).toBe(2);
  await bowl(2, 180);
  expect([(await read()).currentWeek, await handicapIn(1)]).toEqual([1, 20]);
  await bowl(1, 100);
  await bowl(3, 100);
  expect([await handicapIn(2), await handicapIn(3), (await read()).currentWeek]).toEqual([
    50,
    60,
    null,
  ]);
});

test('a date is refused where it would leave a later week without one, or is no day', async () => {
  const { dates, move } = await start();
  expect([await move(2, '01-12'), await move(3, '02-30')]).toMatchObject([
    { code: 'BAD_USER_INPUT', argument: 'andLater' },
    { code: 'BAD_USER_INPUT', message: expect.stringContaining('"2027-02-30" is not a day.') },
  ]);
  await move(2, '01-12', { andLater: true });
  expect(await dates()).toEqual([null, '01-12', '01-19']);
});

test.each([
  [true, 100],
  [false, 50],
])(
  'a week typed in late asks, and with refigureLater %s the next has a handicap of %i',
  async (refigureLater, handicap) => {
    const { inWeek, bowl, handicapIn } = await start();
    await bowl(2, 170);
    await expect(bowl(1, 100)).rejects.toThrow(/BAD_USER_INPUT.*"argument":"refigureLater"/);
    expect((await inWeek(1).read()).status).toBe('IN_PROGRESS');
    await bowl(1, 100, refigureLater);
    await bowl(1, 120);
    expect(await handicapIn(2)).toBe(handicap);
  },
);

test('refiguring keeps typed figures, and matches that have a ball', async () => {
  const { api, ids, inWeek, bowl, handicapIn } = await start();
  await inWeek(2).lineUp('A', [{ playerId: ids.A1, average: 190 }]);
  await bowl(2, 150);
  await inWeek(3).start();
  await api.send(d.RollBallDocument, { lane: 1, pins: 0 });
  await bowl(3, 150);
  await bowl(1, 100, true);
  expect([await handicapIn(2), await handicapIn(3)]).toEqual([10, 50]);
});

test('a withdrawn team keeps its results, leaves byes, and can come back', async () => {
  const { api, leagueId, ids, read, bowl, inWeek } = await start(FOUR);
  const withdraw = (team: string, fromWeek?: number) =>
    api.send(d.WithdrawTeamDocument, { leagueId, teamId: ids[team]!, fromWeek });
  const sizes = async () => (await read()).schedule.map(({ teamIds }) => teamIds.length).join('');
  await bowl(1, 100);
  await withdraw('B', 1);
  expect([await sizes(), (await read()).standings[0]]).toMatchObject([
    expect.stringMatching(/^22(12|21){2}$/),
    { team: { name: 'B' }, won: 2 },
  ]);
  const teamIds = [ids.A!, ids.B!];
  expect(await api.refusal(d.ScheduleWeekDocument, { leagueId, week: 4, teamIds })).toMatchObject({
    message: expect.stringContaining('B has withdrawn from week 1.'),
  });

  const bye = [inWeek(2), inWeek(3)];
  for (const team of ['C', 'D']) await withdraw(team, 2);
  for (const each of bye) await each.lineUp('A', ['A1']);
  expect(await sizes()).toBe('2211');
  expect((await bye[0]!.enter('A', [[200]])).sides).toMatchObject([{ points: 2 }]);
  for (const team of ['B', 'C', 'D']) await withdraw(team);
  expect([...(await sizes())].sort().join('')).toBe('122222');
});

test('lanes past the last are refused when the schedule is made', async () => {
  const { api, leagueId, ids, read, bowl } = await start(FOUR, {}, { lanes: 6 });
  const message = "This centre's lanes end at 6, so there is no lane 8.";
  await expect(newLeague(api, FOUR, {}, { firstLane: 5 })).rejects.toThrow(message);
  const teamIds = [...Array(7).fill(null), ids.A];
  expect([
    await api.refusal(d.ScheduleWeekDocument, { leagueId, week: 2, teamIds }),
    await api.refusal(d.UpdateLeagueDocument, { leagueId, firstLane: 5 }),
  ]).toMatchObject([{ message }, { message }]);
  await bowl(1, 100);
  await api.send(d.UpdateLeagueDocument, { leagueId, firstLane: 3 });
  expect((await read()).schedule.map(({ laneNumber }) => laneNumber)).toEqual([1, 5, 3, 5, 3, 5]);
});

test('of two people who edit a league, the second is told', async () => {
  const { api, leagueId, ids, created } = await start();
  const { version } = created;
  const team = (name: string) => ({ name: 'A', roster: [{ playerId: ids.A1 }, { name }] });
  const saved = await api.send(d.SaveTeamDocument, {
    leagueId,
    teamId: ids.A,
    team: team('One'),
    version,
  });
  const conflict = { code: 'VERSION_CONFLICT', version: saved.version };
  expect([
    await api.refusal(d.SaveTeamDocument, { leagueId, teamId: ids.A, team: team('Two'), version }),
    await api.refusal(d.UpdateLeagueDocument, { leagueId, name: 'N', version }),
    await api.refusal(d.ScheduleWeekDocument, { leagueId, week: 2, teamIds: [null], version }),
  ]).toMatchObject([conflict, conflict, conflict]);
});

test('a long season of large teams is refigured to its end, once', async () => {
  const { api } = await startTestService();
  const rules = { ...RULES, games: 6, gamesToEstablish: 360 };
  const { leagueId, ids, inWeek } = await newLeague(api, [Array(8).fill(150), []], rules, {
    weeks: 12,
  });
  const scores = (pins: number) => Array(8).fill(Array(6).fill(pins));
  for (let week = 2; week <= 12; week++) await inWeek(week).enter('A', scores(100));
  await api.send(d.UpdateLeagueDocument, { leagueId, rules: { gamesToEstablish: 1 } });
  const late = {
    matchId: inWeek(1).matchId,
    teamId: ids.A!,
    scores: inputsOf(scores(210)),
    refigureLater: true,
    key: 'late',
  };
  const { version } = await api.send(d.EnterScoresDocument, late);
  expect((await inWeek(12).places('A'))[7]).toBe('A8 ENTERED 100+90');
  expect((await api.send(d.EnterScoresDocument, late)).version).toBe(version);
});

test('a make-up keeps its day through a snow day, and an added week follows a postponed one', async () => {
  const { api, leagueId, ids, dates, move, inWeek } = await start(undefined, {
    startsOn: '2027-01-05',
  });
  await move(3, '03-20', { matchId: inWeek(3).matchId });
  await move(1, '01-12', { andLater: true });
  await move(2, '02-02');
  await api.send(d.ScheduleWeekDocument, { leagueId, week: 4, teamIds: [ids.A!, ids.B!] });
  expect(await dates()).toEqual(['01-12', '02-02', '03-20', '02-09']);
});
