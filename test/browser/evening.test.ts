import { readFileSync, writeFileSync } from 'node:fs';
import { moveClock } from '../support/clock';
import * as d from '../support/documents';
import { scratchPath } from '../support/files';
import { eventually } from '../support/inbox';
import { sheetOn } from '../support/readings';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import {
  button,
  describeInBrowser,
  dialogOf,
  expectSound,
  expectTable,
  field,
  openPage,
  see,
  SMALL_PHONE,
  submit,
  tap,
} from './browser';

describeInBrowser("the desk's evening", () => {
  test('sells an hour and two games, hears a call, and counts the day', async () => {
    const { api, url } = await startTestService({
      staffToken: STAFF_TOKEN,
      lanes: 2,
      deskOpensLanes: true,
    });
    const { token } = await api.send(d.IssueTokenDocument, {
      role: 'SCORER',
      label: 'Tablet',
      lane: 1,
    });
    const before =
      '{ const { start } = OscillatorNode.prototype; OscillatorNode.prototype.start = function () { window.chimes = (window.chimes ?? 0) + 1; start.call(this); }; }';
    const desk = await openPage(`${url}/desk#token=${STAFF_TOKEN}`, SMALL_PHONE, { before });
    const [tablet, display] = [
      await openPage(`${url}/lanes/1/score#token=${token}`, SMALL_PHONE),
      await openPage(`${url}/lanes/1`),
    ];
    await Promise.all([see(tablet, 'ask at the desk'), see(desk, 'No backups are set up')]);
    await tap(desk, /^Lane 1/);
    await field(desk, 'Minutes (optional)').fill('60');
    await field(desk, 'Games (optional)').fill('2');
    await tap(dialogOf(desk), 'Open the lane, and show its link');
    for (const page of [desk, tablet, display]) await see(page, '1 h 0 min left · 2 games left');
    await tap(dialogOf(desk), 'Time and games');
    await field(dialogOf(desk), 'Minutes (optional)').fill('5');
    await submit(desk, 'Save');
    await tap(dialogOf(desk), 'Close');
    await (await startGame(api, 1)).finish();
    for (const page of [desk, tablet, display]) await see(page, /only 5 min left · 1 game left/i);
    const last = await startGame(api, 1);
    for (const page of [tablet, display]) await see(page, 'Last game');

    await tap(tablet, 'Call the desk', 'Ball return');
    await see(desk, 'Lane 1 calls: Ball return');
    await desk.waitForFunction('window.chimes === 1');
    for (const page of [desk, tablet, display]) await expectSound(page);
    await tap(desk, "Lane 1's call is answered");
    await button(tablet, 'Call the desk').waitFor();
    await last.finish();
    await see(tablet, 'For more, ask at the desk.');
    expect(await button(tablet, 'Bowl again').count()).toBe(0);
    const call = (await button(tablet, 'Call the desk').boundingBox())!;
    expect(call.y + call.height).toBeLessThan(640);

    await desk.getByLabel('Over a').selectOption('Month');
    await expectTable(desk, 'Use of each lane', [
      expect.stringMatching(/^1\|1\|\d\|2\|0\|0$/),
      expect.stringMatching(/^All\|1/),
    ]);
    const [download] = await Promise.all([
      desk.waitForEvent('download'),
      tap(desk, /^Download Lane use/),
    ]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(
      /^\ufeffLane,Visits,Minutes,Open,League,Tournament\r\n1,1,/,
    );
  });

  test('lets the counter open a lane once, start a game past its allowance, and clear only the party that it saw', async () => {
    const { api, url } = await startTestService({ staffToken: STAFF_TOKEN, lanes: 2 });
    const { token } = await api.send(d.IssueTokenDocument, { role: 'COUNTER', label: 'Counter' });
    const desk = await openPage(`${url}/desk#token=${token}`, SMALL_PHONE);
    const visit = async () => (await api.send('{ lane(number: 1) { visit { label } } }')).visit;
    await tap(desk, /^Lane 1/);
    await field(desk, 'Party, for the display (optional)').fill('Jones');
    await field(desk, 'Games (optional)').fill('1');
    await desk.locator('textarea').fill('x'.repeat(61));
    await tap(dialogOf(desk), 'Open the lane, and show its link');
    await dialogOf(desk).getByRole('alert').waitFor();
    expect(await visit()).toBeNull();
    await desk.locator('textarea').fill('Al');
    await tap(dialogOf(desk), 'Open the lane, and show its link');
    await field(desk, 'The link').waitFor();
    for (let ball = 0; ball < 12; ball++) await api.send(d.RollBallDocument, { lane: 1, pins: 10 });

    await dialogOf(desk).getByRole('link', { name: 'Scorer' }).click();
    await tap(desk, 'Bowl again');
    await submit(desk, 'Start the game');
    await tap(desk, 'Strike');
    await eventually(async () => expect(await sheetOn(api, 1)).toEqual(['X']));
    for (let ball = 1; ball < 12; ball++) await api.send(d.RollBallDocument, { lane: 1, pins: 10 });

    await desk.goto(`${url}/desk`);
    await tap(desk, /^Lane 1/, 'Clear the lane');
    await see(dialogOf(desk), 'Jones, here since');
    await api.send(d.OpenLaneDocument, { lane: 1, label: 'Brown' });
    await see(dialogOf(desk), 'Brown, here since');
    expect(await button(desk, 'Yes, clear it').count()).toBe(0);
    await tap(desk, 'Give it to a new party');
    await see(dialogOf(desk), 'This ends the visit of Brown');
    await expectSound(desk);
  });

  test("counts down by the server's clock, and shows a backup that has failed", async () => {
    const backups = scratchPath('backups');
    writeFileSync(backups, '');
    const { api, url } = await startTestService({ database: scratchPath(), backups });
    await api.send(d.OpenLaneDocument, { lane: 1, minutes: 60 });
    moveClock(20 * 60_000);
    const desk = await openPage(`${url}/desk`);
    await Promise.all([
      see(desk, 'lane 1 (40 min left)'),
      see(desk, /The backup failed: .* There is no backup yet/),
    ]);
  });
});
