import { overSocket, post } from '../support/clients';
import { aliases } from '../support/greedy';
import { range } from '../support/inbox';
import { subscribersAre } from '../support/metrics';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

const WATCH = 'subscription { scoreUpdated(lane: 1) { game { version } } }';

test('one caller has a cap on sockets, which frees up, and which other callers do not share', async () => {
  const { url } = await startTestService({ socketLimit: 2, staffToken: STAFF_TOKEN });
  const [first, second] = [overSocket(url), overSocket(url)];
  for (const socket of [first, second]) await socket.send('{ __typename }');
  expect(await overSocket(url).closes.next()).toBe(1013);
  expect(await overSocket(url, STAFF_TOKEN).send('{ __typename }')).toBe('Query');
  await first.client.dispose();
  await first.closes.next();
  await second.send('{ __typename }');
  expect(await overSocket(url).send('{ __typename }')).toBe('Query');
});

test('one caller has a cap on subscriptions, across its sockets', async () => {
  const { api, url } = await startTestService({ subscriptionLimit: 2 });
  await startGame(api, 1);
  for (const socket of [overSocket(url), overSocket(url)]) await socket.subscribe(WATCH).next();
  expect(await overSocket(url).refusal(WATCH)).toEqual({
    code: 'LIMIT_EXCEEDED',
    message: 'One caller can have at most 2 subscriptions at once.',
  });
});

test.each([
  ['{ lanes { id number } }', false],
  ['{ lanes { ... on Lane { ...Shown } } } fragment Shown on Lane { game { id } }', true],
])('%s loads games: %s', async (query, loads) => {
  const { api, app } = await startTestService();
  await startGame(api, 1);
  const lanes = jest.spyOn(app.lanes, 'inUse');
  expect(await api.send(query)).toHaveLength(1);
  expect(lanes).toHaveBeenCalledTimes(Number(loads));
});

test('what one caller holds in memory has a cap, which frees up', async () => {
  const { api, url } = await startTestService();
  await startGame(api, 1);
  const socket = overSocket(url);
  const unused = { padding: 'x'.repeat(90_000) };
  const held = Array.from({ length: 14 }, () => socket.subscribe(WATCH, unused));
  for (const inbox of held) await inbox.next();
  expect(await socket.refusal(WATCH, unused)).toMatchObject({ code: 'LIMIT_EXCEEDED' });
  await socket.client.dispose();
  await subscribersAre(url, 0);
  expect(await overSocket(url).refusal(WATCH, unused)).toBeUndefined();
});

test('a refusal for too many large answers at once is not kept as the answer', async () => {
  const { api, url } = await startTestService({ trustProxy: true });
  const { gameId, roll } = await startGame(api, 1, [...'ABCDEFGH']);
  await roll(1, ...Array(149).fill(1));
  const large = (n) =>
    `{ a${n}: game(id: "${gameId}") { history { ${aliases(500, 'summary', 'a'.repeat(40))} } } }`;
  const ask = async (n) =>
    (await post(url, { query: large(n) }, { 'x-forwarded-for': `192.0.2.${n}` })).text();
  const answers = await Promise.all(range(1, 6).map(ask));
  const refused = answers.findIndex((answer) => answer.includes('too many large answers'));
  expect(refused).not.toBe(-1);
  expect(await api.refusal(large(refused + 1))).toBeUndefined();
});
