import { BALLS, NAMES } from '../bench/workload';
import { blocksOf, readDoc } from '../docs/markdown';
import { runRecipe, runRecipeAgain } from '../docs/recipes';
import { GetLaneDocument } from '../support/documents';
import { eventually } from '../support/inbox';
import { startProxy } from '../support/proxy';
import { rawSocket } from '../support/raw-socket';
import { sheetOn } from '../support/readings';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import { describeInBrowser, see, tap } from './browser';

/** Runs `main` in a browser with `client` connected, through a proxy, to a game on lane 7. */
async function runOnLane(main: string) {
  const { api, url } = await startTestService({ staffToken: STAFF_TOKEN });
  const game = await startGame(api, 7, ['First']);
  const proxy = await startProxy(url);
  const page = await runRecipe(proxy.url, main, STAFF_TOKEN);
  const version = async () => (await api.send(GetLaneDocument, { number: 7 })).game!.version;
  return { api, game, proxy, page, version };
}

const WATCH = 'subscription mainWatchSubscription { scoreUpdated(lane: 7) { game { id score } } }';
const ROLL =
  'mutation mainRollMutation($pins: Int!, $key: String) { rollBall(lane: 7, pins: $pins, idempotencyKey: $key) { isSnapshot } }';
const SHOW =
  "const show = (data) => (document.body.textContent = 'Score ' + data.scoreUpdated.game.score);";

const LIBRARIES = {
  'Apollo Client': `import { gql } from '@apollo/client';
    import { createApollo } from './apollo.js';
    const apollo = createApollo(client);
    apollo.subscribe({ query: gql('${WATCH}') }).subscribe(({ data }) => show(data));
    window.roll = (pins) => apollo.mutate({ mutation: gql('${ROLL}'), variables: { pins } }).then(() => 'rolled', (error) => error.code);`,
  urql: `import { createUrql } from './urql.js';
    const urql = createUrql(client, options.url);
    urql.subscription('${WATCH}').subscribe(({ data }) => show(data));
    window.roll = (pins) => urql.mutation('${ROLL}', { pins }).then(({ error }) => error?.networkError.code ?? 'rolled');`,
  Relay: `import { commitMutation, requestSubscription } from 'relay-runtime';
    import { createRelay } from './relay.js';
    const relay = createRelay(client);
    requestSubscription(relay, { subscription: graphql\`${WATCH}\`, variables: {}, onNext: show });
    window.roll = (pins) => new Promise((resolve) => commitMutation(relay, { mutation: graphql\`${ROLL}\`,
      variables: { pins }, onCompleted: () => resolve('rolled'), onError: (error) => resolve(error.code) }));`,
};

describeInBrowser("the docs' client recipes", () => {
  test('the small app, in 30 lines, scores offline and through a restart, and each ball counts once', async () => {
    expect(blocksOf('docs/clients.md', 'js')[0]!.split('\n').length).toBeLessThanOrEqual(30);
    const main = "import { showLane } from './app.js'; showLane({ ...options, lane: 7 });";
    const { api, proxy, page, version } = await runOnLane(main);
    await tap(page, '7');
    await eventually(async () => expect(await version()).toBe(2));
    await page.getByText('waiting').waitFor({ state: 'detached' });
    proxy.refuse(/^upgrade: websocket/im);
    proxy.cutAll();
    await tap(page, '3');
    await see(page, '1 waiting');
    await runRecipeAgain(page);
    await tap(page, '4');
    await Promise.all([see(page, '2 waiting'), see(page, 'First: 18')]);
    proxy.refuse(undefined);
    await page.getByText('waiting').waitFor({ state: 'detached' });
    expect(await sheetOn(api, 7)).toEqual(['7/ 4']);
  });

  test.each(Object.entries(LIBRARIES))(
    'with %s, a ball counts once though its answer is lost, and a refusal has its code',
    async (_name, main) => {
      const { proxy, page, version } = await runOnLane(`${SHOW}\n${main}`);
      await see(page, 'Score 0');
      for (const link of proxy.links) link.dropsAnswers = true;
      const rolling = page.evaluate('roll(3)');
      await eventually(async () => expect(await version()).toBe(2));
      proxy.cutAll();
      expect(await rolling).toBe('rolled');
      await see(page, 'Score 3');
      expect([await page.evaluate('roll(9)'), await version()]).toEqual(['INVALID_BALL', 2]);
    },
  );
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
