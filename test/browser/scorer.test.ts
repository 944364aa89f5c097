import { GetLaneDocument, IssueTokenDocument } from '../support/documents';
import { scratchPath } from '../support/files';
import { eventually } from '../support/inbox';
import { spawnServer } from '../support/processes';
import { startProxy } from '../support/proxy';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import {
  button,
  describeInBrowser,
  expectRow,
  field,
  openPage,
  PHONE,
  see,
  seriousViolations,
  submit,
  tap,
} from './browser';

const gameOn = async (api, number = 7) => (await api.send(GetLaneDocument, { number })).game;

describeInBrowser('the scorer', () => {
  test('bowls a whole game onto the display, through a restart of the server', async () => {
    const database = scratchPath();
    const server = await spawnServer(['--database', database]);
    const [display, phone] = [
      await openPage(`${server.url}/lanes/7`),
      await openPage(`${server.url}/lanes/7/score`, PHONE),
    ];
    await see(display, 'Ready when you are');

    await field(phone, 'Bowler 1').fill('Lefty');
    await phone.getByLabel('Rules').selectOption('No spare bonus');
    await tap(phone, 'Start the game', '5', '2', '8');
    await see(phone, 'Frame 2, ball 2');
    expect(await phone.locator('.pad button:enabled:not(.mode)').allTextContents()).toEqual([
      '1',
      '2',
      '0',
      'Spare',
    ]);
    await tap(phone, '1', '6', 'Spare', 'Strike');
    await expectRow(display, 0, '52 81 6/ X', 36);

    await server.kill('SIGKILL');
    for (const page of [display, phone]) await see(page, 'Connection lost');
    await tap(phone, 'Foul');
    await see(phone, "1 ball waiting to be sent: Lefty's foul.");
    await spawnServer(['--database', database, '--port', server.port]);
    await expectRow(display, 0, '52 81 6/ X F', 36);
    await display.getByText('Connection lost').waitFor({ state: 'detached' });

    await tap(phone, '5', '2', '6', 'Pins', 'Pin 7', 'Pin 10', 'Record 8 down');
    await display.locator('.split').waitFor();
    await display.getByRole('img', { name: 'Pins standing: 7, 10' }).waitFor();
    expect(await phone.locator('.pin-row button:enabled').allTextContents()).toEqual(['7', '10']);
    await tap(phone, 'Pin 7', 'Record 1 down', 'Count', '5', '3', '6', '1', 'Strike', '2', '6');
    await expectRow(display, 0, '52 81 6/ X F5 26 81 53 61 X26', 96);
    await see(display, 'Game over');

    await tap(phone, 'Bowl again', 'Start the game');
    await expectRow(display, 0, '', 0);
    await see(display, 'No spare bonus');
  }, 90_000);

  test('mends mistakes and manages people', async () => {
    const { api, url } = await startTestService();
    await (await startGame(api, 7, ['A', 'B'])).roll(10, 7, 2, 3);
    const [display, phone] = [
      await openPage(`${url}/lanes/7`),
      await openPage(`${url}/lanes/7/score`, PHONE),
    ];
    const dialog = phone.getByRole('dialog');

    await tap(phone, /Correct frame 1 for A/);
    expect(await button(dialog, 'Empty the frame').count()).toBe(0);
    await tap(dialog, '9');
    expect(await button(dialog, 'Save').isDisabled()).toBe(true);
    expect(await seriousViolations(phone)).toEqual([]);
    await tap(dialog, '0', 'Save');
    await expectRow(display, 0, '9– 3', 12);
    await tap(phone, "Undo: A's frame 1 corrected from X to 9-.");
    await expectRow(display, 0, 'X 3', 16);

    await tap(phone, 'Add a bowler');
    await tap(dialog, 'Add');
    await see(dialog, "A bowler's name cannot be blank.");
    await field(dialog, 'Name').fill('C');
    await submit(phone, 'Add');
    await tap(phone, 'Edit B');
    await field(dialog, 'Name').fill('Bee');
    await dialog.getByLabel('Handicap').fill('20');
    await submit(phone, 'Save');
    await tap(phone, 'Edit A');
    await field(dialog, 'Name').fill('Ay');
    await submit(phone, 'Skip');
    await tap(phone, 'Stop the game', 'Yes, stop it');
    await see(display, 'Game stopped');
    expect((await gameOn(api)).bowlers).toMatchObject([
      { name: 'Ay', status: 'SKIPPED' },
      { name: 'Bee', handicap: 20 },
      { name: 'C' },
    ]);
  });

  test('scores once for a double tap, though the first is answered before the second', async () => {
    const { api, url } = await startTestService();
    await startGame(api, 7);
    const phone = await openPage(`${url}/lanes/7/score`, PHONE);
    await button(phone, '3').evaluate(async (three: HTMLElement) => {
      three.click();
      three.click();
      await new Promise((resolve) =>
        new MutationObserver(resolve).observe(document.querySelector('.turn')!, {
          subtree: true,
          characterData: true,
        }),
      );
      three.click();
    });
    await tap(phone, '1');
    await see(phone, 'A knocked down 1 in frame 1.');
    expect((await gameOn(api)).bowlers[0].scorecard.notation).toBe('31');
  });

  test('a double tap does nothing to what the first tap uncovers', async () => {
    const { api, url } = await startTestService();
    await (await startGame(api, 7)).roll(7, 2);
    const phone = await openPage(`${url}/lanes/7/score`, PHONE);
    const dialog = phone.getByRole('dialog');
    await button(phone, /Correct frame 1 for/).dblclick({ delay: 40 });
    await button(dialog, '4').dblclick({ delay: 40 });
    expect(await dialog.locator('.draft .marks').allTextContents()).toEqual(['72', '4']);
    await tap(dialog, '5');
    await button(dialog, 'Cancel').dblclick({ delay: 40 });
    await tap(phone, '1');
    await see(phone, 'A knocked down 1 in frame 2.');
    expect((await gameOn(api)).bowlers[0].scorecard.notation).toBe('72 1');
  });

  test('scores once when the connection drops between a ball and its answer', async () => {
    const { api, url } = await startTestService();
    await startGame(api, 7);
    const proxy = await startProxy(url);
    const phone = await openPage(`${proxy.url}/lanes/7/score`, PHONE);
    await see(phone, 'Frame 1, ball 1');
    for (const link of proxy.links) link.dropsAnswers = true;
    await tap(phone, '3');
    await eventually(async () => expect((await gameOn(api)).version).toBe(2));
    proxy.cutAll();
    await tap(phone, '1');
    await see(phone, 'A knocked down 1 in frame 1.');
    expect([
      (await gameOn(api)).bowlers[0].scorecard.notation,
      await phone.getByRole('alert').count(),
    ]).toEqual(['31', 0]);
  });

  test('works by keyboard alone', async () => {
    const { api, url } = await startTestService();
    const phone = await openPage(`${url}/lanes/7/score`, PHONE);
    const focused = () =>
      phone.evaluate(
        () =>
          document.activeElement?.getAttribute('aria-label') ??
          document.activeElement?.closest('label, button')?.textContent,
      );
    const tabTo = async (name: string) => {
      for (let presses = 0; presses < 60 && (await focused()) !== name; presses++)
        await phone.keyboard.press('Tab');
      await phone.locator(':focus:not([aria-disabled=true])').waitFor();
      expect(await focused()).toBe(name);
    };
    await see(phone, 'Bowler 1');
    await tabTo('Bowler 1');
    await phone.keyboard.type('Keys\n');
    expect([await focused(), await gameOn(api)]).toEqual(['Bowler 2', null]);
    await tabTo('Start the game');
    await phone.keyboard.press('Enter');
    await see(phone, 'Frame 1, ball 1');
    for (const name of ['7', 'Spare', 'Edit Keys']) {
      await tabTo(name);
      await phone.keyboard.press('Enter');
    }
    await phone.getByRole('dialog').waitFor();
    await see(phone, 'Keys made a spare');
    await phone.keyboard.press('Escape');
    await eventually(async () => expect(await focused()).toBe('Edit Keys'));
    expect((await gameOn(api)).bowlers).toMatchObject([
      { name: 'Keys', scorecard: { notation: '7/' } },
    ]);
  });

  test('takes a token from its link, or asks for one and keeps what was typed', async () => {
    const { api, url } = await startTestService({ staffToken: STAFF_TOKEN });
    const { token } = await api.send(IssueTokenDocument, {
      role: 'SCORER',
      label: 'phone',
      lane: 7,
    });
    const asked = await openPage(`${url}/lanes/7/score`, PHONE);
    await field(asked, 'Bowler 1').fill('Kept');
    await tap(asked, 'Start the game');
    await asked.getByLabel('Token', { exact: true }).fill(token);
    await asked.keyboard.press('Enter');
    await see(asked, 'Token: phone (scorer)');
    await tap(asked, 'Start the game');
    await see(asked, 'Frame 1, ball 1');

    const linked = await openPage(`${url}/lanes/7/score#token=${token}`, PHONE);
    const viewer = await api.send(IssueTokenDocument, { role: 'VIEWER', label: 'tv' });
    expect(linked.url()).toBe(`${url}/lanes/7/score`);
    await linked.goto(`${url}/lanes/7#token=${viewer.token}`);
    await linked.goto(`${url}/lanes/7/score`);
    await tap(linked, 'Strike');
    await see(asked, 'Kept bowled a strike');
  });
});
