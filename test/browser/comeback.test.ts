import type { Page } from 'playwright-core';
import { runRecipe, SHOW_SCORE } from '../docs/recipes';
import { describeWithPostgres, newPostgresDatabase } from '../support/databases';
import { Inbox } from '../support/inbox';
import { spawnServer } from '../support/processes';
import { startProxy } from '../support/proxy';
import { startGame } from '../support/service';
import { describeInBrowser, expectRow, openPage, see } from './browser';

/** Notes each wait that the page asks for, and each socket that it opens. */
async function watchRetries(page: Page) {
  const steps = new Inbox<number | 'socket'>();
  page.on('websocket', () => steps.put('socket'));
  await page.exposeFunction('noteWait', (milliseconds: number) => steps.put(milliseconds));
  await page.evaluate(`{
    const original = setTimeout;
    Math.random = () => 0;
    window.setTimeout = (action, milliseconds) => (noteWait(milliseconds), original(action, milliseconds));
  }`);
  return steps;
}

describeInBrowser('coming back', () => {
  describeWithPostgres('with the database away', () => {
    test('a display shows one steady banner, and it and the recipe wait longer each time', async () => {
      const database = await startProxy(await newPostgresDatabase());
      const { api, url } = await spawnServer(['--database', database.url]);
      const { roll } = await startGame(api, 7);
      const front = await startProxy(url);
      const display = await openPage(`${front.url}/lanes/7`);
      const recipe = await runRecipe(front.url, SHOW_SCORE);
      await Promise.all([see(display, 'Frame 1, ball 1'), see(recipe, 'Score 0')]);
      const retries = [await watchRetries(display), await watchRetries(recipe)];

      database.refuseNewLinks(true);
      database.cutAll();
      front.cutAll();
      await see(display, 'Connection lost');
      const banner = (await display.getByText('Connection lost').elementHandle())!;
      for (const steps of retries) {
        for (const wait of [250, 500, 1000, 2000]) await steps.until((step) => step === wait);
      }
      expect(await banner.evaluate((element) => element.isConnected)).toBe(true);

      database.refuseNewLinks(false);
      await roll(7);
      await Promise.all([expectRow(display, 0, '7', 7), see(recipe, 'Score 7')]);
      expect(await display.getByText('Connection lost').count()).toBe(0);
    });
  });

  test('a display and the recipe give up on an upgrade that is never answered', async () => {
    const { api, url } = await spawnServer(['--database', ':memory:']);
    await startGame(api, 7);
    const [toDisplay, toRecipe] = [await startProxy(url), await startProxy(url)];
    for (const proxy of [toDisplay, toRecipe]) proxy.stallNextUpgrade();
    const [display, recipe] = [
      await openPage(`${toDisplay.url}/lanes/7`),
      await runRecipe(toRecipe.url, SHOW_SCORE),
    ];
    await Promise.all([see(display, 'Frame 1, ball 1'), see(recipe, 'Score 0')]);
    for (const { links } of [toDisplay, toRecipe])
      expect(
        [...links].some((link) => link.opening.includes('websocket') && !link.dropsRequests),
      ).toBe(true);
  });
});
