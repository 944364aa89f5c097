import { ALL_PINS as ALL } from '../../src/scoring/pins';
import { overSocket } from '../support/clients';
import { HOUR_MS } from '../support/clock';
import * as d from '../support/documents';
import { eventually } from '../support/inbox';
import { postPicture } from '../support/kit';
import { laneAt } from '../support/readings';
import { startGame } from '../support/service';
import { startWired } from '../support/wired';

const STRIKE = { fells: ALL };
const THREE = { fells: [1, 2, 3] };

async function startBowling(options = {}) {
  const wired = await startWired(options);
  await wired.open();
  const game = await startGame(wired.api, 7);
  await wired.pass(1000);
  return { ...wired, game };
}

test('a party bowls a whole game without the pad, and the last ball gets its pins before the power goes', async () => {
  const { api, kit, bowl, until, pass, newCommands, sheet, lane, logged } = await startWired();
  await startGame(api, 7);
  await until(() => kit.machine(7).isOn);
  await pass(1000);
  for (const each of [
    THREE,
    STRIKE,
    { ...THREE, foul: true },
    THREE,
    { fells: [] },
    { fells: [7] },
  ])
    await bowl(each);
  expect(newCommands()).toEqual([
    'off',
    'on',
    'cycle',
    'rerack 1',
    'rerack 2',
    'rerack 2',
    'cycle',
    'rerack 1',
  ]);
  for (let ball = 0; ball < 8; ball++) await bowl(STRIKE);
  newCommands();
  await bowl(THREE);
  await until(() => !kit.machine(7).isOn);
  expect([await sheet(), newCommands(), kit.machine(7).standing]).toEqual([
    ['(3)/ F3 -1 X X X X X X XX(3)'],
    ['rerack 2', 'off'],
    ALL,
  ]);
  const balls = (await lane()).game.bowlers[0].scorecard.frames.flatMap((frame) => frame.balls);
  expect(balls).toEqual(Array(15).fill({ speedKmh: 27, isInDoubt: false }));
  expect(logged).toContain('Lane 7, no pin standing, 27.0 km/h: scored X.');
});

test('without --control it only listens, and a second picture of a ball is a double', async () => {
  const { kit, roll, picture, pass, api, sheet, logged } = await startBowling({ control: false });
  await roll(THREE);
  await pass(600);
  kit.breakBeam(7, 1);
  await pass(2500);
  await picture();
  await api.send(d.ResetPinsDocument, { lane: 7 });
  await pass(10_000);
  expect([await sheet(), kit.commands]).toEqual([['(3)'], []]);
  expect(logged.at(-1)).toMatch(/: double/);
});

test('a foul counts for the next picture only, and only for six seconds', async () => {
  const { kit, roll, pass, sheet } = await startBowling({ control: false });
  kit.foul(7);
  await pass(5100);
  await roll({ fells: [7] });
  await pass(4000);
  await roll({ fells: [], foul: true });
  kit.foul(7);
  await pass(2500);
  await roll({ fells: [10] });
  await pass(1000);
  expect(await sheet()).toEqual(['1F 2']);
});

test("a picture of the machine's own sweep is dropped, even if it comes after the cycle", async () => {
  const { kit, roll, picture, pass, settle, sheet, newCommands } = await startBowling();
  await roll(THREE);
  await settle();
  await pass(4000);
  await picture();
  kit.breakBeam(7, 1);
  kit.endCycle();
  await pass(2000);
  await picture();
  await pass(1000);
  expect([await sheet(), newCommands()]).toEqual([['(3)'], ['cycle']]);
});

test('in an outage it keeps the lane going for sure balls alone, and later scores them all without moving', async () => {
  const { setOnline, bowl, pass, clock, sheet, newCommands, startBridge } = await startBowling();
  await setOnline(false);
  for (const each of [STRIKE, THREE, { fells: [7] }, { ...THREE, foul: true }]) await bowl(each);
  expect(newCommands()).toEqual(['rerack 2', 'cycle', 'rerack 1', 'rerack 2']);
  await bowl({ ...THREE, beams: [1] });
  await startBridge();
  await bowl(STRIKE);
  expect(newCommands()).toEqual([]);
  clock.advance(10 * HOUR_MS);
  await setOnline(true);
  await pass(1000);
  expect(await sheet()).toEqual(['X (3)1 F3 X']);
  expect(newCommands().filter((words) => !['on', 'off'].includes(words))).toEqual([]);
});

