import { GetLaneDocument, StopGameDocument } from '../../schema/documents';
import { describeInBrowser, see, tap } from '../browser/browser';
import { eventually } from '../support/inbox';
import { startProxy } from '../support/proxy';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import { runRecipe } from './recipes';

/** Runs `main` in a browser with `client` connected, through a proxy, to a game on lane 7. */
async function runOnLane(main: string) {
  const { api, url } = await startTestService({ staffToken: STAFF_TOKEN });
  const game = await startGame(api, 7, ['First']);
  const proxy = await startProxy(url);
  const page = await runRecipe(proxy.url, main, STAFF_TOKEN);
  const version = async () => (await api.send(GetLaneDocument, { number: 7 })).game!.version;
  return { api, game, proxy, page, version };
}

describeInBrowser("the docs' client recipes", () => {
  test('with graphql-ws, a ball counts once and the display recovers, though an answer is lost', async () => {
    const { proxy, page, version } =
      await runOnLane(`import { rollBall, watchLane } from './lane.js';
      watchLane(client, 7, (game) => (document.body.textContent = 'Score ' + game.bowlers[0].score));
      window.roll = (pins) => rollBall(client, 7, pins);`);
    await see(page, 'Score 0');
    for (const link of proxy.links) link.dropsAnswers = true;
    const rolling = page.evaluate('roll(3)');
    await eventually(async () => expect(await version()).toBe(2));
    proxy.cutAll();
    await rolling;
    await see(page, 'Score 3');
    expect(await version()).toBe(2);
    await expect(page.evaluate('roll(9).catch((error) => error.message)')).resolves.toBe(
      'Only 7 pins are standing, so 9 cannot fall.',
    );
  });

  test('with Apollo Client and React, a late answer changes nothing and old games leave the cache', async () => {
    const { api, game, page } =
      await runOnLane(`import { ApolloProvider } from '@apollo/client/react';
      import { createRoot } from 'react-dom/client';
      import { createApollo, rollBall } from './apollo.js';
      import { Lane } from './Lane.jsx';
      const apollo = createApollo(client);
      createRoot(document.body).render(<ApolloProvider client={apollo}><Lane number={7} /></ApolloProvider>);
      window.cachedGames = () => Object.keys(apollo.extract()).filter((key) => key.startsWith('Game:'));

      // A roll whose answer reaches the cache only when the test says so.
      window.rollSlowly = (pins) => {
        const released = new Promise((resolve) => (window.release = resolve));
        const slow = Object.create(apollo);
        slow.mutate = (options) => apollo.mutate(options).finally(() => released);
        window.slowRoll = rollBall(slow, 7, pins);
      };`);
    await tap(page, 'Strike');
    await see(page, 'First: 10');

    await page.evaluate('rollSlowly(3)');
    await see(page, 'First: 16');
    await game.roll(2);
    await see(page, 'First: 20');
    await page.evaluate('release(), slowRoll.then(() => new Promise(requestAnimationFrame))');
    expect(await page.getByRole('listitem').textContent()).toBe('First: 20');

    await api.send(StopGameDocument, { gameId: game.gameId });
    const next = await startGame(api, 7, ['Next']);
    await see(page, 'Next: 0');
    expect(await page.evaluate('cachedGames()')).toEqual([`Game:${next.gameId}`]);
  });
});
