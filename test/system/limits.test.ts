import { getIntrospectionQuery } from 'graphql';
import { schema } from '../../src/api/schema';
import { overSocket, post, RECONNECTING, TRANSPORTS } from '../support/clients';
import {
  CreateGameDocument,
  GetLanesDocument,
  IssueTokenDocument,
  ReadRosterDocument,
  RollBallDocument,
  ScoreSheetDocument,
  WatchScoresDocument,
} from '../support/documents';
import { aliases, doubling } from '../support/greedy';
import { range } from '../support/inbox';
import { rawSocket } from '../support/raw-socket';
import { everyField } from '../support/schemas';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

const PING = '{ __typename }';

describe.each(TRANSPORTS)('over %s', (_name, connect) => {
  const start = async () =>
    connect((await startTestService({ staffToken: STAFF_TOKEN })).url, STAFF_TOKEN);

  test.each([
    // An alias is three tokens, and the braces are two.
    [
      'tokens in a document',
      2000,
      (n) => [`{ ${aliases(666, '__typename')} ${'__typename '.repeat(n - 2000)} }`],
    ],
    ['repeats of a field', 63, (n) => [`{ ${'__typename '.repeat(n)} }`]],
    [
      'lines of a roster',
      5000,
      (n) => [ReadRosterDocument, { text: `Team,Name${'\n'.repeat(n - 1)}T,N` }],
    ],
    ['characters of a sheet', 1000, (n) => [ScoreSheetDocument, { notation: 'X'.padEnd(n) }]],
    ['characters of a key', 255, (n) => [CreateGameDocument, { key: '🎳'.repeat(n) }]],
    [
      'characters of a label',
      60,
      (n) => [IssueTokenDocument, { role: 'VIEWER', label: 'é'.repeat(n) }],
    ],
    // Each costs 100 × (200 + 2) of the 1,000,000 allowed.
    ['aliases of lanes', 49, (n) => [`{ ${aliases(n, 'lanes { id }')} }`]],
    [
      'aliases of a page sized by a variable',
      49,
      (n) => [`query ($n: Int!) { ${aliases(n, 'games(first: $n) { __typename }')} }`, { n: 100 }],
    ],
  ])('%s: %i pass, and one more does not', async (_what, edge, operation) => {
    const client = await start();
    const codeAt = async (size: number) => {
      const [document, variables] = operation(size);
      return (await client.refusal(String(document), variables))?.code;
    };
    expect([await codeAt(edge), await codeAt(edge + 1)]).toEqual([undefined, 'LIMIT_EXCEEDED']);
  });

  test.each([
    [
      "GraphiQL's introspection",
      getIntrospectionQuery({ inputValueDeprecation: true, schemaDescription: true }),
    ],
    ['every field of 20 games', `{ games ${everyField(schema, 'GameConnection')} }`],
    [
      'the history of 100 games',
      `{ games(first: 100) { edges { node { history ${everyField(schema, 'GameEvent')} } } } }`,
    ],
    ['every field of all lanes', `{ lanes ${everyField(schema, 'Lane')} }`],
  ])('%s passes', async (_what, query) => {
    const client = await start();
    await (await startGame(client, 1)).roll(7);
    expect(await client.refusal(query)).toBeUndefined();
  });

  test('a cheap first use does not fix the cost of a document', async () => {
    const client = await start();
    const query = `query ($n: Int!) { ${aliases(50, 'games(first: $n) { __typename }')} }`;
    expect(await client.refusal(query, { n: 1 })).toBeUndefined();
    expect(await client.refusal(query, { n: 100 })).toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });

  test.each([
    ['Query', '{ ...F1 }'],
    ['Lane', '{ lanes { id ...F1 @skip(if: true) } }'],
    ['League', '{ leagues { id ...F1 @skip(if: true) } }'],
    ['__Schema', '{ __schema { __typename ...F1 @skip(if: true) } }'],
  ])('fragments on %s that unfold without bound are refused', async (type, operation) => {
    const query = `${operation} ${doubling(type, 24)}`;
    expect(await (await start()).refusal(query)).toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });

  test.each([
    [
      'a long list in a fragment that is spread 2,048 times',
      `{ ...F1 } ${doubling('Query', 12).replace('__typename', `scoreSheet(balls: [${'1 '.repeat(1800)}]) { id }`)}`,
    ],
    ...['__schema { mutationType', 'a: __typename ... { __type(name: "Mutation")'].map((root) => [
      `many aliases of every argument, under ${root}`,
      `{ ${root} { fields { ${aliases(40, 'args { ...A }')} } } } }
       fragment A on __InputValue { ${aliases(40, 'description')} }`,
    ]),
  ])('%s: refused', async (_what, query) => {
    expect(await (await start()).refusal(query)).toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });

  test('an answer that turns out too large is refused whole, however often it is asked for', async () => {
    const client = await start();
    const text = `Team,Name\n${'Sub,N\n'.repeat(1500)}`;
    const ask = (count, prefix?) =>
      client.attempt(
        `query ($text: String!) { readRoster(text: $text) { ${aliases(count, 'name', prefix)} } }`,
        { text },
      );
    expect((await ask(50)).data.readRoster).toHaveLength(1500);
    for (let asked = 0; asked < 5; asked++)
      expect((await ask(95, 'a'.repeat(60))).errors[0].extensions.code).toBe('LIMIT_EXCEEDED');
  });

  test('the rate limit is for each token, or else each address', async () => {
    const { url, api } = await startTestService({ staffToken: STAFF_TOKEN, rateLimit: 5 });
    const { token } = await api.send(IssueTokenDocument, { role: 'VIEWER', label: 'tv' });
    for (const client of [connect(url), connect(url, token)]) {
      const refusals = await Promise.all(range(1, 6).map(() => client.refusal(PING)));
      expect(refusals.filter(Boolean)).toMatchObject([{ code: 'RATE_LIMITED' }]);
    }
  });

  test('a costly read uses more of it, and when refused leaves room for a cheap one', async () => {
    const client = connect((await startTestService({ rateLimit: 40 })).url);
    await startGame(client, 1);
    await client.send(GetLanesDocument, {});
    expect(await client.refusal(GetLanesDocument, {})).toMatchObject({ code: 'RATE_LIMITED' });
    expect(await client.refusal(PING)).toBeUndefined();
    expect(await client.refusal(RollBallDocument, { lane: 1, pins: 1 })).toBeUndefined();
  });
});