test('the gaps between queued balls hold when the wall clock jumps either way', async () => {
  const { setOnline, bowl, clock, sheet, startBridge, kit } = await startBowling({
    control: false,
  });
  await setOnline(false);
  for (const jump of [HOUR_MS, -3 * HOUR_MS, -HOUR_MS]) {
    kit.machine(7).standing = [];
    await bowl(STRIKE);
    clock.jump(jump);
  }
  await startBridge();
  await setOnline(true);
  expect(await sheet()).toEqual(['X X X']);
});

test('a reset waits for a cycle, and one that was not heard live moves nothing', async () => {
  const wired = await startBowling();
  const { api, kit, game, roll, settle, until, pass, finishCycles, setOnline, newCommands } = wired;
  await roll(THREE);
  await settle();
  await api.send(d.ResetPinsDocument, { lane: 7 });
  await pass(1000);
  expect(newCommands()).toEqual(['cycle']);
  kit.endCycle();
  await until(kit.isCycling);
  await finishCycles();
  expect(newCommands()).toEqual(['rerack 1']);

  await setOnline(false);
  await pass(15_000);
  await api.send(d.ResetPinsDocument, { lane: 7 });
  await setOnline(true);
  await api.send(d.UndoDocument, { gameId: game.gameId });
  await api.send(d.SetOutOfOrderDocument, { lane: 7, reason: 'Belt' });
  await until(() => !kit.machine(7).isOn);
  expect(newCommands()).toEqual(['off']);
});

test('out of order cuts the power at once, and nothing then moves, even with the server away', async () => {
  const { api, kit, roll, bowl, settle, until, finishCycles, setOnline, newCommands } =
    await startBowling();
  await roll(STRIKE);
  await settle();
  await api.send(d.ResetPinsDocument, { lane: 7 });
  await api.send(d.SetOutOfOrderDocument, { lane: 7, reason: 'Someone is inside' });
  await until(() => !kit.machine(7).isOn);
  await finishCycles();
  await bowl(THREE);
  await setOnline(false);
  await bowl(STRIKE);
  expect(newCommands()).toEqual(['rerack 2', 'off']);
});

test('in practice it sets pins by itself', async () => {
  const { api, bowl, sheet, newCommands } = await startBowling();
  await api.send(d.SetPracticeDocument, { lane: 7, isPractice: true });
  for (const each of [THREE, { fells: [], beams: [1] }, STRIKE]) await bowl(each);
  expect([await sheet(), newCommands()]).toEqual([[''], ['cycle', 'rerack 1', 'rerack 2']]);
});

test('only power is sent again, until it is answered', async () => {
  const { api, kit, until, pass, settle, newCommands } = await startWired();
  kit.faults.ignoresPower = true;
  await api.send(d.OpenLaneDocument, { lane: 7 });
  await until(() => kit.commands.length === 2);
  kit.faults.ignoresPower = false;
  await pass(10_000);
  kit.status(0, 9);
  await settle();
  await pass(10_000);
  expect(newCommands()).toEqual(['off', 'on', 'on']);
});

