import { once } from 'node:events';
import { overSocket } from '../support/clients';
import { GetLanesDocument, WatchScoresDocument } from '../support/documents';
import { range } from '../support/inbox';
import { metric, subscribersAre } from '../support/metrics';
import { rawSocket } from '../support/raw-socket';
import { startGame, startTestService } from '../support/service';

const SIXTEEN = [...'ABCDEFGHIJKLMNOP'];
const VERSIONS =
  'subscription ($lane: Int, $gameId: ID) { scoreUpdated(lane: $lane, gameId: $gameId) { game { version } } }';

test('one update is executed once for many identical subscribers', async () => {
  const { api, url } = await startTestService();
  const { roll } = await startGame(api, 1);
  const inboxes = range(1, 30).map(() => overSocket(url).watch({ lane: 1 }));
  await Promise.all(inboxes.map((inbox) => inbox.next()));
  const answer = await roll(7);
  for (const inbox of inboxes) expect(await inbox.next()).toEqual(answer);
  expect(await metric(url, 'update_executions_total')).toBe(2);
});

test('selections, aliases, operations and variables never mix', async () => {
  const { api, url } = await startTestService();
  const { roll } = await startGame(api, 1);
  const socket = overSocket(url);
  const twoOperations = `subscription A { scoreUpdated(lane: 1) { game { version } } }
    subscription B { scoreUpdated(lane: 1) { game { score } } }`;
  const optional =
    'subscription ($on: Boolean!) { scoreUpdated(lane: 1) { game { version score @include(if: $on) } } }';
  const inboxes = [
    socket.subscribe(twoOperations, {}, 'A'),
    socket.subscribe(twoOperations, {}, 'B'),
    socket.subscribe('subscription { scoreUpdated(lane: 1) { game { version: score } } }'),
    socket.subscribe(optional, { on: true }),
    socket.subscribe(optional, { on: false }),
  ];
  await Promise.all(inboxes.map((inbox) => inbox.next()));
  await roll(7);
  const games = await Promise.all(inboxes.map(async (inbox) => (await inbox.next()).game));
  expect(games).toEqual([
    { version: 2 },
    { score: 7 },
    { version: 7 },
    { version: 2, score: 7 },
    { version: 2 },
  ]);
});

test("any text can be an operation's id", async () => {
  const { api, url } = await startTestService();
  await startGame(api, 1, ['Zoë "🎳"']);
  const { start, messages } = await rawSocket(url);
  const id = '"},\\ é\ud800';
  start(id, WatchScoresDocument, { lane: 1 });
  expect(await messages.next()).toMatchObject({
    id,
    payload: { data: { scoreUpdated: { game: { bowlers: [{ name: 'Zoë "🎳"' }] } } } },
  });
});

test('subscribers joining in mid-play see no gap and no repeat', async () => {
  const { api, url } = await startTestService();
  const { gameId, roll } = await startGame(api, 1, SIXTEEN);
  const socket = overSocket(url);
  const inboxes: ReturnType<typeof socket.subscribe>[] = [];
  for (const round of range(1, 40)) {
    const rolling = Promise.all([roll(1), roll(1)]);
    inboxes.push(socket.subscribe(VERSIONS, [{ lane: 1 }, { gameId }, {}][round % 3]));
    await rolling;
  }
  for (const inbox of inboxes) {
    await inbox.until(({ game }) => game.version === 81);
    const versions = inbox.all.map(({ game }) => game.version);
    expect(versions).toEqual(range(versions[0], 81));
  }
  expect(new Set(inboxes.map(({ all }) => all.length)).size).toBeGreaterThan(20);
});

