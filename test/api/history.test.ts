import { overHttp } from '../support/clients';
import { HOUR_MS, moveClock } from '../support/clock';
import { contentsOf, describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { changesIn, latestChange } from '../support/history';
import { range } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { moreThingsFor, mutationsOn } from '../support/operations';
import { newPlayer } from '../support/people';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import { block, bracket, newTournament, startTournament } from '../support/tournaments';

const start = (database = ':memory:') => startTestService({ database, staffToken: STAFF_TOKEN });

test('each mutation that changes something writes one change, with a summary and no secret', async () => {
  const { api } = await start();
  await api.send(d.OpenLaneDocument, { lane: 1, label: 'Birthday' });
  const game = await startGame(api, 1, ['A', 'B']);
  const { leagueId, ids, match } = await newLeague(api, [[150], [150]], {}, { firstLane: 11 });
  const t = await newTournament(api, 2, [block()]);
  const things = {
    ...game,
    ...t,
    leagueId,
    matchId: match.matchId,
    teamId: ids.A,
    playerId: ids.A1,
    twinId: await newPlayer(api, 'Twin'),
    entryIds: Object.values(t.ids),
    ...(await moreThingsFor(api, ids.A1!)),
  };
  const silent: string[] = [];
  const secrets = ['Birthday', STAFF_TOKEN];
  for (const [name, [document, variables]] of Object.entries(mutationsOn(things))) {
    const { id } = await latestChange(api);
    const answer = await api.send(String(document), variables);
    secrets.push(
      answer?.token ??
        answer?.secret ??
        answer?.pass?.token ??
        (name === 'offerClaim' ? answer : STAFF_TOKEN),
    );
    const [newest, before] = await changesIn(api, { first: 2 });
    if (newest!.id === id) silent.push(name);
    else
      expect([newest!.mutation, before!.id, newest!.summary]).toEqual([
        name.split(' ')[0],
        id,
        expect.not.stringMatching(/undefined| \.$|[\ufdd0-\ufdd2]/),
      ]);
  }
  // Balls, a device's own doings, and those that are sent with nothing to change.
  expect(silent).toEqual([
    'rollBall',
    'rollBall by lane',
    'reportDeck',
    'reportEquipment',
    'setPractice',
    'requestPairing',
    'collectPairing',
    'adjustStandings',
    'moveMember',
    'setLineup',
    'enterScores',
  ]);
  const all = JSON.stringify(await changesIn(api, { first: 100 }));
  expect(secrets.filter((secret) => all.includes(secret))).toEqual([]);
});

test('a refusal, a repeated key and a form saved as it was write none', async () => {
  const { api } = await start();
  const { leagueId, match } = await newLeague(api, [[150], [150]]);
  const t = await newTournament(api, 2, [block()]);
  const rename = () => api.send(d.UpdateLeagueDocument, { leagueId, name: 'New', key: 'k' });
  await rename();
  const { id } = await latestChange(api);
  await rename();
  await api.send(d.UpdateLeagueDocument, { leagueId, name: 'New' });
  await match.lineUp('A', ['A1']);
  await t.update({ name: 'Test Open', stages: [block()] });
  await t.save('E1', { entry: { members: [{ name: 'E1' }] } });
  await expect(match.enter('A', [[301]])).rejects.toThrow('BAD_USER_INPUT');
  expect((await latestChange(api)).id).toBe(id);
});

describeOnEachStore('the history', (newDatabase) => {
  test('says who changed a paper score, from what, and which points changed hands', async () => {
    const { api, url } = await start(await newDatabase());
    const { leagueId, match, ids } = await newLeague(api, [[150], [150]], { games: 2 });
    await match.enter('A', [[150, 187]]);
    await match.enter('B', [[140, 180]]);
    const desk = await api.send(d.IssueTokenDocument, { role: 'DESK', label: 'Front' });
    await overHttp(url, desk.token).send(d.EnterScoresDocument, {
      matchId: match.matchId,
      teamId: ids.A!,
      scores: [{ game: 2, position: 1, pins: 178 }],
    });
    for (const about of [leagueId, match.matchId, ids.A1])
      expect(await latestChange(api, about)).toMatchObject({
        actor: 'Front',
        tokenId: desk.id,
        summary: 'Entered scores in Test League, week 1, A v B.',
        lines: [
          'A1, game 2: 187 > 178',
          '*A, points in week 1: 3 > 2',
          '*B, points in week 1: 0 > 1',
        ],
      });
    await api.send(d.ResetMatchDocument, { matchId: match.matchId });
    expect((await latestChange(api)).lines).toEqual(
      expect.arrayContaining(['A1, game 2: 178 > null', 'B1, game 1: 140 > null']),
    );
    await api.send(d.DeleteLeagueDocument, { leagueId });
    expect((await latestChange(api, leagueId)).lines).toEqual(
      expect.arrayContaining([
        'Games a night: 2 > null',
        'Handicap goes to: Each bowler > null',
        'A, roster: A1 > null',
        'A1, entering average: 150 > null',
      ]),
    );
  });

  test('goes page by page, by subject and by time', async () => {
    const { api } = await start(await newDatabase());
    const playerId = await newPlayer(api, 'N0');
    await api.send(d.OpenLaneDocument, { lane: 7 });
    moveClock(HOUR_MS);
    const since = new Date(Date.now() - 1000).toISOString();
    for (const number of range(1, 3))
      await api.send(d.RenamePlayerDocument, { playerId, name: `N${number}` });
    const read = async (variables) =>
      (await changesIn(api, variables)).map(({ summary }) => summary);
    const { pageInfo } = await api.send(d.GetChangesDocument, { about: playerId, first: 2 });
    expect(await read({ about: playerId, after: pageInfo.endCursor })).toEqual([
      'Renamed a player to N1.',
      'Added the player N0.',
    ]);
    expect(await read({ since })).toEqual([
      'Renamed a player to N3.',
      'Renamed a player to N2.',
      'Renamed a player to N1.',
    ]);
    expect(await read({ until: since })).toEqual(['Opened lane 7.', 'Added the player N0.']);
    expect([
      await read({ about: 'lane-7' }),
      await read({ about: 'nothing' }),
      await read({ about: '' }),
    ]).toEqual([['Opened lane 7.'], [], []]);
    for (const variables of [{ after: 'x' }, { first: 101 }, { about: '\0' }])
      expect(await api.refusal(d.GetChangesDocument, variables)).toMatchObject({
        code: 'BAD_USER_INPUT',
      });
  });

  test("loses every name that an erased player has had, also in what is gone, and keeps a namesake's", async () => {
    const database = await newDatabase();
    const { api, stop } = await start(database);
    const { leagueId, ids, match } = await newLeague(api, [[150], [150]]);
    const [playerId, twinId] = [ids.A1!, await newPlayer(api, 'Qtwin')];
    await api.send(d.RenamePlayerDocument, { playerId, name: 'Qfirst' });
    await api.send(d.RenamePlayerDocument, { playerId: ids.B1!, name: 'Ann Lee' });
    for (const name of ['Qfirst Aces', 'Plain'])
      await api.send(d.SaveTeamDocument, {
        leagueId,
        teamId: ids.A,
        team: { name, roster: [{ playerId }] },
      });
    await match.enter('B', [[100]]);
    await api.send(d.ResetMatchDocument, { matchId: match.matchId });
    await api.send(d.DeleteLeagueDocument, { leagueId });
    const t = await newTournament(api, 2, [block()]);
    await t.save(null, { entry: { name: 'Qtwin United', members: [{ playerId: twinId }] } });
    await api.send(d.RemoveEntryDocument, {
      tournamentId: t.tournamentId,
      entryId: (await t.entries())[2]!.id,
    });
    await api.send(d.IssueTokenDocument, { role: 'PLAYER', label: 'Qpass', playerId: twinId });
    const { gameId, bowlerId } = await startGame(api, 1, ['Qtyped', 'Bo']);
    await api.send(d.UpdateBowlerDocument, { gameId, bowlerId, name: 'Qretyped', playerId });
    await api.send(d.MergePlayersDocument, { playerId: twinId, intoPlayerId: playerId });
    await api.send(d.RenamePlayerDocument, { playerId, name: 'Ann' });

    await api.send(d.ErasePlayerDocument, { playerId });
    const told = JSON.stringify(await changesIn(api));
    const TRACE = /Q(first|twin|pass|typed|retyped)/;
    expect(told).not.toMatch(TRACE);
    expect([told.includes('Ann Lee, game 1'), /Ann(?! Lee)/.test(told)]).toEqual([true, false]);
    await stop();
    expect(await contentsOf(database)).not.toMatch(TRACE);
  });
});

test('tells of a lane and of a link by names and times, not by ids', async () => {
  const { api } = await start();
  await api.send(d.OpenLaneDocument, { lane: 1, label: 'Birthday' });
  const { gameId, bowlerId, finish } = await startGame(api, 1, ['Annie']);
  const playerId = await newPlayer(api, 'Ann Lee');
  await api.send(d.UpdateBowlerDocument, { gameId, bowlerId, playerId });
  expect((await latestChange(api)).lines).toEqual(['Annie, counts for: null > Ann Lee']);
  await finish();
  await api.send(d.ClearLaneDocument, { lane: 1 });
  expect((await latestChange(api)).lines).toEqual([
    expect.stringMatching(/^Lane 1, party since: \d{4}-\d\d-\d\d \d\d:\d\d:\d\d > null$/),
    'Lane 1, game of: Annie > null',
  ]);
  await api.send(d.ErasePlayerDocument, { playerId });
  expect(JSON.stringify(await changesIn(api))).not.toMatch(/Ann/);
});

test('a mended score says who is now in the next stage and who is out, also when it was mended at a lane', async () => {
  const t = await startTournament(3, [
    block(1, { name: 'Block' }),
    bracket({ entrants: 2, name: 'Final' }),
  ]);
  await t.assign(1, 2, { squad: ['E3'] });
  await t.start();
  await t.bowl([1]);
  await t.enter({ E1: [200], E2: [95] });
  expect((await latestChange(t.api)).lines.slice(2)).toEqual([
    '*E1, for Final: null > in',
    '*E2, for Final: null > in',
  ]);
  await t.enter({ E2: [85] });
  expect((await latestChange(t.api)).lines).toEqual([
    'E2, game 1 of Block: 95 > 85',
    '*E2, for Final: in > out',
    '*E3, for Final: out > in',
  ]);

  await t.enter({ E1: [200] }, 2, 1);
  const { id: gameId } = await t.gameOn(1);
  await t.api.send(d.CorrectFrameDocument, {
    gameId,
    bowlerId: `${gameId}-1`,
    frame: 2,
    balls: [{ pins: 0 }, { pins: 0 }],
  });
  expect(await latestChange(t.api, t.tournamentId)).toMatchObject({
    summary: 'Corrected a frame in the game of E3 on lane 1.',
    lines: [
      'E3, frame 2: 9- > --',
      'E3, score: 90 > 81',
      '*E3, for Final: in > would be out, but stays in until a reseed',
      '*E2, for Final: out > would be in, but stays out until a reseed',
      '*Final, field: null > out of date',
    ],
  });
});

test('balls that are undone and rolled again are told only if another entry then goes on', async () => {
  const t = await startTournament(3, [block(1), bracket({ entrants: 2, name: 'Final' })]);
  await t.assign(1, 2, { squad: ['E3'] });
  await t.start();
  await t.bowl([1]);
  await t.enter({ E1: [200], E2: [95] });
  const { id: gameId } = await t.gameOn(1);
  const endWith = async (...balls: number[]) => {
    await t.api.send(d.UndoDocument, { gameId });
    for (const pins of balls) await t.api.send(d.RollBallDocument, { gameId, pins });
    return latestChange(t.api, t.tournamentId);
  };
  expect(await endWith(0)).toMatchObject({
    mutation: 'undo',
    lines: expect.arrayContaining(['*E2, for Final: in > not settled']),
  });
  expect(await endWith(1, 10)).toMatchObject({
    summary: 'Bowled again the end of the game of E3 on lane 1.',
    lines: [
      'E3, frame 10: 9- > 9/X',
      'E3, score: 90 > 101',
      '*E2, for Final: in > out',
      '*E3, for Final: out > in',
    ],
  });
});

test('a correction tells which pins were left', async () => {
  const { api } = await start();
  const { gameId, bowlerId } = await startGame(api, 1, ['Ann']);
  await api.send(d.RollBallDocument, { gameId, standing: [1, 2] });
  await api.send(d.CorrectFrameDocument, {
    gameId,
    bowlerId,
    frame: 1,
    balls: [{ standing: [1, 3] }],
  });
  expect((await latestChange(api)).lines).toEqual(['Ann, pins left in frame 1: 1-2 > 1-3']);
});

test('a postponement is told on its match, from the day that it had', async () => {
  const { api } = await start();
  const { leagueId, match } = await newLeague(api, [[150], [150]], {}, { startsOn: '2027-01-05' });
  const { matchId } = match;
  await api.send(d.RescheduleDocument, { leagueId, week: 1, date: '2027-01-06' });
  expect((await latestChange(api, matchId)).lines).toEqual([
    'Week 1, date: 2027-01-05 > 2027-01-06',
  ]);
  await api.send(d.RescheduleDocument, { leagueId, week: 1, matchId, date: '2027-01-08' });
  expect((await latestChange(api, matchId)).lines).toEqual([
    'Week 1, A v B, date: 2027-01-06 > 2027-01-08',
  ]);
});

test('a summary says whether a thing was done or taken back', async () => {
  const { api } = await start();
  const { leagueId, match, ids } = await newLeague(api, [[150], [150]]);
  const [lane, teamId] = [9, ids.A!];
  for (const isOn of [true, false]) {
    await api.send(d.SetPracticeDocument, { lane, isPractice: isOn });
    await api.send(d.SetOutOfOrderDocument, { lane: 8, reason: isOn ? 'no' : null });
    await api.send(d.ForfeitMatchDocument, { matchId: match.matchId, teamId, forfeited: isOn });
    await api.send(d.WithdrawTeamDocument, { leagueId, teamId, fromWeek: isOn ? 2 : null });
  }
  expect((await changesIn(api, { first: 8 })).map(({ summary }) => summary).reverse()).toEqual([
    'Started practice on lane 9.',
    'Took out of service lane 8.',
    'Recorded a forfeit in Test League, week 1, A v B.',
    'Withdrew a team from Test League.',
    'Ended practice on lane 9.',
    'Put back in service lane 8.',
    'Took back a forfeit in Test League, week 1, A v B.',
    'Brought back a team to Test League.',
  ]);
});

test("a creation has no details, a pass's actor is no name, and past 1,000 details the summary counts the rest", async () => {
  const { api, url } = await start();
  const t = await newTournament(api, 101, [block(10)]);
  expect((await latestChange(api, t.players.E7)).lines).toEqual([]);
  for (const part of [range(1, 50), range(51, 101)])
    await t.enter(Object.fromEntries(part.map((each) => [`E${each}`, Array(10).fill(each)])));
  await t.reset();
  const { lines, summary } = await latestChange(api);
  expect([lines.length, lines.at(-1), summary]).toEqual([
    1000,
    '*Winner: E101 > null',
    expect.stringContaining('with 11 more details'),
  ]);
  const playerId = t.players.E1!;
  const { token } = await api.send(d.IssueTokenDocument, { role: 'PLAYER', label: 'E1', playerId });
  await overHttp(url, token).send(d.SetPlayerPublicDocument, { playerId, isPublic: true });
  expect(await latestChange(api)).toMatchObject({
    actor: 'player',
    lines: ['Player, public: no > yes'],
  });
});

test('a week that is paired anew tells of each team that has moved, once', async () => {
  const { api } = await start();
  const { leagueId, ids, read } = await newLeague(api, [[150], [150], [150], [150]]);
  const [a, b, c, last] = (await read()).schedule
    .filter(({ week }) => week === 1)
    .flatMap(({ teamIds }) => teamIds);
  await api.send(d.ScheduleWeekDocument, { leagueId, week: 1, teamIds: [a!, c!, b!, last!] });
  const nameOf = (id) => Object.keys(ids).find((name) => ids[name] === id);
  expect((await latestChange(api)).lines.sort()).toEqual(
    [`Week 1, ${nameOf(b)}, lane: 2 > 3`, `Week 1, ${nameOf(c)}, lane: 3 > 2`].sort(),
  );
});
