import { schema } from '../../src/api/schema';
import { overSocket } from '../support/clients';
import { contentsOf, describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { scratchPath } from '../support/files';
import { newLeague } from '../support/leagues';
import { metric } from '../support/metrics';
import { runCli } from '../support/processes';
import { everyField } from '../support/schemas';
import { startOneOrTwo, startTestService } from '../support/service';

const FOUR = [[150], [160], [170], [180]];

describeOnEachStore('a league', (newDatabase) => {
  test('and its matches reach subscribers on every server, and end them when they go', async () => {
    const { here, there } = await startOneOrTwo({ database: await newDatabase() });
    const { api } = here;
    const { leagueId, ids, match, inWeek } = await newLeague(api, FOUR, {
      games: 1,
      gamesToEstablish: 1,
    });
    const socket = overSocket(there.url);
    const [tonight, later] = [match, inWeek(2)].map(({ matchId }) =>
      socket.subscribe(d.WatchMatchDocument, { matchId }),
    );
    const league = socket.subscribe(d.WatchLeagueDocument, { leagueId });
    for (const inbox of [tonight!, later!, league]) await inbox.next();

    await match.start();
    await league.until(({ schedule }) => schedule[0]!.status === 'IN_PROGRESS');
    await api.send(d.RollBallDocument, { lane: 1, pins: 7 });
    await tonight!.until(({ sides }) => sides[0]!.series.pins === 7);
    await match.bowl(() => 9);
    expect((await league.next()).schedule[0]!.status).toBe('COMPLETE');
    await later!.until(({ sides }) =>
      sides.some(({ games }) => games[0]!.places[0]!.average === 88),
    );
    await api.send(d.RenamePlayerDocument, { playerId: ids.A1!, name: 'Renamed' });
    await tonight!.until((each) => JSON.stringify(each).includes('Renamed'));

    await api.send(d.ScheduleWeekDocument, { leagueId, week: 2, teamIds: [ids.A!] });
    await expect(later!.until(() => false)).rejects.toThrow('complete');
    await api.send(d.ResetMatchDocument, { matchId: match.matchId });
    await api.send(d.ScheduleWeekDocument, { leagueId, week: 1, teamIds: [null] });
    await league.until(({ schedule }) => schedule[0]!.week === 2);
    await api.send(d.DeleteLeagueDocument, { leagueId });
    await expect(league.until(() => false)).rejects.toThrow('complete');
    for (const { all } of [tonight!, later!, league]) {
      const versions = all.map(({ version }) => version);
      expect(versions).toEqual([...new Set(versions)].sort((a, b) => a - b));
    }
    expect(await socket.refusal(d.WatchMatchDocument, { matchId: match.matchId })).toMatchObject({
      code: 'NOT_FOUND',
    });
  });

  test('keeps the results of an erased player, who can still be named', async () => {
    const database = await newDatabase();
    const { here, there } = await startOneOrTwo({ database });
    const { leagueId, ids, match, inWeek } = await newLeague(here.api, [[150], [150]], {
      games: 1,
    });
    await here.api.send(d.RenamePlayerDocument, { playerId: ids.A1!, name: 'Xanthe' });
    await match.start();
    await match.bowl((name) => (name === 'Xanthe' ? 10 : 0));
    const read = () =>
      there.api.attempt(
        `{ league(id: "${leagueId}") ${everyField(schema, 'League')} match(id: "${match.matchId}") ${everyField(schema, 'Match')} }`,
      );
    expect(JSON.stringify(await read())).toContain('Xanthe');

    expect(await here.api.send(d.ErasePlayerDocument, { playerId: ids.A1! })).toBe(1);
    const { data } = await read();
    expect([
      data.league.standings[0].won,
      data.league.members[0].player.name,
      JSON.stringify(data).includes('Xanthe'),
    ]).toEqual([2, 'Erased', false]);
    await inWeek(2).lineUp('A', ['A1']);
    expect(JSON.stringify((await inWeek(2).start()).turns)).toContain('Erased');
    await here.stop();
    expect(await contentsOf(database)).not.toMatch(/xanthe/i);
  });

  test('is copied whole, with players and tokens', async () => {
    const [file, copy] = [scratchPath(), await newDatabase()];
    const settings = { staffToken: 'x'.repeat(32) };
    const { api } = await startTestService({ database: file, ...settings });
    const { leagueId, ids, match } = await newLeague(api, [[150], [150]], { games: 1 });
    await match.start();
    await match.bowl(() => 10);
    const issue = (client) => client.send(d.IssueTokenDocument, { role: 'VIEWER', label: 'tv' });
    await issue(api);
    await api.send(d.RevokeTokenDocument, { id: (await issue(api)).id });
    expect(await runCli(['copy', file, copy])).toMatchObject({ code: 0 });

    const other = (await startTestService({ database: copy, ...settings })).api;
    const reads = [
      [d.GetLeagueDocument, { id: leagueId }],
      [d.GetMatchDocument, { id: match.matchId }],
      [d.GetTokensDocument, {}],
      [d.GetPlayerStatsDocument, { playerId: ids.A1 }],
    ];
    for (const [document, variables] of reads)
      expect(await other.send(String(document), variables)).toEqual(
        await api.send(String(document), variables),
      );
    await issue(other);
    const next = await newLeague(other, FOUR);
    expect(
      (await other.send(d.FindLeaguesDocument, { search: 'LEAG' })).map(({ id }) => id),
    ).toEqual([next.leagueId, leagueId]);
    expect(await other.send(d.ErasePlayerDocument, { playerId: ids.A1! })).toBe(1);
  });
});

test('every keyed change to a league or a match counts once', async () => {
  const { api } = await startTestService();
  const {
    leagueId,
    ids,
    match: { matchId },
  } = await newLeague(api, FOUR);
  const team = { name: 'New', roster: [{ name: 'N' }] };
  const changes = [
    [d.CreateLeagueDocument, { name: 'L', weeks: 1, teams: [team, team] }],
    [d.UpdateLeagueDocument, { leagueId, name: 'M' }],
    [d.SaveTeamDocument, { leagueId, team }],
    [d.SaveMemberDocument, { leagueId, member: { name: 'Sub' } }],
    [d.ScheduleWeekDocument, { leagueId, week: 4, teamIds: [null, ids.A] }],
    [d.StartMatchDocument, { matchId }],
    [d.SetLineupDocument, { matchId, teamId: ids.A, places: [{}] }],
    [
      d.EnterScoresDocument,
      { matchId, teamId: ids.B, scores: [{ game: 1, position: 1, pins: 5 }] },
    ],
    [d.ForfeitMatchDocument, { matchId, teamId: ids.A }],
    [d.MoveMatchDocument, { matchId, lane: 9 }],
    [d.ResetMatchDocument, { matchId }],
  ] as const;
  for (const [index, [document, variables]] of changes.entries()) {
    const send = () => api.send(String(document), { ...variables, key: `key ${index}` });
    expect(await send()).toEqual(await send());
  }
});

test('rosters change freely, but leave a match that has begun alone', async () => {
  const { api } = await startTestService();
  const { leagueId, ids, match, inWeek } = await newLeague(api, [[150, 140], [160]], {
    teamSize: 1,
    handicapPercent: 0,
  });
  await match.start();
  await api.send(d.SaveMemberDocument, { leagueId, member: { name: 'Sub', enteringAverage: 200 } });
  const { members, teams } = await api.send(d.SaveTeamDocument, {
    leagueId,
    teamId: ids.A,
    team: { name: 'A', roster: [{ playerId: ids.A2 }] },
  });
  expect(teams[0]!.roster).toMatchObject([{ enteringAverage: 140 }]);
  expect(members.map(({ player, teamId }) => [player.name, teamId])).toEqual([
    ['Sub', null],
    ['B1', ids.B],
    ['A1', null],
    ['A2', ids.A],
  ]);
  expect([await match.places('A'), await inWeek(2).places('A')]).toEqual([
    ['A1 BOWLING 0+0'],
    ['A2 PENDING 0+0'],
  ]);
});

test('a position round keeps the matches whose teams still meet, and weeks come and go at the end', async () => {
  const { api } = await startTestService();
  const { leagueId, ids, match } = await newLeague(api, FOUR, {}, { weeks: 1, firstLane: 5 });
  const schedule = (week, ...teams) =>
    api.send(d.ScheduleWeekDocument, {
      leagueId,
      week,
      teamIds: teams.map((name) => ids[name] ?? null),
    });
  await match.enter('A', [[100]]);
  expect((await schedule(1, null, 'C', 'B', 'A')).schedule).toMatchObject([
    { laneNumber: 5, teamIds: [ids.C] },
    { matchId: match.matchId, laneNumber: 7, teamIds: [ids.B, ids.A] },
  ]);
  expect(await match.side('A')).toMatchObject({ laneNumber: 8, series: { pins: 100 } });
  expect([(await schedule(2, 'D', 'A')).weeks, (await schedule(2)).weeks]).toEqual([2, 1]);
});

test('subscribers to a match share one execution of each update', async () => {
  const { api, url } = await startTestService();
  const { match } = await newLeague(api, FOUR);
  const inboxes = [1, 2, 3].map(() =>
    overSocket(url).subscribe(d.WatchMatchDocument, { matchId: match.matchId }),
  );
  for (const inbox of inboxes) await inbox.next();
  await match.start();
  for (const inbox of inboxes) await inbox.next();
  expect(await metric(url, 'update_executions_total')).toBe(2);
});

test('every id in a league and a match names one thing', async () => {
  const { api } = await startTestService();
  const { leagueId, match } = await newLeague(api, [
    [150, 150],
    [150, 150],
  ]);
  await match.start();
  const { data } = await api.attempt(
    `{ league(id: "${leagueId}") ${everyField(schema, 'League')} match(id: "${match.matchId}") ${everyField(schema, 'Match')} }`,
  );
  const things = new Map<string, Set<string>>();
  JSON.stringify(data, (key, value) => {
    // A released bowler shares an id with their scorecard, and a game with its turn.
    if (['scorecard', 'turn'].includes(key)) return undefined;
    if (value?.id)
      things.set(value.id, (things.get(value.id) ?? new Set()).add(JSON.stringify(value)));
    return value;
  });
  expect([things.size > 50, [...things].filter(([, seen]) => seen.size > 1)]).toEqual([true, []]);
});