test('each fault reaches the lane with its cause, and goes when it should', async () => {
  const { url, kit, clock, roll, picture, pass, until, logged, newCommands } = await startBowling();
  const updates = overSocket(url).subscribe(
    'subscription { laneUpdated(number: 7) { equipment { status fault } } }',
  );
  const becomes = (fault: RegExp | null) =>
    updates.until(({ equipment }) =>
      fault ? fault.test(equipment?.fault) : equipment?.status === 'ONLINE',
    );
  await becomes(null);
  kit.status(0, 4);
  await becomes(/relay/);
  kit.status(8, 10);
  await becomes(null);

  kit.breakBeam(7, 1);
  await pass(5000);
  await becomes(/no picture/);
  kit.health.uartConnected = false;
  await roll(THREE);
  await until(() => logged.some((line) => line.includes('cycle failed')));
  await pass(5000);
  await becomes(/^The gateway's serial link is down/);
  kit.health.uartConnected = true;
  await pass(10_000);
  await becomes(/command for cycle failed/);
  expect(newCommands()).toEqual(['cycle']);
  await picture();
  await until(kit.isCycling);
  kit.endCycle();
  await becomes(null);

  kit.health.stale = true;
  await pass(5000);
  await becomes(/stopped hearing/);
  kit.close();
  clock.advance(5000);
  expect((await becomes(/gateway is silent/)).equipment.status).toBe('FAULT');
});

test.each([
  [7, '{"standing_mask": 1024}', {}, 400],
  [7, '{"standing_mask": "3"}', {}, 400],
  [7, 'null', {}, 400],
  [7, ' '.repeat(20_000), {}, 413],
  [9, '{"standing_mask": 0}', {}, 404],
  [7, '{"standing_mask": 0}', { origin: 'https://example.com' }, 403],
])('a bad picture moves and scores nothing (%#)', async (lane, body, headers, status) => {
  const { state, pass, sheet, newCommands } = await startBowling();
  expect(await postPicture(state.camera, lane, body, headers)).toBe(status);
  await pass(1000);
  expect([await sheet(), newCommands()]).toEqual([[''], []]);
});

test('a command whose answer is lost may be running, and one that never ends is a fault', async () => {
  const { api, kit, roll, picture, pass, until, logged, sheet, newCommands } = await startBowling();
  kit.faults.hangsUp = true;
  await roll(THREE);
  await until(() => logged.some((line) => line.includes('cycle failed')));
  await pass(4000);
  await picture();
  await pass(16_000);
  expect([await sheet(), newCommands()]).toEqual([['(3)'], ['cycle']]);
  await eventually(async () =>
    expect((await laneAt(api, 7)).equipment.fault).toContain('cycles are done'),
  );
});

test('a second picture is a double although its trigger was taken for a bounce', async () => {
  const { kit, picture, pass, sheet } = await startBowling({ control: false });
  kit.machine(7).standing = [7, 10];
  kit.breakBeam(7, 1);
  await pass(600);
  await picture();
  await pass(250);
  kit.breakBeam(7, 1);
  await pass(2400);
  await picture();
  await pass(1000);
  expect(await sheet()).toEqual(['(8)']);
});

test('pictures that came out of order survive a clock that has gone back', async () => {
  const { api, kit, clock, open, setOnline, picture, pass, startBridge, sheet } = await startWired({
    lanes: [7, 8],
    control: false,
  });
  await open();
  for (const lane of [7, 8]) await startGame(api, lane);
  await setOnline(false);
  for (const lane of [8, 7]) await pass(1000).then(() => kit.breakBeam(lane, 1));
  for (const lane of [7, 8]) await picture(lane);
  clock.jump(-HOUR_MS);
  await startBridge();
  await setOnline(true);
  expect([await sheet(7), await sheet(8)]).toEqual([['-'], ['-']]);
});

test('a late answer to power on is not taken for the answer to power off', async () => {
  const { api, kit, until, settle, newCommands } = await startWired();
  kit.faults.ignoresPower = true;
  await api.send(d.OpenLaneDocument, { lane: 7 });
  await until(() => kit.commands.length === 2);
  await api.send(d.SetOutOfOrderDocument, { lane: 7, reason: 'Belt' });
  await until(() => kit.commands.length === 3);
  kit.status(7, 0);
  kit.status(0, 9);
  await settle();
  expect(newCommands().slice(0, 4)).toEqual(['off', 'on', 'off', 'off']);
});

test('a ball that the server refuses moves nothing', async () => {
  const { api, bowl, startBridge, newCommands } = await startBowling();
  await startBridge(
    (await api.send(d.IssueTokenDocument, { role: 'PINSETTER', label: 'B', lane: 9 })).token,
  );
  await bowl(STRIKE);
  expect(newCommands()).toEqual(['on']);
});