test.each([
  ['subscription { scoreUpdated(', 'GRAPHQL_PARSE_FAILED'],
  ['subscription { scoreUpdated { nothing } }', 'GRAPHQL_VALIDATION_FAILED'],
  ['subscription { scoreUpdated(gameId: "none") { isSnapshot } }', 'NOT_FOUND'],
  ['subscription { scoreUpdated(lane: 0) { isSnapshot } }', 'BAD_USER_INPUT'],
  ['subscription { scoreUpdated(gameId: "g", lane: 1) { isSnapshot } }', 'BAD_USER_INPUT'],
  ['subscription ($n: Int!) { scoreUpdated(lane: $n) { isSnapshot } }', 'BAD_USER_INPUT'],
  ['subscription { scoreUpdated @skip(if: true) { isSnapshot } }', 'GRAPHQL_VALIDATION_FAILED'],
  ['query A { __typename } query B { __typename }', 'OPERATION_RESOLUTION_FAILURE'],
])('%s fails alone, with %s', async (query, code) => {
  const { api, url } = await startTestService();
  const { roll } = await startGame(api, 1);
  const socket = overSocket(url);
  const bystander = socket.watch({ lane: 1 });
  await bystander.next();
  expect(await socket.refusal(query)).toMatchObject({ code });
  await roll(7);
  expect((await bystander.next()).game.score).toBe(7);
  expect([socket.closes.all, await metric(url, 'subscribers')]).toEqual([[], 1]);
});

describe('a reader that has paused', () => {
  /** 20 subscriptions to 16 sheets soon fill what the kernel will hold for a socket. */
  async function pauseDuringPlay(socketPatienceMs: number) {
    const { api, url, app } = await startTestService({ socketPatienceMs });
    const { gameId } = await startGame(api, 1, SIXTEEN);
    const paused = await rawSocket(url, { perMessageDeflate: false });
    for (const id of range(1, 20)) paused.start(String(id), WatchScoresDocument, { lane: 1 });
    await paused.messages.until(() => paused.messages.all.length > 20);
    paused.socket.pause();

    const healthy = overSocket(url).subscribe(VERSIONS, { lane: 1 });
    await healthy.next();
    for (const version of range(2, 300)) {
      await app.games.change({ role: 'OPEN' }, { kind: 'rollBall', gameId, pins: 1 });
      expect((await healthy.next()).game.version).toBe(version);
    }
    return { url, paused };
  }

  test('delays nobody, is owed a bounded amount, and ends on the newest state', async () => {
    const { url, paused } = await pauseDuringPlay(30_000);
    paused.socket.resume();
    const updatesOf = (id: number) =>
      paused.messages.all
        .filter((message) => message.id === String(id))
        .map(({ payload }) => payload.data.scoreUpdated);
    await paused.messages.until(() =>
      range(1, 20).every((id) => updatesOf(id).at(-1).game.version === 300),
    );

    for (const updates of range(1, 20).map(updatesOf)) {
      const steps = updates
        .slice(1)
        .map(({ game }, index) => game.version - updates[index].game.version);
      expect(Math.min(...steps)).toBe(1);
      expect(updates.slice(1).map(({ isSnapshot }) => isSnapshot)).toEqual(
        steps.map((step) => step > 1),
      );
      // The few that arrive are those that the kernel had taken, and the one that waited.
      expect(updates.at(-1).isSnapshot).toBe(true);
      expect(updates.length).toBeLessThan(100);
    }
    const skipped = await metric(url, 'skipped_updates_total');
    expect(skipped + paused.messages.all.length - 1).toBe(20 * 300);
  });

  test('is dropped in the end', async () => {
    await subscribersAre((await pauseDuringPlay(1000)).url, 1);
  });
});

test('a client that answers no ping is dropped, and one that does is kept', async () => {
  const { url } = await startTestService({ socketPatienceMs: 400 });
  const [alive, dead] = [await rawSocket(url), await rawSocket(url, { autoPong: false })];
  for (const { start } of [alive, dead]) start('1', VERSIONS, { lane: 1 });
  expect(await dead.closed).toBe(1006);
  await once(alive.socket, 'ping');
  await subscribersAre(url, 1);
});

test('subscriptions ended before they have started leave nothing behind', async () => {
  const { api, url } = await startTestService();
  await startGame(api, 1);
  const { start, send, messages } = await rawSocket(url);
  for (const id of range(1, 100).map(String)) {
    start(id, VERSIONS, { lane: 1 });
    send({ id, type: 'complete' });
  }
  start('last', GetLanesDocument);
  await messages.until(({ id }) => id === 'last');
  await subscribersAre(url, 0);
});
