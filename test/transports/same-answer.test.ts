import { addressFor, post, TRANSPORTS } from '../support/clients';
import { startTestService } from '../support/service';

const LANE = '{ lane(number: 1) { id } }';
const ANSWER = { data: { lane: { id: 'lane-1' } } };

test.each([
  ['extensions that are text', (url) => post(url, { query: LANE, extensions: 'x' })],
  ['variables that are a list', (url) => post(url, { query: LANE, variables: [] })],
  ['a parameter twice', (url) => fetch(`${addressFor(url, LANE)}&variables=null`)],
  [
    'a GET of plain text',
    (url) => fetch(addressFor(url, LANE), { headers: { 'content-type': 'text/plain' } }),
  ],
])(
  'a request with %s is refused alike before and after its document is known',
  async (_what, send) => {
    const { url } = await startTestService();
    const refusal = async () => {
      const response = await send(url);
      return [response.status, await response.json()];
    };
    const first = await refusal();
    expect(first[0]).toBeGreaterThanOrEqual(400);
    for (const response of [await post(url, { query: LANE }), await fetch(addressFor(url, LANE))])
      expect(await response.json()).toEqual(ANSWER);
    expect(await refusal()).toEqual(first);
  },
);

test.each([
  ['{ players(search: "} subscription") { id } }', 'application/json'],
  ['{ __typename } # } subscription', 'application/json'],
  ['query subscription { __typename }', 'application/json'],
  ['\ufeffsubscription { scoreUpdated { isSnapshot } }', 'text/event-stream'],
])('%s comes as %s to a client that takes both', async (query, type) => {
  const { url } = await startTestService();
  const response = await post(url, { query }, { accept: 'application/json, text/event-stream' });
  await response.body!.cancel();
  expect([response.status, response.headers.get('content-type')]).toEqual([
    200,
    `${type}; charset=utf-8`,
  ]);
});

describe.each(TRANSPORTS)('over %s', (_name, connect) => {
  test.each([
    ['an empty operation name', { operationName: '' }],
    [
      "a persisted query's hash",
      { extensions: { persistedQuery: { version: 1, sha256Hash: 'abc' } } },
    ],
  ])('a document that comes with %s is answered', async (_what, more) => {
    const client = connect((await startTestService()).url);
    for (let asked = 0; asked < 2; asked++)
      expect(await client.exchange({ query: '{ __typename }', ...more })).toEqual({
        data: { __typename: 'Query' },
      });
  });
});
