import { overSocket } from '../support/clients';
import { HOUR_MS } from '../support/clock';
import { describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { newLeague } from '../support/leagues';
import { startSensedCentre } from '../support/readings';
import { startGame } from '../support/service';
import { block, newTournament } from '../support/tournaments';
import { codeOf } from '../support/visits';

describeOnEachStore("a lane's equipment", (newDatabase) => {
  test('wakes subscribers only when its status changes, goes silent, and is forgotten', async () => {
    const { sensor, url, clock, lane } = await startSensedCentre(await newDatabase());
    const updates = overSocket(url).subscribe(
      'subscription { laneUpdated(number: 7) { equipment { status fault } } }',
    );
    const next = async () => (await updates.next()).equipment;
    const beat = (fault?: string) =>
      sensor.send(d.ReportEquipmentDocument, { lanes: [7, 8], fault });
    expect(await next()).toBeNull();
    await beat();
    expect(await next()).toEqual({ status: 'ONLINE', fault: null });
    const { since } = (await lane(7)).equipment;
    for (let beats = 0; beats < 4; beats++) {
      clock.advance(10_000);
      await beat();
    }
    expect((await lane(7)).equipment.since).toBe(since);
    await beat('No picture');
    expect(await next()).toEqual({ status: 'FAULT', fault: 'No picture' });
    clock.advance(30_000);
    expect(await next()).toEqual({ status: 'SILENT', fault: null });
    await beat();
    expect(await next()).toEqual({ status: 'ONLINE', fault: null });
    clock.advance(7 * 24 * HOUR_MS);
    expect(await next()).toBeNull();
  });
});

test('neither heartbeats nor balls that are set aside keep a lane from being abandoned', async () => {
  const { api, sensor, see, clock, lane } = await startSensedCentre();
  await (await startGame(api, 7)).finish();
  clock.advance(6 * HOUR_MS - 10_000);
  await sensor.send(d.ReportEquipmentDocument, { lanes: [7, 9] });
  await see(7, []);
  expect((await lane(7)).isAbandoned).toBe(true);
  expect(await api.send('{ lanes { number } }')).toEqual([{ number: 7 }, { number: 9 }]);
});

test('nothing comes to a lane that is out of order, and its party can finish or leave', async () => {
  const { api, lane } = await startSensedCentre();
  const { match } = await newLeague(api, [[150], [150]]);
  const other = await newLeague(api, [[150], [150]], {}, { firstLane: 11 });
  const t = await newTournament(api, 4, [block()]);
  await t.assign(1, 2);
  await api.send(d.OpenLaneDocument, { lane: 5 });
  const [elsewhere, there] = [await startGame(api, 6), await startGame(api, 8)];
  for (const each of [2, 8])
    await api.send(d.SetOutOfOrderDocument, { lane: each, reason: ' Broken belt ' });

  for (const [document, variables] of [
    [d.OpenLaneDocument, { lane: 2 }],
    [d.CreateGameDocument, { lane: 2 }],
    [d.MoveGameDocument, { gameId: elsewhere.gameId, lane: 2 }],
    [d.MoveVisitDocument, { fromLane: 5, toLane: 2 }],
    [d.StartMatchDocument, { matchId: match.matchId }],
    [d.MoveMatchDocument, { matchId: other.match.matchId, lane: 1 }],
    [d.StartStageGamesDocument, { tournamentId: t.tournamentId, stage: 1 }],
    [d.IssueTokenDocument, { role: 'SCORER', label: 'Guests', lane: 2, endsWithVisit: true }],
    [d.ResetPinsDocument, { lane: 2 }],
  ] as const)
    expect(await api.refusal(String(document), variables)).toEqual({
      code: 'LANE_CLOSED',
      message: expect.stringContaining('Lane 2 is out of order: Broken belt'),
    });
  await t.assign(1, 4);
  expect(new Set(Object.values(await t.lanes()))).toEqual(new Set([3, 4]));
  await api.send(d.RollBallDocument, { lane: 8, pins: 3 });
  await api.send(d.MoveGameDocument, { gameId: there.gameId, lane: 9 });
  await api.send(d.SetOutOfOrderDocument, { lane: 2 });
  await match.start();
  expect([(await lane(2)).outOfOrder, (await lane(8)).outOfOrder]).toEqual([null, 'Broken belt']);
});

test('a lane needs power while it is in service and in play, on either lane where they cross', async () => {
  const { api, lane, clock } = await startSensedCentre();
  const powered = async (number: number) => (await lane(number)).needsPower;
  expect(await powered(7)).toBe(false);
  const game = await startGame(api, 7);
  expect([await powered(7), await powered(8)]).toEqual([true, false]);
  await game.finish();
  expect(await powered(7)).toBe(false);
  await api.send(d.SetPracticeDocument, { lane: 7, isPractice: true });
  await api.send(d.OpenLaneDocument, { lane: 8 });
  expect([await powered(7), await powered(8)]).toEqual([true, true]);
  await api.send(d.SetOutOfOrderDocument, { lane: 8, reason: 'Belt' });
  expect(await powered(8)).toBe(false);

  const { match } = await newLeague(api, [[150], [150]]);
  await match.start();
  await match.stop('A');
  expect([await powered(1), await powered(2)]).toEqual([true, true]);
  clock.advance(6 * HOUR_MS);
  expect([await powered(1), await powered(7)]).toEqual([false, false]);
});

test('pins are reset once in 15 seconds, and only on a lane that has power', async () => {
  const { api, lane, clock, sheet } = await startSensedCentre();
  expect(await codeOf(api, d.ResetPinsDocument, { lane: 7 })).toBe('LANE_CLOSED');
  await (await startGame(api, 7)).roll(4);
  const counts: number[] = [];
  for (const [wait, key] of [
    [0, 'a'],
    [14_000, 'b'],
    [1000, 'c'],
    [20_000, 'c'],
  ] as const) {
    clock.advance(wait);
    await api.send(d.ResetPinsDocument, { lane: 7, key });
    counts.push((await lane(7)).pinResets);
  }
  expect([counts, await sheet(7)]).toEqual([[1, 1, 2, 2], ['4']]);
});
