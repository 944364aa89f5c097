import type { Page } from 'playwright-core';
import * as d from '../support/documents';
import { eventually } from '../support/inbox';
import {
  button,
  describeInBrowser,
  dialogOf,
  field,
  openPage,
  PHONE,
  see,
  submit,
  tap,
} from './browser';
import { startPhone } from './phone';

/** As a finger does, which does not wait for a key to be ready. */
async function touch(page: Page, name: string | RegExp) {
  const { x, y, width, height } = (await button(page, name).first().boundingBox())!;
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** Stops the page's clock, so that a slow machine cannot outlast the second for which a pad is held. */
const freeze = (page: Page) =>
  page.evaluate('{ const now = performance.now(); performance.now = () => now; }');
const thaw = (page: Page) => page.evaluate('delete performance.now');

describeInBrowser('two people who see one ball', () => {
  test('enter it once, and take it back once', async () => {
    const { phone, proxy, expectStored } = await startPhone(['Ann', 'Bo'], 3, 4);
    const other = await openPage(`${proxy.url}/lanes/7/score`, PHONE);
    await see(other, 'Ann knocked down 4');
    await freeze(other);
    await tap(phone, 'Strike');
    await see(other, 'Bo bowled a strike');
    await touch(other, 'Strike');
    await see(
      other,
      'Another device was first: Bo bowled a strike in frame 1. Your taps did not count.',
    );

    await tap(phone, /^Undo/);
    await see(other, 'Undone: Bo bowled a strike');
    await touch(other, /^Undo/);
    await thaw(other);
    await tap(other, '5');
    await expectStored('34', '5');
  });

  test('do not make a ball of half a selection', async () => {
    const { phone, roll, expectStored } = await startPhone();
    await tap(phone, 'Pins', 'Pin 7');
    await roll(10);
    await see(phone, 'Another device was first: Ann bowled a strike');
    // The pad is ready again by then, but the finger is still on the last ball.
    await tap(phone, 'Pin 10');
    expect(await button(phone, 'Tap those standing').isDisabled()).toBe(true);
    await tap(phone, 'Pin 4', 'Record 9 down');
    await expectStored('X', '9');
  });

  test('nor of the rest of a long selection, however long it takes to tap', async () => {
    const { phone, roll, expectStored } = await startPhone();
    await tap(phone, 'Pins', 'Pin 4');
    await freeze(phone);
    await roll(10);
    await see(phone, 'Another device was first');
    for (const pin of [6, 7, 10, 2, 3]) {
      await phone.evaluate('{ const now = performance.now() + 600; performance.now = () => now; }');
      await touch(phone, `Pin ${pin}`);
    }
    expect(await button(phone, 'Tap those standing').count()).toBe(1);
    await see(phone, 'Your taps did not count');
    await expectStored('X', '');
  });

  test("leave one phone's quick taps alone, however slow its link", async () => {
    const { phone, proxy, expectStored } = await startPhone(['Ann', 'Bo'], 3, 4, 5);
    const catchUp = proxy.lag();
    await tap(phone, '2', /^Undo/, /^Undo/, /^Undo/);
    await see(phone, '4 changes waiting');
    catchUp();
    await expectStored('3', '');
    await see(phone, 'Frame 1, ball 2');
    await touch(phone, '6');
    await expectStored('36', '');
  });
});

describeInBrowser('the scorer asks', () => {
  test('before a ball ends practice, which it shows at the pad', async () => {
    const { api, phone, expectStored } = await startPhone();
    await api.send(d.SetPracticeDocument, { lane: 7, isPractice: true });
    await see(phone.locator('.turn'), 'Practice');
    await tap(phone, '7');
    await submit(phone, 'Go on practising');
    await tap(phone, '8');
    await submit(phone, 'End practice, and count it');
    await tap(phone, '1');
    await expectStored('81', '');
    expect((await api.send(d.GetPartyDocument, { lane: 7 })).isPractice).toBe(false);
  });

  test('before no-tap drops a second ball', async () => {
    const { phone, expectStored } = await startPhone(['Ann'], 9, 1, 3);
    await tap(phone, 'Edit Ann');
    await field(phone, 'No-tap').selectOption('9');
    await tap(dialogOf(phone), 'Save');
    await expectStored('9/ 3');
    await phone.getByLabel(/drop the second ball of frame 1.*from 16 to 16/).check();
    await submit(phone, 'Save');
    await expectStored('X 3');
  });
});

describeInBrowser("a party's second game", () => {
  test('opens at the pad, and keeps its series through a rename, without the desk', async () => {
    const { api, phone, proxy, gameId, finish, stored } = await startPhone(['Ann']);
    await finish(9);
    await tap(phone, 'Bowl again');
    await submit(phone, 'Start the game');
    await see(phone, 'Series, with game 2: Ann 90');
    await eventually(async () => expect(await phone.evaluate('scrollY')).toBe(0));
    const { id, bowlers } = await stored();
    await api.send(d.UpdateBowlerDocument, { gameId: id, bowlerId: bowlers[0]!.id, name: 'Annie' });
    await api.send(d.RollBallDocument, { lane: 7, pins: 5 });
    await see(phone, 'Annie 95');
    await see(await openPage(`${proxy.url}/lanes/7`), '95');
    await phone.getByRole('link', { name: 'Game 1' }).click();
    await phone.waitForURL(`**/games/${gameId}`);
  });
});
