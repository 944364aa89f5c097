import { BALLS, NAMES } from '../bench/workload';
import { blocksOf, readDoc } from '../docs/markdown';
import { runRecipe } from '../docs/recipes';
import { GetLaneDocument, StopGameDocument } from '../support/documents';
import { eventually } from '../support/inbox';
import { startProxy } from '../support/proxy';
import { rawSocket } from '../support/raw-socket';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import { describeInBrowser, see, tap } from './browser';

/** Runs `main` in a browser with `client` connected, through a proxy, to a game on lane 7. */
async function runOnLane(main: string, rateLimit = 0) {
  const { api, url } = await startTestService({ staffToken: STAFF_TOKEN, rateLimit });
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
      watchLane(client, 7, (game, turn) => {
        document.body.textContent = 'Score ' + game.bowlers[0].score;
        window.firstTurn ??= turn;
        window.turn = turn;
      });
      window.roll = (pins, turn = window.turn) => rollBall(client, 7, pins, turn);`);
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
    expect(await page.evaluate('roll(1, firstTurn).catch((error) => error.extensions.code)')).toBe(
      'TURN_CONFLICT',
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

  test("with Apollo's HttpLink, a ball that is lost or rate-limited is sent again, and a refusal is not", async () => {
    const { page, version } = await runOnLane(
      `import { ApolloClient, HttpLink, InMemoryCache } from '@apollo/client';
      import { rollBall } from './apollo.js';
      const link = new HttpLink({ headers: { authorization: 'Bearer ${STAFF_TOKEN}' } });
      const apollo = new ApolloClient({ link, cache: new InMemoryCache() });
      window.roll = (pins) => rollBall(apollo, 7, pins);`,
      3,
    );
    await page.route('**/graphql', (route) => route.abort(), { times: 1 });
    const limited = page.waitForResponse((response) => response.status() === 429);
    await page.evaluate('Promise.all([1, 1, 1, 1, 1, 1].map(roll))');
    await limited;
    expect(await version()).toBe(7);
    expect(await page.evaluate('roll(11).catch((error) => error.extensions.code)')).toBe(
      'INVALID_BALL',
    );
  });

  test('with urql, a query goes by GET, a lost ball is sent again, and a late answer changes nothing', async () => {
    const { game, page } = await runOnLane(`import { createUrql, openLane } from './urql.js';
      window.urql = createUrql(client, '/graphql', '${STAFF_TOKEN}');
      window.lane = openLane(urql, 7, (game) => (document.body.textContent = 'Score ' + game.bowlers[0].score));`);
    await see(page, 'Score 0');
    const asked = page.waitForRequest(/graphql/);
    const result = 'urql.query("{ lanes { number } }").then(({ data }) => data.lanes[0].number)';
    expect([await page.evaluate(result), (await asked).method()]).toEqual([7, 'GET']);

    await page.route('**/graphql', (route) => route.abort(), { times: 1 });
    await page.evaluate('lane.rollBall(1)');
    await page.route(
      '**/graphql',
      async (route) => {
        const response = await route.fetch();
        await game.roll(4);
        await see(page, 'Score 7');
        await route.fulfill({ response });
      },
      { times: 1 },
    );
    await page.evaluate('lane.rollBall(2)');
    expect(await page.textContent('body')).toBe('Score 7');
    expect(await page.evaluate('lane.rollBall(9).catch((error) => error.extensions.code)')).toBe(
      'INVALID_BALL',
    );
  });

  test('with Relay, the store follows the lane from game to game, and a late answer changes nothing', async () => {
    const { api, game, page } =
      await runOnLane(`import { createOperationDescriptor } from 'relay-runtime';
      import { createRelay, followLane, LANE, rollBall } from './relay.js';
      // A mutation's answer reaches Relay only once the test lets it.
      const relay = createRelay({
        subscribe: (payload, sink) => {
          const later = (name) => (value) => window.held.then(() => sink[name](value));
          const slow = { next: later('next'), error: later('error'), complete: later('complete') };
          return client.subscribe(payload, payload.query.startsWith('mutation') ? slow : sink);
        },
      });
      window.held = new Promise((resolve) => (window.release = resolve));
      const lane = createOperationDescriptor(LANE, { number: 7 });
      relay.retain(lane);
      relay.subscribe(relay.lookup(lane.fragment), ({ data }) => {
        const [{ name, score, scorecard }] = data.lane.game.bowlers;
        document.body.textContent = name + ': ' + scorecard.notation + ' = ' + score;
      });
      followLane(relay, 7);
      window.roll = (pins) => rollBall(relay, 7, pins);`);
    await see(page, '= 0');
    const rolling = page.evaluate('roll(3)');
    await see(page, 'First: 3 = 3');
    await game.roll(2);
    await see(page, 'First: 32 = 5');
    await page.evaluate('release()');
    await rolling;
    expect(await page.textContent('body')).toBe('First: 32 = 5');
    expect(await page.evaluate('roll(11).catch((error) => error.extensions.code)')).toBe(
      'INVALID_BALL',
    );

    await api.send(StopGameDocument, { gameId: game.gameId });
    await startGame(api, 7, ['Next']);
    await see(page, 'Next:');
  });
});

test("the phones' selection takes about the bytes that the guide says", async () => {
  const { api, url } = await startTestService();
  const { roll } = await startGame(api, 1, NAMES);
  const { socket, start, messages } = await rawSocket(url);
  start('1', blocksOf('docs/clients.md', 'graphql')[0]);
  await messages.next();
  let bytes = 0;
  socket.on('message', (data: Buffer) => (bytes += data.length));
  for (const { pins } of BALLS) await Promise.all([roll(pins), messages.next()]);
  const stated = /about (\d+) bytes a ball/.exec(readDoc('docs/clients.md'))![1];
  expect(Math.round(bytes / BALLS.length / 50) * 50).toBe(Number(stated));
});
