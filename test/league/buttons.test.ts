import * as d from '../support/documents';
import { matchAt, newLeague } from '../support/leagues';
import { newPlayer } from '../support/people';
import { startTestService } from '../support/service';

// A result follows from the scores, and not from which buttons were pressed on the way.

const DATED = { startsOn: '2027-01-12' };
const NIGHT = [[160, 160, 160]];

async function start(averages: (number | null)[][] = [[null], [160]], rules = {}, more = {}) {
  const { api } = await startTestService();
  const league = await newLeague(api, averages, rules, more);
  const { leagueId, inWeek, read } = league;
  const type = async (week: number, own = NIGHT, refigureLater?: boolean) => {
    await inWeek(week).enter('B', NIGHT);
    return inWeek(week).enter('A', own, refigureLater);
  };
  const standings = async () =>
    (await read()).standings.map(
      ({ team, won, pinsWithHandicap }) => `${team.name} ${won} ${pinsWithHandicap}`,
    );
  const postpone = (week: number, date: string, more = {}) =>
    api.attempt(d.RescheduleDocument, { leagueId, week, date, ...more });
  return { api, ...league, type, standings, postpone };
}

describe('a match with no ball counts as paper', () => {
  type Night = Awaited<ReturnType<typeof start>>;
  const LOW = [[119, 170, 170]];
  const stories: Record<string, (night: Night, press: () => Promise<unknown>) => Promise<unknown>> =
    {
      async 'when an earlier week is mended'({ type, inWeek }, press) {
        await type(1, LOW);
        await press();
        await type(2);
        await inWeek(1).enter('A', [[191]], true);
      },
      async 'when that is mended before it is typed'({ type, inWeek }, press) {
        await type(1, LOW);
        await press();
        await inWeek(1).enter('A', [[191]]);
        await type(2);
      },

      async 'when an earlier week is typed late'({ type }, press) {
        await press();
        await type(2);
        await expect(type(1, LOW)).rejects.toThrow('refigureLater');
        await type(1, LOW, true);
      },
      async 'when that comes between its start and its first ball'({ type, inWeek }, press) {
        await press();
        await type(1, LOW);
        if ((await inWeek(2).read()).gameNumber === 0) await inWeek(2).start();
        await inWeek(2).bowl(() => 10);
        await type(2);
      },
      async 'when it is postponed'({ type, inWeek, postpone }, press) {
        await type(1, LOW);
        await press();
        await postpone(2, '2027-03-02', { matchId: inWeek(2).matchId });
        await type(3, [[250, 250, 250]]);
        await type(2);
      },
      async 'after a forfeit'({ type, inWeek }, press) {
        await type(1, LOW);
        await press();
        await inWeek(2).forfeit('B');
        await inWeek(2).enter('A', NIGHT);
        await inWeek(1).enter('A', [[250]], true);
      },
    };

  test.each(Object.keys(stories))('%s', async (story) => {
    const [pressed, unpressed] = [
      await start(undefined, {}, DATED),
      await start(undefined, {}, DATED),
    ];
    await stories[story]!(pressed, () => pressed.inWeek(2).start());
    await stories[story]!(unpressed, async () => undefined);
    expect(await pressed.standings()).toEqual(await unpressed.standings());
  });

  test('and gives up its pair when it is postponed, unless it has a ball', async () => {
    const { api, inWeek, postpone } = await start(undefined, {}, DATED);
    await inWeek(1).start();
    await postpone(1, '2027-01-19', { andLater: true });
    expect([await inWeek(1).read(), await api.send('{ lanes { id } }')]).toMatchObject([
      { status: 'SCHEDULED', date: '2027-01-19' },
      [],
    ]);
    await inWeek(1).start();
    await api.send(d.RollBallDocument, { lane: 1, pins: 7 });
    await postpone(1, '2027-01-20', { matchId: inWeek(1).matchId });
    expect((await inWeek(1).read()).turns).toHaveLength(2);
  });
});

test.each([
  ['every game', 1, ['absent', 'absent'], [0, 3]],
  ['one game', 1, ['absent', 250], [2, 1]],
  ['no game, as the league asks for nobody', 0, ['absent', 'absent'], [3, 0]],
] as const)(
  'a side that is short in %s loses those points, and keeps its pins',
  async (_, legalLineup, own, points) => {
    const { match } = await start([[200], [100]], { games: 2, handicapPercent: 0, legalLineup });
    await match.enter('A', [[...own]]);
    const { sides } = await match.enter('B', [[100, 100]]);
    expect(sides.map((side) => side.points)).toEqual(points);
    expect(sides[0]!.games[0]!.result.pins).toBe(190);
  },
);

