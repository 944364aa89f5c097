import WebSocket from 'ws';
import { connect, type ScorerState } from '../../src/client';
import { onCleanup } from '../support/cleanup';
import { eventually, Inbox } from '../support/inbox';
import { startProxy } from '../support/proxy';
import { sheetOn } from '../support/readings';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

async function start(storage?, more = {}) {
  const { api, url } = await startTestService({ staffToken: STAFF_TOKEN, ...more });
  for (const lane of [7, 12]) await startGame(api, lane);
  const proxy = await startProxy(url);
  const open = (token = STAFF_TOKEN) => {
    const client = connect({ url: `${proxy.url}/graphql`, token, storage, WebSocket });
    onCleanup(client.close);
    return client;
  };
  return { api, proxy, open };
}

test.each(['at once', 'later'])(
  'a ball that storage, answering %s, could not take does not count, and the next does',
  async (when) => {
    const kept = new Map();
    let failures = 1;
    const setItem = (key: string, value: string) => {
      if (key.includes('outbox') && failures-- > 0) throw new Error('Full.');
      kept.set(key, value);
    };
    const getItem = (key: string) => kept.get(key) ?? null;
    const storage =
      when === 'later'
        ? {
            getItem: async (key) => getItem(key),
            setItem: async (key, value) => setItem(key, value),
          }
        : { getItem, setItem };
    const { api, open } = await start(storage);
    const scorer = open().scorer(7);
    await expect(scorer.roll(3)).rejects.toThrow('Full.');
    await scorer.roll(4);
    // Now while it is being sent.
    failures = 1;
    await eventually(async () => expect(await sheetOn(api, 7)).toEqual(['4']));
  },
);

test("a scorer shows only its own lane's waiting balls, and takes none once it is closed", async () => {
  const { proxy, open } = await start();
  const client = open();
  const [scorer, other, states] = [client.scorer(7), client.scorer(12), new Inbox<ScorerState>()];
  other.subscribe((state) => states.put(state));
  await states.until(({ game }) => game);
  proxy.stall();
  await scorer.roll(3);
  expect(states.all.flatMap(({ waiting }) => waiting)).toEqual([]);
  const early = client.scorer(1).roll(1);
  client.close();
  for (const rolling of [early, scorer.roll(1)])
    await expect(rolling).rejects.toMatchObject({ code: 'UNAVAILABLE' });
});

test('a scorer says why a private centre will not show its lane', async () => {
  const { open } = await start(undefined, { private: true });
  const states = new Inbox<ScorerState>();
  open('wrong')
    .scorer(7)
    .subscribe((state) => states.put(state));
  expect((await states.until(({ refusal }) => refusal)).refusal!.code).toBe('UNAUTHENTICATED');
});

test('a request that is too large is refused, and holds up nothing else', async () => {
  const { api, proxy } = await start();
  // The server's bare address will do.
  const client = connect({ url: proxy.url, token: STAFF_TOKEN, WebSocket });
  onCleanup(client.close);
  const create = (name: string) =>
    client.request(
      'mutation ($name: String!, $key: String) { createPlayer(name: $name, idempotencyKey: $key) { name } }',
      { name },
    );
  await expect(create('é'.repeat(52_000))).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  await expect(create('e'.repeat(102_000))).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  const scorer = client.scorer(7);
  await scorer.roll(0);
  await eventually(async () => expect(await sheetOn(api, 7)).toEqual(['-']));
  let turn: ScorerState['turn'];
  scorer.subscribe((state) => ({ turn } = state));
  await eventually(() => expect(turn).toMatchObject({ pinsLeft: 10, isFreshRack: false }));
});
