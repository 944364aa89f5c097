import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { auditServer } from 'graphql-http';
import { post, TRANSPORTS } from '../support/clients';
import { describeWithPostgres, newPostgresDatabase, runSql } from '../support/databases';
import { GetGameDocument, RollBallDocument } from '../support/documents';
import { eventually } from '../support/inbox';
import { metric } from '../support/metrics';
import { rawSocket } from '../support/raw-socket';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

/** `fetch` does not let a caller set Host. */
const statusOf = (url: string, headers) =>
  new Promise((resolve, reject) => {
    request(`${url}/healthz`, { headers }, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end();
  });

test("graphql-http's audit finds no error, and more than stock Apollo's 55 passes", async () => {
  const results = await auditServer({ url: `${(await startTestService()).url}/graphql` });
  expect(results.filter(({ status }) => status === 'error')).toEqual([]);
  expect(results.filter(({ status }) => status === 'ok').length).toBeGreaterThan(55);
});

test.each([
  ['{"query":', 'The request cannot be read'],
  ['{}', 'POST body missing'],
  ['{"query":"subscription { scoreUpdated { isSnapshot } }"}', 'Subscriptions need a WebSocket'],
])('the body %s is a bad request', async (body, message) => {
  const response = await post((await startTestService()).url, body);
  expect([response.status, await response.json()]).toMatchObject([
    400,
    {
      errors: [{ message: expect.stringContaining(message), extensions: { code: 'BAD_REQUEST' } }],
    },
  ]);
});

test.each([
  ['/healthz', 200],
  ['/readyz', 200],
  ['/metrics', 200],
  ['/', 200],
  ['/lanes/999', 200],
  ['/lanes/7/score/', 200],
  ['/lanes/07', 200],
  ['/desk', 200],
  ['/leagues/any', 200],
  ['/lanes/0', 404],
  ['/lanes/1000', 404],
  ['/assets/..%2f..%2fcli/main.js', 404],
  ['/graphql', 400],
])('GET %s answers %i', async (path, status) => {
  expect((await fetch((await startTestService()).url + path)).status).toBe(status);
});

test.each([
  [405, 'BAD_REQUEST', { method: 'PUT' }],
  [406, 'BAD_REQUEST', { headers: { accept: 'text/csv' } }],
  [
    413,
    'LIMIT_EXCEEDED',
    { headers: { 'content-encoding': 'gzip' }, body: gzipSync(' '.repeat(200_000)) },
  ],
  [415, 'BAD_REQUEST', { headers: { 'content-type': 'application/json; charset=koi8-r' } }],
  [
    200,
    'PERSISTED_QUERY_NOT_SUPPORTED',
    { body: '{"extensions":{"persistedQuery":{"version":1}}}' },
  ],
] as [number, string, RequestInit][])(
  'a request can get %i with %s',
  async (status, code, init) => {
    const response = await fetch(`${(await startTestService()).url}/graphql`, {
      method: 'POST',
      body: '{"query":"{ __typename }"}',
      ...init,
      headers: { 'content-type': 'application/json', ...init.headers },
    });
    expect([response.status, await response.json()]).toMatchObject([
      status,
      { errors: [{ extensions: { code } }] },
    ]);
  },
);

test('a client that offers HTTP/2 is served over HTTP/1.1', async () => {
  const headers = { 'content-type': 'application/json', connection: 'Upgrade', upgrade: 'h2c' };
  const sent = request(`${(await startTestService()).url}/graphql`, { method: 'POST', headers });
  const [response] = await once(sent.end('{"query":"{ __typename }"}'), 'response');
  expect(await json(response)).toEqual({ data: { __typename: 'Query' } });
});

test('the metrics count rolls, refusals and times', async () => {
  const { api, url } = await startTestService();
  await (await startGame(api, 1)).roll(7, 2);
  await api.refusal(RollBallDocument, { lane: 1, pins: 11 });
  const names = [
    'rolls_total',
    'refusals_total{code="INVALID_BALL"}',
    'commit_seconds_count',
    'delivery_seconds_count',
  ];
  await eventually(async () =>
    expect(await Promise.all(names.map((name) => metric(url, name)))).toEqual([2, 1, 3, 3]),
  );
});

describe('origins', () => {
  test.each([
    [undefined, true],
    ['http://localhost:5173', true],
    ['http://[::1]:3000', true],
    ['https://lanes.example', true],
    ['https://friend.example', true],
    ['https://friend.example:444', false],
    ['https://localhost.other.example', false],
    ['null', false],
    ['file://', true],
  ])('%s is allowed: %s, on both transports', async (origin, isAllowed) => {
    const { url } = await startTestService({
      staffToken: STAFF_TOKEN,
      allowOrigin: ['https://friend.example', 'file://'],
    });
    const headers = { host: 'lanes.example', ...(origin && { origin }) };
    expect(await statusOf(url, headers)).toBe(isAllowed ? 200 : 403);
    const outcome = await rawSocket(url, { headers }).then(
      () => 'open',
      (error) => error.message,
    );
    expect(outcome).toBe(isAllowed ? 'open' : 'Unexpected server response: 403');
  });

  test.each([
    ['lanes.example:443', 'https://lanes.example', 200],
    ['lanes.example:80', 'http://lanes.example', 200],
    ['lanes.example:80', 'https://lanes.example', 403],
  ])('the host %s with the origin %s gets %i', async (host, origin, status) => {
    const { url } = await startTestService({ staffToken: STAFF_TOKEN });
    expect(await statusOf(url, { host, origin })).toBe(status);
  });

  test('an allowed origin passes the preflight', async () => {
    const { url } = await startTestService({ allowOrigin: ['https://friend.example'] });
    const { headers } = await fetch(`${url}/graphql`, {
      method: 'OPTIONS',
      headers: {
        origin: 'https://friend.example',
        'access-control-request-headers': 'authorization',
      },
    });
    expect(headers.get('access-control-allow-origin')).toBe('https://friend.example');
    expect(headers.get('access-control-allow-headers')).toBe('authorization');
  });

  test('an open server answers only to loopback names', async () => {
    const { url } = await startTestService();
    const hosts = ['localhost:1', '127.0.0.1', '[::1]:1', 'rebound.example', '127.0.0.1.example'];
    expect(await Promise.all(hosts.map((host) => statusOf(url, { host })))).toEqual([
      200, 200, 200, 403, 403,
    ]);
    await expect(rawSocket(url, { headers: { host: 'rebound.example' } })).rejects.toThrow('403');
  });
});

describeWithPostgres('an internal error', () => {
  test.each(TRANSPORTS)('is logged in full and masked over %s', async (_name, connect) => {
    const database = await newPostgresDatabase();
    const { url, logged } = await startTestService({ database });
    await runSql(database, 'alter table events rename to gone');
    expect(await connect(url).refusal(GetGameDocument, { id: '0'.repeat(20) })).toEqual({
      code: 'INTERNAL_SERVER_ERROR',
      message: 'Something went wrong on the server.',
    });
    const { err, path } = logged.find(({ msg }) => msg === 'failed');
    expect([path, err.stack]).toEqual([
      ['game'],
      expect.stringContaining('relation "events" does not exist'),
    ]);
  });
});

test('a mutation whose answer would not be accepted is not made', async () => {
  const { api, url } = await startTestService();
  const { gameId } = await startGame(api, 1);
  const query = 'mutation { rollBall(lane: 1, pins: 7) { isSnapshot } }';
  expect((await post(url, { query }, { accept: 'text/plain' })).status).toBe(406);
  expect(await api.send(GetGameDocument, { id: gameId })).toMatchObject({ version: 1 });
});