test('a legal line-up is 1 in a new league, and at most the size of a side', async () => {
  const { api, leagueId, created } = await start();
  expect(created.rules.legalLineup).toBe(1);
  expect(
    await api.refusal(d.UpdateLeagueDocument, { leagueId, rules: { legalLineup: 2 } }),
  ).toMatchObject({
    message: 'legalLineup must be from 0 to 1, not 2.',
  });
});

test('a corrected average changes wherever its player stands, and nothing else', async () => {
  const { api, ids, match } = await start([
    [150, 150],
    [150, 150],
  ]);
  ids.Sub = await newPlayer(api, 'Sub');
  await match.enter('A', [
    [100, 100],
    [100, 100],
  ]);
  await match.lineUp('A', ['A1', { playerId: ids.Sub, average: 120 }]);
  await match.lineUp('A', [{ playerId: ids.A1, average: 180 }, 'Sub']);
  const places = [{ playerId: ids.A1 }, { playerId: ids.Sub }];
  await api.send(d.SetLineupDocument, {
    matchId: match.matchId,
    teamId: ids.A!,
    places,
    others: [{ playerId: ids.A2, average: 140 }],
  });
  expect(
    (await match.side('A')).games.map((game) =>
      game.places.map(({ player, average }) => `${player!.name} ${average}`).join(),
    ),
  ).toEqual(['A1 180,A2 140', 'A1 180,A2 140', 'A1 180,Sub 120']);
});

test("a walk-in's typed average, as last corrected, holds at their next match", async () => {
  const { api, ids, inWeek, type } = await start();
  ids.Sub = await newPlayer(api, 'Sub');
  for (const average of [210, 120]) await inWeek(1).lineUp('A', [{ playerId: ids.Sub, average }]);
  await type(1);
  const { sides } = await inWeek(2).lineUp('A', ['Sub']);
  expect(sides.find(({ name }) => name === 'A')!.games[0]!.places[0]!.average).toBe(120);
});

test('later weeks cannot be moved ahead of an earlier one, unless that was postponed past them', async () => {
  const { postpone } = await start(undefined, {}, DATED);
  expect((await postpone(3, '2027-01-18', { andLater: true })).errors![0]!.message).toContain(
    'Week 2 is on 2027-01-19',
  );
  await postpone(1, '2027-06-01');
  expect((await postpone(2, '2027-01-26', { andLater: true })).errors).toBeUndefined();
});

test('a pre-bowl from paper fixes only its own side, and goes with its week', async () => {
  const { api, leagueId, ids, inWeek, postpone } = await start([[150], [150, 170]], {}, DATED);
  await inWeek(2).enter('A', NIGHT);
  await api.send(d.RemoveMemberDocument, { leagueId, playerId: ids.B1! });
  await postpone(2, '2027-01-26', { andLater: true });
  expect([(await inWeek(2).read()).date, await inWeek(2).places('B')]).toEqual([
    '2027-01-26',
    ['B2 PENDING 0+45'],
  ]);
});

test('a team that comes back has its match again, also after its bye was typed and reset', async () => {
  const { api, leagueId, ids, match } = await start();
  const withdraw = (fromWeek?: number) =>
    api.send(d.WithdrawTeamDocument, { leagueId, teamId: ids.B!, fromWeek });
  await withdraw(1);
  await match.enter('A', NIGHT);
  await api.send(d.ResetMatchDocument, { matchId: match.matchId });
  expect((await match.read()).sides).toHaveLength(1);
  await withdraw();
  expect((await match.read()).sides.map(({ name }) => name)).toEqual(['A', 'B']);
});

test("another league's pair is refused on its day, and between its games", async () => {
  const { api, match, inWeek } = await start(undefined, { games: 2 }, DATED);
  const other = await newLeague(api, [[150], [150]], {}, { ...DATED, firstLane: 3, weeks: 1 });
  const move = (matchId: string, lane: number) =>
    api.refusal(d.MoveMatchDocument, { matchId, lane });
  expect(await move(match.matchId, 3)).toMatchObject({
    code: 'LANE_BUSY',
    message: expect.stringContaining('that day'),
  });
  expect(await move(inWeek(2).matchId, 3)).toBeUndefined();

  await other.match.start();
  await other.match.bowl(() => 10);
  await expect(inWeek(2).start()).rejects.toThrow('another match, which is not over');
  for (const lane of [3, 4]) await api.send(d.ClearLaneDocument, { lane });
  expect((await inWeek(2).start()).turns).toHaveLength(2);
});

