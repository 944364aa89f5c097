import { describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { newLeague } from '../support/leagues';
import { newMatch } from '../support/match';
import { newPlayer } from '../support/people';
import { startTestService } from '../support/service';

test('prior games count as this season’s, and stay when a member is saved or moved', async () => {
  const { api } = await startTestService();
  const { leagueId, ids, created, inWeek, member } = await newLeague(
    api,
    [[null], [150]],
    {},
    { weeks: 18, firstWeek: 15, startsOn: '2027-01-12' },
  );
  expect(created).toMatchObject({
    currentWeek: 15,
    schedule: { length: 4, 0: { date: '2027-01-12' } },
  });
  const playerId = ids.A1!;
  await api.send(d.SaveMemberDocument, {
    leagueId,
    member: { playerId, priorGames: 42, priorPins: 7560 },
  });
  for (const week of [15, 16, 17])
    for (const team of ['A', 'B']) await inWeek(week).enter(team, [[150, 150, 150]]);
  await api.send(d.SaveMemberDocument, { leagueId, member: { playerId, enteringAverage: 100 } });
  await api.send(d.MoveMemberDocument, { leagueId, playerId, teamId: ids.B });
  expect(await member('A1')).toMatchObject({
    teamId: ids.B,
    games: 51,
    average: 174,
    handicap: 41,
  });
});

test('a substitute who never bowled can be removed', async () => {
  const { api, leagueId, ids, member } = await newMatch();
  await api.send(d.MoveMemberDocument, { leagueId, playerId: ids.A2! });
  expect(await member('A2')).toMatchObject({
    teamId: null,
    isSubstitute: true,
    enteringAverage: 150,
  });
  await api.send(d.RemoveMemberDocument, { leagueId, playerId: ids.A2! });
  expect(await member('A2')).toBeUndefined();
});

test('an adjustment counts in each span that holds its week, replaces the last, and goes at zero', async () => {
  const { api, leagueId, ids } = await newMatch();
  const adjust = (week: number, won: number) =>
    api.send(d.AdjustStandingsDocument, {
      leagueId,
      adjustments: [{ teamId: ids.B!, week, won, reason: 'Ruling' }],
    });
  const wonIn = async (span) =>
    (await api.send(d.GetStandingsDocument, { id: leagueId, ...span }))!.standings.find(
      ({ team }) => team.name === 'B',
    )!.won;
  await adjust(1, 9);
  await adjust(1, 10.5);
  await adjust(3, -1);
  expect([await wonIn({}), await wonIn({ toWeek: 2 }), await wonIn({ fromWeek: 2 })]).toEqual([
    9.5, 10.5, -1,
  ]);
  expect(
    (await api.refusal(d.ScheduleWeekDocument, { leagueId, week: 3, teamIds: [] })).message,
  ).toContain('Week 3 has points');
  expect((await adjust(3, 0)).adjustments).toMatchObject([{ week: 1, won: 10.5 }]);
});

describeOnEachStore("a player's statistics", (newDatabase) => {
  test("count entered scores on the match's day, in place of a card", async () => {
    const { api } = await startTestService({ database: await newDatabase() });
    const { leagueId, ids, match } = await newLeague(api, [[150], [150]], { games: 2 });
    const stats = (period = {}) =>
      api.send(d.GetPlayerStatsDocument, { playerId: ids.A1!, ...period });
    await match.start();
    await match.bowl(() => 10);
    await match.enter('A', [[null, 100]]);
    expect(await stats()).toMatchObject({ games: 2, pins: 400, strikes: 12 });
    await match.enter('A', [[200]]);
    expect(await stats({ since: new Date(Date.now() - 60_000).toISOString() })).toMatchObject({
      games: 2,
      average: 150,
      highGame: 200,
    });

    await api.send(d.RescheduleDocument, {
      leagueId,
      week: 1,
      matchId: match.matchId,
      date: '2001-05-05',
      andLater: true,
    });
    expect(
      (await stats({ since: '2001-05-04T00:00:00Z', until: '2001-05-07T00:00:00Z' })).games,
    ).toBe(2);
  });
});

test('a standing sheet is of the last week bowled, whatever was bowled ahead', async () => {
  const { api } = await startTestService();
  const rules = { games: 2, handicapPercent: 100, handicapBasis: 200, gamesToEstablish: 3 };
  const {
    leagueId: id,
    ids,
    created,
    inWeek,
  } = await newLeague(api, [[150], [190], [150], [150]], rules, { weeks: 6 });
  const sheet = async (week?: number) => (await api.send(d.GetSheetDocument, { id, week }))!.sheet;
  expect(await sheet()).toMatchObject({ week: null, nextWeek: 1 });
  for (const week of [1, 4]) {
    await inWeek(week).enter('A', [[160, 170 + week]]);
    await inWeek(week).enter('B', [[200, 'absent']]);
  }
  expect(created.schedule.find(({ matchId }) => matchId === inWeek(4).matchId)!.teamIds).toContain(
    ids.B,
  );

  const { week, nextWeek, standings, lines, seasonHighs } = await sheet();
  expect([week, nextWeek, standings[0]]).toMatchObject([
    1,
    2,
    { team: { name: 'A' }, won: 2.5, highGame: 171, highSeries: 331 },
  ]);
  expect(lines.find(({ member }) => member.player.name === 'A1')).toMatchObject({
    scores: [160, 171],
    member: { average: 150, isEstablished: false },
  });
  expect(
    seasonHighs.map(({ highs }) => highs.map(({ name, pins }) => `${name} ${pins}`).join()),
  ).toEqual([
    'B 200,A 171',
    'B 380,A 331',
    'A 221,B 210',
    'A 431,B 400',
    'B1 200,A1 171',
    'A1 331',
    'A1 221,B1 210',
    'A1 431',
  ]);
  expect((await sheet(4)).weekHighs[5]!.highs).toMatchObject([{ name: 'A1', pins: 334 }]);
});

test('a merge keeps the prior games of the namesake who left', async () => {
  const { api, leagueId, ids, member } = await newMatch();
  const playerId = await newPlayer(api, 'Twin');
  await api.send(d.SaveMemberDocument, {
    leagueId,
    member: { playerId, priorGames: 42, priorPins: 7560 },
  });
  await api.send(d.RemoveMemberDocument, { leagueId, playerId });
  await api.send(d.MergePlayersDocument, { playerId, intoPlayerId: ids.A1! });
  expect(await member('A1')).toMatchObject({ enteringAverage: 150, games: 42, average: 180 });
});
