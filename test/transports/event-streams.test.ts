import { once } from 'node:events';
import { get } from 'node:http';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { createClient } from 'graphql-sse';
import { onCleanup } from '../support/cleanup';
import { addressFor, bearer, overSocket } from '../support/clients';
import * as d from '../support/documents';
import { scratchPath } from '../support/files';
import { Inbox, range } from '../support/inbox';
import { metric, subscribersAre } from '../support/metrics';
import { startProxy } from '../support/proxy';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

const VERSIONS = 'subscription { scoreUpdated(lane: 1) { game { version } } }';
const versionIs = (version: number) => ({ data: { scoreUpdated: { game: { version } } } });
const codeIs = (code: string) => ({ errors: [{ extensions: { code } }] });

/** The real graphql-sse client. The inbox gets each result, and then 'complete'. */
function follow(url: string, query: unknown, variables = {}, token?: string) {
  const client = createClient({
    url: `${url}/graphql`,
    headers: bearer(token),
    retryAttempts: Infinity,
    retry: () => new Promise((resolve) => setTimeout(resolve, 50).unref()),
  });
  const inbox = new Inbox<unknown>();
  const stop = client.subscribe(
    { query: String(query), variables },
    {
      next: (result) => inbox.put(result),
      error: (error) => inbox.fail(error),
      complete: () => inbox.put('complete'),
    },
  );
  onCleanup(stop);
  return Object.assign(inbox, { stop });
}

/** As `curl -N` sees it. */
async function openStream(address: string) {
  const [response] = await once(
    get(address, { headers: { accept: 'text/event-stream' } }),
    'response',
  );
  onCleanup(() => response.destroy());
  const lines = new Inbox<string>();
  createInterface(response)
    .on('line', (line) => line && lines.put(line))
    .on('error', () => undefined)
    .on('close', () => lines.put('(ended)'));
  return { response, lines };
}

test('graphql-sse gets what a socket gets, from the same execution, until it leaves', async () => {
  const { api, url } = await startTestService();
  const { roll } = await startGame(api, 1);
  const [stream, socket] = [
    follow(url, d.WatchScoresDocument, { lane: 1 }),
    overSocket(url).watch({ lane: 1 }),
  ];
  expect(await stream.next()).toEqual({ data: { scoreUpdated: await socket.next() } });
  const scoreUpdated = await roll(7);
  expect(await stream.next()).toEqual({ data: { scoreUpdated } });
  expect(await metric(url, 'update_executions_total')).toBe(2);
  stream.stop();
  await subscribersAre(url, 1);
});

test.each([
  ['{ __typename }', { data: { __typename: 'Query' } }],
  ['mutation { createPlayer(name: "A") { name } }', { data: { createPlayer: { name: 'A' } } }],
  ['subscription { scoreUpdated(', codeIs('GRAPHQL_PARSE_FAILED')],
  ['subscription { scoreUpdated { nothing } }', codeIs('GRAPHQL_VALIDATION_FAILED')],
  ['subscription { scoreUpdated(gameId: "none") { isSnapshot } }', codeIs('NOT_FOUND')],
])('%s has one result and completes', async (query, result) => {
  const inbox = follow((await startTestService()).url, query);
  expect([await inbox.next(), await inbox.next()]).toMatchObject([result, 'complete']);
});

test('a plain GET gets events, and comments while nothing happens', async () => {
  const { api, url } = await startTestService({ socketPatienceMs: 200 });
  await startGame(api, 1);
  const { lines } = await openStream(addressFor(url, VERSIONS));
  await lines.until((line) => line === 'event: next');
  expect([await lines.next(), await lines.next()]).toEqual([
    `data: ${JSON.stringify(versionIs(1))}`,
    ':',
  ]);
});

test('graphql-sse comes back by itself after a restart, to a snapshot', async () => {
  const database = scratchPath();
  const first = await startTestService({ database });
  await startGame(first.api, 1);
  const proxy = await startProxy(first.url);
  const inbox = follow(proxy.url, VERSIONS);
  expect(await inbox.next()).toEqual(versionIs(1));
  await first.stop();
  const second = await startTestService({ database });
  await second.api.send(d.RollBallDocument, { lane: 1, pins: 7 });
  proxy.switchTo(second.url);
  expect(await inbox.next()).toEqual(versionIs(2));
});

