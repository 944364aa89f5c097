import * as d from '../support/documents';
import { eventually } from '../support/inbox';
import { startGame, startTestService } from '../support/service';
import {
  button,
  describeInBrowser,
  expectSound,
  field,
  openPage,
  PHONE,
  see,
  submit,
  tap,
} from './browser';

async function start(names: string[], options = PHONE, settings = {}) {
  const { api, url } = await startTestService(settings);
  const game = await startGame(api, 7, names);
  const phone = await openPage(`${url}/lanes/7/score`, options);
  await see(phone, 'Frame 1, ball 1');
  const bowlers = async () => (await api.send(d.GetLaneDocument, { number: 7 })).game!.bowlers;
  const expectStored = (...notations: string[]) =>
    eventually(async () =>
      expect((await bowlers()).map(({ scorecard }) => scorecard.notation)).toEqual(notations),
    );
  /** Taps one spot with a finger, three times a second by the page's own clock. */
  const drum = async (name: string | RegExp, times: number) => {
    const { x, y, width, height } = (await button(phone, name).boundingBox())!;
    for (let taps = 0; taps < times; taps++) {
      await phone.touchscreen.tap(x + width / 2, y + height / 2);
      await phone.waitForFunction((time) => Date.now() > time, Date.now() + 300);
    }
  };
  return { api, url, ...game, phone, bowlers, expectStored, drum };
}

describeInBrowser("the scorer's pad", () => {
  test('takes three strikes a second, but no strike for a spare that is tapped twice', async () => {
    const { phone, drum, expectStored } = await start(['A', 'B', 'C']);
    await drum('Strike', 3);
    await tap(phone, '7');
    await drum('Spare', 2);
    await tap(phone, 'Pins', 'Pin 7');
    await drum('Record 9 down', 2);
    await expectStored('X 7/', 'X 9', 'X');
  });

  test('and Undo stay where they are when a game ends, and when Undo reopens it', async () => {
    const { phone, finish, drum, expectStored } = await start(['A']);
    const places = () =>
      Promise.all(
        [phone.locator('.pad'), button(phone, /^Undo/)].map((each) => each.boundingBox()),
      );
    const before = await places();
    await finish();
    await see(phone, 'Game over');
    expect(await places()).toEqual(before);
    // The pad is held for a moment after another device's ball.
    await button(phone, /^Undo/).click({ trial: true });
    await drum(/^Undo/, 2);
    await see(phone, 'Frame 10, ball 2');
    await expectStored('X X X X X X X X X X');
    expect(await places()).toEqual(before);
  });

  test.each([
    [320, 568],
    [568, 320],
  ])(
    'is on a screen of %i by %i with whoever is up, in the mode last used',
    async (width, height) => {
      const { phone, roll } = await start([...'ABCDEF'], { ...PHONE, viewport: { width, height } });
      await roll(10, 10, 10, 10, 10, 7);
      await tap(phone, 'Pins');
      await phone.reload();
      await button(phone, 'Pin 10').waitFor();
      expect([
        await phone.locator('.turn h2').textContent(),
        await phone.locator('.strip').textContent(),
      ]).toEqual(['F', '7']);
      const deck = (await phone.locator('.deck').boundingBox())!;
      expect(deck.y + deck.height).toBeLessThanOrEqual(height);
      await expectSound(phone);
    },
  );

  test('changes no-tap in Edit, drops a bowler from Bowl again, and knows the last lane', async () => {
    const { api, url, gameId, phone, roll, bowlers, expectStored } = await start(
      ['A', 'B'],
      PHONE,
      { lanes: 8 },
    );
    await roll(9, 0);
    await tap(phone, 'Edit A');
    await field(phone, 'No-tap').selectOption('9 pins');
    await phone.getByLabel(/drop the second ball/).check();
    await submit(phone, 'Save');
    await expectStored('X', '');
    await api.send(d.StopGameDocument, { gameId });
    await tap(phone, 'Bowl again', 'Drop number 2', 'Start the game');
    await eventually(async () =>
      expect(await bowlers()).toMatchObject([{ name: 'A', strikeAt: 9 }]),
    );
    await phone.goto(`${url}/lanes/9/score`);
    await see(phone, 'There is no lane 9: the lanes end at 8.');
  });
});
