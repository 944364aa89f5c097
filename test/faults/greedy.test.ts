import { IssueTokenDocument } from '../../schema/documents';
import { overHttp, overSocket } from '../support/clients';
import { metric } from '../support/metrics';
import { busyGame, GREEDY_READERS, ROLL_OR_UNDO } from '../support/greedy';
import { range } from '../support/inbox';
import { spawnServer } from '../support/processes';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

// How long a roll takes meanwhile is in the benchmark.

const WATCH = 'subscription { scoreUpdated(lane: 1) { game { version } } }';

/** Lets a greedy reader loose on a small heap. Six rolls must still reach a display, one by one. */
async function withGreedyReader(name: string, isStopped = (_codes: string[]) => true) {
  const { api, url } = await spawnServer(['--database', ':memory:', '--rate-limit', '1000'], {
    env: { LIVE_LANES_STAFF_TOKEN: STAFF_TOKEN, NODE_OPTIONS: '--max-old-space-size=512' },
  });
  const id = await busyGame(api);
  const issue = async (grant) =>
    (await api.send(IssueTokenDocument, { label: 'lane 1', ...grant })).token;
  const scorer = overHttp(url, await issue({ role: 'SCORER', lane: 1 }));
  const display = overSocket(url, await issue({ role: 'VIEWER' })).subscribe(WATCH);
  const { version } = (await display.next()).game;

  const { prepare, act } = GREEDY_READERS[name]!;
  await prepare?.(api);
  let codes = await act(url);
  // On a busy machine the server may get less than a caller's whole share for a while.
  for (let tries = 1; tries < 4 && !isStopped(codes); tries++) codes = await act(url);
  const executed = await metric(url, 'update_executions_total');
  for (const turn of range(1, 6)) {
    await scorer.send(ROLL_OR_UNDO[turn % 2]!, { id });
    expect((await display.next()).game.version).toBe(version + turn);
  }
  return { codes, executions: (await metric(url, 'update_executions_total')) - executed };
}

test.each([
  ['documents of comments', 'RATE_LIMITED'],
  ['one very long alias', 'LIMIT_EXCEEDED'],
  ['a field repeated 495 times', 'RATE_LIMITED'],
  ['aliased history with 2,500 undos', 'RATE_LIMITED'],
])('a reader who sends %s gets %s', async (name, code) => {
  expect((await withGreedyReader(name, (codes) => codes.includes(code))).codes).toContain(code);
});

test.each([
  ['distinct subscriptions of 600 aliases', 960],
  ['subscriptions near the cost limit', 6],
])('%s skip updates', async (name, count) => {
  expect((await withGreedyReader(name)).executions).toBeLessThan((6 * count) / 2);
});

test('subscriptions that differ in name share one execution', async () => {
  // One for the display, and one for all of them.
  expect(
    (await withGreedyReader('subscriptions that differ in name')).executions,
  ).toBeLessThanOrEqual(2 * 6);
});

test('one caller has a cap on sockets, which frees up, and which other callers do not share', async () => {
  const { url } = await spawnServer(['--database', ':memory:', '--socket-limit', '2'], {
    env: { LIVE_LANES_STAFF_TOKEN: STAFF_TOKEN },
  });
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
  const { api, url } = await spawnServer(['--database', ':memory:', '--subscription-limit', '2']);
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
  const { api, center } = await startTestService();
  await startGame(api, 1);
  const lanes = jest.spyOn(center.read.games, 'lanes');
  expect(await api.send(query)).toHaveLength(1);
  expect((await lanes.mock.results[0]!.value)[0].game !== null).toBe(loads);
});