test('a subscription that is refused for now ends without completing, so that its client returns', async () => {
  const { url } = await startTestService({ rateLimit: 1 });
  const streams = await Promise.all(
    range(1, 5).map((lane) => openStream(addressFor(url, VERSIONS.replace('1', `${lane}`)))),
  );
  const { response, lines } = streams.find(({ response }) => response.headers['retry-after'])!;
  expect([response.statusCode, await lines.next(), await lines.next()]).toEqual([
    200,
    ': RATE_LIMITED',
    '(ended)',
  ]);
});

test('a stream counts as one of its caller’s sockets', async () => {
  const { url } = await startTestService({ socketLimit: 1 });
  await openStream(addressFor(url, VERSIONS));
  const { response, lines } = await openStream(addressFor(url, VERSIONS));
  expect([response.statusCode, JSON.parse(await lines.next())]).toMatchObject([
    400,
    codeIs('LIMIT_EXCEEDED'),
  ]);
});

describe('on a private server', () => {
  async function startWithToken(validForSeconds: number) {
    const { api, url } = await startTestService({ staffToken: STAFF_TOKEN, private: true });
    await startGame(api, 1);
    return {
      api,
      url,
      ...(await api.send(d.IssueTokenDocument, {
        role: 'VIEWER',
        label: 'screen',
        validForSeconds,
      })),
    };
  }

  test('a token in the address is not read', async () => {
    const { url, token } = await startWithToken(60);
    const tokens = new URLSearchParams({
      token,
      access_token: token,
      authorization: `Bearer ${token}`,
    });
    expect((await openStream(`${addressFor(url, VERSIONS)}&${tokens}`)).response.statusCode).toBe(
      401,
    );
  });

  test.each([
    ['expired', 3],
    ['been revoked', 60],
  ])('a stream ends when its token has %s', async (why, seconds) => {
    const { api, url, id, token } = await startWithToken(seconds);
    const inbox = follow(url, VERSIONS, {}, token);
    expect(await inbox.next()).toEqual(versionIs(1));
    if (why !== 'expired') await api.send(d.RevokeTokenDocument, { id });
    expect([await inbox.next(), await inbox.next()]).toEqual([
      { errors: [{ message: `The token has ${why}.`, extensions: { code: 'UNAUTHENTICATED' } }] },
      'complete',
    ]);
  });
});

describe('a reader that has paused', () => {
  const name = 'x'.repeat(200);
  const BULKY = `subscription { scoreUpdated(lane: 1) { isSnapshot game { version bowlers { scorecard { frames {
    ${range(1, 4)
      .map((each) => `${name}${each}: id`)
      .join(' ')} } } } } } }`;

  async function pauseDuringPlay(socketPatienceMs: number) {
    const { api, url, app } = await startTestService({ socketPatienceMs });
    const { gameId } = await startGame(api, 1, [...'ABCDEFGHIJKLMNOP']);
    const stream = await openStream(addressFor(url, BULKY));
    await stream.lines.until((line) => line.startsWith('data'));
    stream.response.pause();
    const healthy = follow(url, VERSIONS);
    await healthy.next();
    for (const version of range(2, 200)) {
      await app.games.change({ role: 'OPEN' }, { kind: 'rollBall', gameId, pins: 1 });
      expect(await healthy.next()).toEqual(versionIs(version));
    }
    return { url, ...stream };
  }

  test('delays nobody, and skips to the newest state', async () => {
    const { response, lines } = await pauseDuringPlay(30_000);
    response.resume();
    expect(await lines.until((line) => line.includes('"version":200,'))).toContain(
      '"isSnapshot":true',
    );
    expect(lines.all.filter((line) => line.startsWith('data')).length).toBeLessThan(100);
  });

  test('is dropped in the end', async () => {
    await subscribersAre((await pauseDuringPlay(1000)).url, 1);
  });
});

test('a stream that is pipelined behind another holds nothing once its client has gone', async () => {
  const { api, url } = await startTestService();
  await startGame(api, 1);
  const { port, pathname, search } = new URL(addressFor(url, VERSIONS));
  const tcp = connect(Number(port), '127.0.0.1');
  tcp.write(
    `GET ${pathname}${search} HTTP/1.1\r\nHost: localhost\r\nAccept: text/event-stream\r\n\r\n`.repeat(
      3,
    ),
  );
  await once(tcp, 'data');
  await subscribersAre(url, 1);
  tcp.destroy();
  await subscribersAre(url, 0);
});
