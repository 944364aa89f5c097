import { overHttp, overSocket } from '../support/clients';
import { HOUR_MS, moveClock } from '../support/clock';
import { describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { newLeague } from '../support/leagues';
import { laneAt } from '../support/readings';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import { codeOf, startCentre } from '../support/visits';

const partyOn = (api, lane: number) => api.send(d.GetPartyDocument, { lane });

describeOnEachStore("the desk's evening", (newDatabase) => {
  test('a party whose games are spent cannot take up a false start', async () => {
    const { api, linkTo } = await startCentre(await newDatabase());
    await api.send(d.OpenLaneDocument, { lane: 1, games: 1 });
    const link = await linkTo(1);
    const { gameId } = await startGame(link, 1);
    for (const document of [d.StopGameDocument, d.UndoDocument, d.StopGameDocument])
      await link.send(String(document), { gameId });
    await (await startGame(link, 1)).finish();
    expect(await codeOf(link, d.UndoDocument, { gameId })).toBe('LANE_CLOSED');
  });

  test('two games are two, wherever they are bowled, and a false start is none', async () => {
    const { api, linkTo } = await startCentre(await newDatabase());
    await api.send(d.OpenLaneDocument, { lane: 1, games: 2 });
    const link = await linkTo(1);
    const left = async (lane: number) => (await partyOn(api, lane)).visit.gamesLeft;
    await link.send(d.StopGameDocument, await startGame(link, 1));
    expect(await left(1)).toBe(2);
    const undone = await startGame(link, 1);
    await undone.roll(3);
    for (const document of [d.UndoDocument, d.StopGameDocument])
      await link.send(String(document), undone);
    await api.send(d.MoveVisitDocument, { fromLane: 1, toLane: 3 });
    const last = await startGame(link, 3);
    expect([await left(3), (await laneAt(api, 3)).needsPower]).toEqual([0, true]);
    await last.finish();
    expect([
      await codeOf(link, d.CreateGameDocument, { lane: 3 }),
      await codeOf(link, d.SetPracticeDocument, { lane: 3, isPractice: true }),
      (await laneAt(api, 3)).needsPower,
    ]).toEqual(['LANE_CLOSED', 'LANE_CLOSED', false]);
    await (await startGame(api, 3)).finish();
    await api.send(d.SetAllowanceDocument, { lane: 3, games: 4 });
    await api.send(d.SetAllowanceDocument, { lane: 3, minutes: 90 });
    expect((await partyOn(api, 3)).visit).toMatchObject({ gamesLeft: 1, minutes: 90 });
    await api.send(d.SetAllowanceDocument, { lane: 3, games: null });
    expect((await partyOn(api, 3)).visit).toMatchObject({ gamesLeft: null, minutes: 90 });
  });

  test("lanes' use counts cards and visits on their last lane", async () => {
    const { api } = await startCentre(await newDatabase());
    const since = new Date(Date.now() - 1000).toISOString();
    for (const lane of [5, 9]) await api.send(d.OpenLaneDocument, { lane });
    const moved = await startGame(api, 5, ['A', 'B', 'Never threw']);
    await moved.roll(10, 0);
    moveClock(HOUR_MS / 2);
    await (await startGame(api, 9)).roll(1);
    await api.send(d.MoveGameDocument, { gameId: moved.gameId, lane: 7 });
    moveClock(HOUR_MS / 2);
    await api.send(d.StopGameDocument, moved);
    await api.send(d.ClearLaneDocument, { lane: 7 });
    const { match } = await newLeague(api, [[150], [150]]);
    await match.start();
    await api.send(d.RollBallDocument, { lane: 1, pins: 1 });
    await api.send(d.ResetMatchDocument, { matchId: match.matchId });
    moveClock(12 * HOUR_MS);
    await api.send(d.OpenLaneDocument, { lane: 9 });
    moveClock(HOUR_MS / 6);
    const rows = await api.send(d.GetLaneUseDocument, {
      since,
      until: new Date(Date.now()).toISOString(),
    });
    expect(rows.map(({ id: _id, ...row }) => Object.values(row))).toEqual([
      [1, 0, 0, 0, 1, 0],
      [7, 1, 60, 2, 0, 0],
      [9, 2, 40, 1, 0, 0],
    ]);
    expect(await api.send(d.GetLaneUseDocument, { since, until: since })).toEqual([]);
  });
});

test('when the time is up the power goes by itself, but a match has no allowance', async () => {
  const { api, url, linkTo } = await startCentre();
  await api.send(d.OpenLaneDocument, { lane: 1, minutes: 60 });
  const link = await linkTo(1);
  const updates = overSocket(url).subscribe(
    'subscription { laneUpdated(number: 1) { needsPower } }',
  );
  expect(await updates.next()).toEqual({ needsPower: true });
  moveClock(HOUR_MS);
  expect(await updates.next()).toEqual({ needsPower: false });
  expect(await link.refusal(d.CreateGameDocument, { lane: 1 })).toEqual({
    code: 'LANE_CLOSED',
    message: expect.stringContaining('time is up'),
  });
  const { match } = await newLeague(api, [[150], [150]]);
  await match.start();
  await match.bowl(() => 10);
  expect((await laneAt(api, 1)).needsPower).toBe(true);
  await link.send(d.StartMatchDocument, { matchId: match.matchId });
  for (const [variables, code] of [
    [{ lane: 1, minutes: 0 }, 'BAD_USER_INPUT'],
    [{ lane: 9, games: 1 }, 'NOT_FOUND'],
  ] as const)
    expect(await codeOf(api, d.SetAllowanceDocument, variables)).toBe(code);
});

test('with --desk-opens-lanes a tablet bowls only during a visit', async () => {
  const { api, url } = await startTestService({ staffToken: STAFF_TOKEN, deskOpensLanes: true });
  const tablet = overHttp(
    url,
    (await api.send(d.IssueTokenDocument, { role: 'SCORER', label: 'T', lane: 1 })).token,
  );
  const tries = async () => [
    await codeOf(tablet, d.SetPracticeDocument, { lane: 1, isPractice: true }),
    await codeOf(tablet, d.CreateGameDocument, { lane: 1 }),
  ];
  expect(await tries()).toEqual(['LANE_CLOSED', 'LANE_CLOSED']);
  await api.send(d.OpenLaneDocument, { lane: 1 });
  expect(await tries()).toEqual([undefined, undefined]);
});

test('a lane has one call, which keeps its first time, follows its party and ends with the visit', async () => {
  const { api, linkTo } = await startCentre();
  const link = await linkTo(1);
  const { call } = await link.send(d.CallDeskDocument, { lane: 1, reason: 'PINS' });
  moveClock(60_000);
  await link.send(d.CallDeskDocument, { lane: 1, reason: 'SERVICE' });
  await api.send(d.MoveVisitDocument, { fromLane: 1, toLane: 3 });
  expect([(await partyOn(api, 1)).call, (await partyOn(api, 3)).call]).toEqual([
    null,
    { ...call, reason: 'SERVICE' },
  ]);
  await api.send(d.OpenLaneDocument, { lane: 3 });
  expect((await partyOn(api, 3)).call).toBeNull();
});

test('neither a finished match nor an undo gives free play', async () => {
  const { api, url } = await startTestService({ staffToken: STAFF_TOKEN, deskOpensLanes: true });
  const holder = async (issuer, grant: object) =>
    overHttp(
      url,
      (await issuer.send(d.IssueTokenDocument, { role: 'SCORER', label: 'T', ...grant })).token,
    );
  const { leagueId, match } = await newLeague(api, [[150], [150]], { games: 1 });
  const organiser = await holder(api, { role: 'ORGANISER', leagueId });
  await match.start();
  const [link, tablet] = [
    await holder(organiser, { lane: 1, endsWithVisit: true }),
    await holder(api, { lane: 2 }),
  ];
  await match.bowl(() => 10);
  const codes = [
    await codeOf(link, d.CreateGameDocument, { lane: 1 }),
    await codeOf(tablet, d.SetPracticeDocument, { lane: 2, isPractice: true }),
  ];
  await organiser.send(d.ResetMatchDocument, { matchId: match.matchId });
  await organiser.send(d.ClearLaneDocument, { lane: 1 });

  await api.send(d.OpenLaneDocument, { lane: 2, games: 1 });
  const { gameId, finish } = await startGame(tablet, 2);
  const addBowler = () => codeOf(tablet, d.AddBowlerDocument, { gameId, bowler: { name: 'Late' } });
  codes.push(await addBowler());
  await tablet.send(d.UndoDocument, { gameId });
  await finish();
  await tablet.send(d.UndoDocument, { gameId });
  expect([...codes, await addBowler()]).toEqual([
    'LANE_CLOSED',
    'LANE_CLOSED',
    undefined,
    'LANE_CLOSED',
  ]);
});
