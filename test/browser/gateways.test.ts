import { runRecipe, SHOW_SCORE } from '../docs/recipes';
import { eventually } from '../support/inbox';
import { startProxy } from '../support/proxy';
import { startGame, startTestService } from '../support/service';
import { describeInBrowser, expectRow, openPage, see } from './browser';

const SHOW = "(game) => (document.body.textContent = 'Score ' + game.bowlers[0].score)";
const QUERY = 'subscription { scoreUpdated(lane: 7) { game { bowlers { score } } } }';
const RECIPES = [
  SHOW_SCORE,
  `import { watchByEvents } from './events.js';
    watchByEvents('/graphql', '${QUERY}', ({ data }) => (${SHOW})(data.scoreUpdated.game));`,
  `import { connectByEvents } from './events.js';
    connectByEvents('/graphql').subscribe({ query: '${QUERY}' },
      { next: ({ data }) => (${SHOW})(data.scoreUpdated.game), error: console.error, complete() {} });`,
];
const CLOSE_1011 = Buffer.from([0x88, 2, 0x03, 0xf3]);

describeInBrowser('behind a proxy whose server fails', () => {
  test('pages and recipes come back from close 1011 and then a 502', async () => {
    const { api, url } = await startTestService();
    const { roll } = await startGame(api, 7);
    const proxies = await Promise.all([0, 1, 2, 3, 4].map(() => startProxy(url)));
    const [display, leagues] = [
      await openPage(`${proxies[3]!.url}/lanes/7`),
      await openPage(`${proxies[4]!.url}/leagues`),
    ];
    const recipes = await Promise.all(RECIPES.map((main, at) => runRecipe(proxies[at]!.url, main)));
    await Promise.all([
      see(display, 'Frame 1'),
      see(leagues, 'No leagues yet'),
      ...recipes.map((page) => see(page, 'Score 0')),
    ]);

    const turnedAway = proxies.map((proxy) => proxy.answerOnce('502 Bad Gateway'));
    for (const { opening, client } of proxies.flatMap(({ links }) => [...links])) {
      if (/^upgrade: websocket/im.test(opening)) client.end(CLOSE_1011);
      else client.destroy();
    }
    await Promise.all(turnedAway);
    await roll(7);
    await Promise.all([
      expectRow(display, 0, '7', 7),
      ...recipes.map((page) => see(page, 'Score 7')),
    ]);
    await leagues.getByText('Connection lost').waitFor({ state: 'detached' });
  });

  test('a display and a recipe that have tried all night still try every few seconds', async () => {
    const { api, url } = await startTestService();
    const { roll } = await startGame(api, 7);
    const proxy = await startProxy(url);
    const pages = [
      await openPage(`${proxy.url}/lanes/7`),
      await runRecipe(proxy.url, RECIPES[0]!),
      await runRecipe(proxy.url, RECIPES[2]!),
    ];
    await Promise.all(pages.map((page) => see(page, /Frame 1|Score 0/)));
    // Each wait is noted and cut short, so that the night passes quickly.
    for (const page of pages)
      await page.evaluate(`{ const original = (window.original = setTimeout); window.waits = [];
        window.setTimeout = (action, ms) => ms === 8000 ? 0 : (waits.push(ms), original(action, 10)); }`);
    proxy.refuseNewLinks(true);
    proxy.cutAll();
    for (const page of pages) {
      await eventually(
        async () => expect(await page.evaluate('waits.length')).toBeGreaterThan(20),
        40_000,
      );
      expect(
        await page.evaluate('(window.setTimeout = original), Math.max(...waits)'),
      ).toBeLessThanOrEqual(5000);
    }
    await roll(7);
    proxy.refuseNewLinks(false);
    await Promise.all(pages.map((page) => see(page, /Frame 1, ball 2|Score 7/)));
  });
});