test('a bye that nobody bowls is passed over once a later match has begun, and never holds back the sheet', async () => {
  const { api, leagueId, ids, created, read } = await start([[150], [150], [150]], { games: 1 });
  for (const { matchId, teamIds } of created.schedule.filter(
    ({ week, teamIds }) => week < 3 && teamIds.length === 2,
  ))
    for (const team of ['A', 'B', 'C'].filter((name) => teamIds.includes(ids[name]!)))
      await matchAt(api, matchId, ids).enter(team, [[150]]);
  expect([
    (await read()).currentWeek,
    (await api.send(d.GetSheetDocument, { id: leagueId }))!.sheet.week,
  ]).toEqual([2, 2]);
});

test("a sheet counts the weeks that it holds, and lists a bowler under that week's team", async () => {
  const { api, leagueId, ids, type, postpone } = await start(
    [[150, 140], [150]],
    { teamSize: 1 },
    DATED,
  );
  await postpone(2, '2027-03-02');
  await type(1);
  await api.send(d.MoveMemberDocument, { leagueId, playerId: ids.A1!, teamId: ids.B });
  for (const week of [3, 2]) await type(week);
  const sheetOf = async (week?: number) => {
    const { sheet } = (await api.send(d.GetSheetDocument, { id: leagueId, week }))!;
    return [
      sheet.week,
      sheet.weeksHeld,
      sheet.lines.find(({ member }) => member.player.name === 'A1')!.member.teamId,
    ];
  };
  expect([await sheetOf(1), await sheetOf(3), await sheetOf()]).toEqual([
    [1, 1, ids.A],
    [3, 2, ids.B],
    [2, 3, ids.B],
  ]);
});

test("a takeover carries teams' numbers and bowlers' highs, and says which highs it lacks", async () => {
  const { api } = await startTestService();
  const text =
    'Team #,Team,Name,Gms,Pins,HG,HS\n4,Reds,Hook,33,4950,256,640\n2,Blues,Lefty,33,4000,190,501';
  const teams = (await api.send(d.ReadRosterDocument, { text })).map(
    ({ line: _, team, teamNumber, ...member }) => ({
      name: team!,
      number: teamNumber,
      roster: [member],
    }),
  );
  const league = await api.send(d.CreateLeagueDocument, {
    name: 'L',
    weeks: 20,
    firstWeek: 12,
    rules: { teamSize: 1, games: 1 },
    teams,
  });
  expect(league.teams.map(({ number, name }) => `${number} ${name}`)).toEqual([
    '2 Blues',
    '4 Reds',
  ]);
  for (const { id: teamId } of league.teams)
    await api.send(d.EnterScoresDocument, {
      matchId: league.schedule[0]!.matchId,
      teamId,
      scores: [{ game: 1, position: 1, pins: 200 }],
    });
  const { seasonHighs } = (await api.send(d.GetSheetDocument, { id: league.id }))!.sheet;
  expect(seasonHighs.map(({ sinceWeek }) => sinceWeek)).toEqual([
    12,
    12,
    12,
    12,
    null,
    null,
    12,
    12,
  ]);
  expect(seasonHighs[4]!.highs.map(({ name, pins }) => `${name} ${pins}`)).toEqual([
    'Hook 256',
    'Lefty 200',
  ]);
  expect(
    await api.refusal(d.SaveTeamDocument, {
      leagueId: league.id,
      team: { name: 'Greens', number: 2, roster: [] },
    }),
  ).toMatchObject({
    message: 'Blues and Greens cannot both be team 2.',
  });
});

test("a sheet has a bowler under the team that they bowled for, also if they moved before the week's other match was typed", async () => {
  const { api, leagueId, ids, type } = await start([[150], [150], [150], [150]]);
  await type(1);
  await api.send(d.MoveMemberDocument, { leagueId, playerId: ids.A1!, teamId: ids.C });
  const { sheet } = await api.send(
    `{ league(id: "${leagueId}") { sheet(week: 1) { lines { member { player { name } teamId } } } } }`,
  );
  expect(sheet.lines.find(({ member }) => member.player.name === 'A1').member.teamId).toBe(ids.A);
});
