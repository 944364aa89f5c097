import * as d from '../support/documents';
import { eventually } from '../support/inbox';
import { laneAt, sheetOn } from '../support/readings';
import { moveClock } from '../support/clock';
import { startGame, startTestService } from '../support/service';
import {
  button,
  describeInBrowser,
  dialogOf,
  expectSound,
  field,
  openPage,
  see,
  SMALL_PHONE,
  submit,
  tap,
} from './browser';

describeInBrowser('a lane with a sensor', () => {
  test('scores by itself, asks about a doubt, and gives the pad back when it fails', async () => {
    const { api, url } = await startTestService({ speedUnit: 'kmh' });
    const beat = (fault?: string) => api.send(d.ReportEquipmentDocument, { lanes: [7], fault });
    const report = async (standing: number[], more = {}) => {
      moveClock(4000);
      await beat();
      await api.send(d.ReportDeckDocument, { lane: 7, standing, ...more });
    };
    await startGame(api, 7, ['Ann', 'Bob']);
    await beat();
    const [scorer, display] = [
      await openPage(`${url}/lanes/7/score`, SMALL_PHONE),
      await openPage(`${url}/lanes/7`),
    ];
    await see(scorer, 'This lane scores by itself');
    await report([7, 10], { speedKmh: 27.25 });
    for (const page of [scorer, display]) await see(page, '27.3 km/h');
    await report([5, 10]);
    await see(scorer, 'Is this right?');
    await display.locator('.doubt').waitFor();
    const { y, height } = (await button(scorer, 'Yes').boundingBox())!;
    expect(y + height).toBeLessThan(640);
    for (const page of [scorer, display]) await expectSound(page);
    await tap(scorer, 'Yes');
    await display.locator('.doubt').waitFor({ state: 'detached' });

    // The lane goes on while a frame is corrected.
    await tap(scorer, 'Correct');
    await report([]);
    await tap(dialogOf(scorer), 'Strike');
    await submit(scorer, 'Save');
    await eventually(async () => expect(await sheetOn(api, 7)).toEqual(['X', 'X']));
    await tap(scorer, 'Reset pins');
    await see(scorer, 'Ten pins are coming');
    expect((await laneAt(api, 7)).pinResets).toBe(1);

    await tap(scorer, 'Show the pad');
    moveClock(5000);
    await api.send(d.RollBallDocument, { lane: 7, pins: 10 });
    await report([4, 6], { msAgo: 5000 });
    await scorer.getByText('1 ball seen, but not scored').click();
    await see(scorer, '4-6 standing');
    await tap(scorer, 'Hide the pad');
    await beat('The camera is dark.');
    for (const page of [scorer, display]) await see(page, 'The camera is dark.');
    await button(scorer, 'Strike').waitFor();
    moveClock(30_000);
    for (const page of [scorer, display]) await see(page, 'sensor has gone silent');
    for (const page of [scorer, display]) await expectSound(page);
  });

  test('is set out of order at the desk, which shows how each lane is', async () => {
    const { api, url } = await startTestService({ lanes: 4 });
    await api.send(d.ReportEquipmentDocument, { lanes: [1, 2] });
    await api.send(d.ReportEquipmentDocument, { lanes: [3], fault: 'Relay' });
    const [desk, display] = [
      await openPage(`${url}/desk`, SMALL_PHONE),
      await openPage(`${url}/lanes/1`),
    ];
    await see(button(desk, /^Lane 3/), 'Equipment fault: Relay');
    await tap(desk, /^Lane 1 .*Sensor online/);
    await tap(dialogOf(desk), 'Out of order');
    await see(desk, 'This does not make the machine safe. Lock it out.');
    await field(desk, 'Reason, for the display').fill('<b>Belt</b>');
    await expectSound(desk);
    await submit(desk, 'Set it out of order');
    await see(display, 'Out of order: <b>Belt</b>');
    await tap(dialogOf(desk), 'Back in service');
    await submit(desk, 'Put it back in service');
    await see(display, 'Ready when you are');
  });
});
