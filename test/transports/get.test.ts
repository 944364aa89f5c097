import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { addressFor, post } from '../support/clients';
import { GetGameDocument, GetLaneDocument } from '../support/documents';
import { ROOT } from '../support/files';
import { range } from '../support/inbox';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

const ROLL = 'mutation { rollBall(lane: 1, pins: 1) { isSnapshot } }';
const MODERN = 'application/graphql-response+json';

test.each([
  ['a kept answer', GetLaneDocument],
  ['any other', '{ lanes { game { version } } }'],
])('%s to a GET has an ETag, which holds until the next change', async (_name, query) => {
  const { api, url } = await startTestService();
  const { roll } = await startGame(api, 1);
  const address = addressFor(url, query, { number: 1 });
  const first = await fetch(address);
  expect(await first.json()).toEqual(await api.attempt(String(query), { number: 1 }));
  expect(first.headers.get('cache-control')).toBe('private, no-cache');

  const headers = { 'if-none-match': first.headers.get('etag')! };
  expect((await fetch(address, { headers })).status).toBe(304);
  await roll(7);
  const changed = await fetch(address, { headers });
  expect([changed.status, await changed.text()]).toEqual([
    200,
    expect.stringContaining('"version":2'),
  ]);
});

test('neither a refusal nor the answer to a POST may be stored', async () => {
  const { url } = await startTestService();
  const answers = [
    await fetch(addressFor(url, '{ lane(number: 0) { id } }')),
    await post(url, { query: '{ __typename }' }),
  ];
  for (const { headers } of answers) {
    expect([headers.get('cache-control'), headers.get('etag')]).toEqual(['no-store', null]);
  }
});

test('a large answer is compressed for those who take it, and a small one is not', async () => {
  const { api, url } = await startTestService();
  const { gameId: id } = await startGame(api, 1, [...'ABCD']);
  const ask = (query: unknown, encoding: string) =>
    fetch(addressFor(url, query, { id }), { headers: { 'accept-encoding': encoding } });
  const [packed, plain] = [
    await ask(GetGameDocument, 'br, gzip'),
    await ask(GetGameDocument, 'gzip;q=0'),
  ];
  const small = await ask('{ __typename }', 'gzip');
  expect([packed, plain, small].map(({ headers }) => headers.get('content-encoding'))).toEqual([
    'gzip',
    null,
    null,
  ]);
  const text = await plain.text();
  expect(await packed.text()).toBe(text);
  expect(Number(packed.headers.get('content-length'))).toBeLessThan(text.length / 5);
});

test("the pages' files are compressed", async () => {
  const { url } = await startTestService();
  const response = await fetch(`${url}/assets/display.js`, {
    headers: { 'accept-encoding': 'gzip' },
  });
  expect(response.headers.get('content-encoding')).toBe('gzip');
  expect(await response.text()).toBe(
    readFileSync(join(ROOT, 'dist/web/assets/display.js'), 'utf8'),
  );
});

describe("nothing that another site's link, form or script can send makes a change", () => {
  const body = JSON.stringify({ query: ROLL });
  const form = new FormData();
  form.set('query', ROLL);
  test.each([
    ['a link', 405, {}],
    ['an EventSource', 405, { headers: { accept: 'text/event-stream' } }],
    ['a form', 400, { method: 'POST', body: new URLSearchParams({ query: ROLL }) }],
    ['a form with files', 400, { method: 'POST', body: form }],
    ['JSON sent as plain text', 400, { method: 'POST', body }],
    ['JSON sent with no type', 400, { method: 'POST', body: new Blob([body]) }],
    [
      'a script',
      403,
      {
        method: 'POST',
        body,
        headers: { 'content-type': 'application/json', origin: 'https://other.example' },
      },
    ],
  ])('%s gets %i', async (_name, status, init) => {
    const { api, url } = await startTestService();
    await startGame(api, 1);
    await api.send(ROLL);
    expect((await fetch(addressFor(url, ROLL), init)).status).toBe(status);
    expect((await api.send(GetLaneDocument, { number: 1 })).game!.version).toBe(2);
  });
});

test.each([MODERN, 'application/json'])(
  'refusals come as %s when that is asked for',
  async (accept) => {
    const { url } = await startTestService({ staffToken: STAFF_TOKEN, rateLimit: 1 });
    const query = '{ lane(number: 1) { id } }';
    const flood = await Promise.all(range(1, 5).map(() => post(url, { query }, { accept })));
    const refusals = [
      flood.find(({ ok }) => !ok)!,
      await post(url, { query }, { accept, authorization: 'Bearer wrong' }),
      await post(url, '{', { accept }),
      await post(url, { query: ' '.repeat(200_000) }, { accept }),
    ];
    const type = `${accept}; charset=utf-8`;
    expect(
      refusals.map(({ status, headers }) => [
        status,
        headers.get('content-type'),
        headers.get('retry-after'),
      ]),
    ).toEqual([
      [429, type, '1'],
      [401, type, null],
      [400, type, null],
      [413, type, null],
    ]);
  },
);

test("introspection names no directive location that Python's graphql-core lacks", async () => {
  const { api } = await startTestService();
  const { data } = await api.attempt(getIntrospectionQuery());
  expect(buildClientSchema(data).getDirective('deprecated')!.locations).toEqual([
    'FIELD_DEFINITION',
    'ARGUMENT_DEFINITION',
    'INPUT_FIELD_DEFINITION',
    'ENUM_VALUE',
  ]);
});