test('a request or a message may have 100 KB, and not a byte more', async () => {
  const { url } = await startTestService();
  const padded = (message: object, size: number) => JSON.stringify(message).padEnd(size);
  expect((await post(url, padded({ query: PING }, 102_400))).status).toBe(200);
  const refused = await post(url, padded({ query: PING }, 102_401));
  expect([refused.status, (await refused.json()).errors[0].extensions.code]).toEqual([
    413,
    'LIMIT_EXCEEDED',
  ]);

  const { socket, messages, closed } = await rawSocket(url);
  socket.send(padded({ type: 'ping' }, 102_400));
  expect(await messages.next()).toEqual({ type: 'pong' });
  socket.send(padded({ type: 'ping' }, 102_401));
  expect(await closed).toBe(1009);
});

test('a socket takes 200 operations at once, and another when one ends', async () => {
  const { api, url } = await startTestService();
  await startGame(api, 1);
  const socket = overSocket(url);
  const inboxes = range(1, 200).map(() => socket.watch({ lane: 1 }));
  await Promise.all(inboxes.map((inbox) => inbox.next()));
  expect(await socket.refusal(PING)).toMatchObject({ code: 'LIMIT_EXCEEDED' });
  inboxes[0]!.stop();
  await api.send(PING);
  expect(await socket.refusal(PING)).toBeUndefined();
});

test('a subscription over the rate limit closes with 1013, and so is tried again', async () => {
  const { api, url } = await startTestService({ rateLimit: 1 });
  await startGame(api, 1);
  await api.send(PING);
  const socket = overSocket(url, undefined, RECONNECTING);
  const inbox = socket.subscribe(WatchScoresDocument, { lane: 1 });
  expect(await socket.closes.next()).toBe(1013);
  expect(await inbox.next()).toMatchObject({ isSnapshot: true });
});

test.each([
  [true, [200, 429, 200]],
  [false, [200, 429, 429]],
])('with trustProxy %s, forwarded addresses get %j', async (trustProxy, expected) => {
  const { url } = await startTestService({ rateLimit: 1, trustProxy });
  const statuses: number[] = [];
  for (const address of ['192.0.2.1', 'forged, 192.0.2.1', '192.0.2.2']) {
    statuses.push((await post(url, { query: PING }, { 'x-forwarded-for': address })).status);
  }
  expect(statuses).toEqual(expected);
});

test('a subscription to everything pays for its snapshots of every lane', async () => {
  const { api, url } = await startTestService();
  await startGame(api, 1);
  const socket = overSocket(url);
  const subscription = (selection: string) =>
    `subscription ($lane: Int) { scoreUpdated(lane: $lane) ${selection} }`;
  const dear = subscription(`{ ${aliases(4, `game ${everyField(schema, 'Game')}`)} }`);
  expect(await socket.refusal(subscription(everyField(schema, 'ScoreUpdate')))).toBeUndefined();
  expect(await socket.refusal(dear, { lane: 1 })).toBeUndefined();
  expect(await socket.refusal(dear)).toMatchObject({ code: 'LIMIT_EXCEEDED' });
});
