import { once } from 'node:events';
import { WebSocket } from 'ws';
import { bearer, overSocket, socketUrl } from '../support/clients';
import { WatchScoresDocument } from '../support/documents';
import { startProxy, weigh } from '../support/proxy';
import { rawSocket } from '../support/raw-socket';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

const NAMES = ['Zoë 🎳', 'B', 'C', 'D'];

test.each([
  ['the usual offer', true, true],
  [
    'an offer to keep no context',
    { serverNoContextTakeover: true, clientNoContextTakeover: true },
    true,
  ],
  ['a small window', { serverMaxWindowBits: 10 }, false],
  ['no offer', false, false],
])(
  'a client with %s reads every update, under any id',
  async (_name, perMessageDeflate, isCompressed) => {
    const { api, url } = await startTestService();
    const { roll } = await startGame(api, 1, NAMES);
    const proxy = await startProxy(url);
    const { start, messages } = await rawSocket(proxy.url, { perMessageDeflate });
    const id = 'é"'.repeat(50);
    start(id, WatchScoresDocument, { lane: 1 });
    await messages.next();
    for (const pins of [7, 2, 10]) {
      let scoreUpdated;
      const { received, share } = await weigh(
        proxy,
        async () => ((scoreUpdated = await roll(pins)), messages.next()),
      );
      expect(received).toEqual({ id, type: 'next', payload: { data: { scoreUpdated } } });
      if (isCompressed) expect(share).toBeLessThan(1 / 5);
      else expect(share).toBeGreaterThan(1);
    }
  },
);

test("the limit on a message's size holds after inflating", async () => {
  const { socket, start, closed, messages } = await rawSocket((await startTestService()).url);
  expect(socket.extensions).toBe('permessage-deflate');
  start('within', `{ __typename ${' '.repeat(100_000)} }`);
  expect(await messages.next()).toMatchObject({ id: 'within', type: 'next' });
  start('past', `{ __typename ${' '.repeat(103_000)} }`);
  expect(await closed).toBe(1009);
});

test('the old subprotocol is told which one to use, in its own form and in the close', async () => {
  const socket = new WebSocket(socketUrl((await startTestService()).url), 'graphql-ws');
  const [[data], [code, reason]] = await Promise.all([
    once(socket, 'message'),
    once(socket, 'close'),
  ]);
  const message = 'Use the subprotocol graphql-transport-ws. The older graphql-ws is not served.';
  expect([JSON.parse(data), code, String(reason)]).toEqual([
    { type: 'connection_error', payload: { message } },
    4406,
    message,
  ]);
});

const INIT = '{"type":"connection_init"}';
const WATCH =
  '{"id":"1","type":"subscribe","payload":{"query":"subscription { scoreUpdated { isSnapshot } }"}}';

test.each([
  ['nothing', [], 4408],
  ['no message of the protocol', ['hello'], 4400],
  ['text that is not UTF-8', [Buffer.from([0xff])], 1007],
  ['an operation first', [WATCH], 4401],
  ['connection_init twice', [INIT, INIT], 4429],
  ['an id twice', [INIT, WATCH, WATCH], 4409],
])('a client that sends %s is closed as the docs say', async (_name, messages, code) => {
  const socket = new WebSocket(
    socketUrl((await startTestService({ socketPatienceMs: 10_000 })).url),
    'graphql-transport-ws',
  );
  const closed = once(socket, 'close');
  await once(socket, 'open');
  for (const message of messages) {
    socket.send(message, { binary: false });
    if (message === INIT) await Promise.race([once(socket, 'message'), closed]);
  }
  expect((await closed)[0]).toBe(code);
});

test('a client that offers both subprotocols gets the new one', async () => {
  const socket = new WebSocket(socketUrl((await startTestService()).url), [
    'graphql-ws',
    'graphql-transport-ws',
  ]);
  await once(socket, 'open');
  socket.terminate();
  expect(socket.protocol).toBe('graphql-transport-ws');
});

test.each(['authorization', 'Authorization'])(
  'a token is read from connectionParams.headers.%s',
  async (name) => {
    const { url } = await startTestService({ staffToken: STAFF_TOKEN, private: true });
    const connectionParams = { headers: { [name]: bearer(STAFF_TOKEN).authorization } };
    expect(
      await overSocket(url, undefined, { connectionParams }).send('{ caller { isStaff } }'),
    ).toEqual({ isStaff: true });
  },
);

test('an operation id can be used again straight after its complete', async () => {
  const { api, url } = await startTestService();
  const [, second] = [await startGame(api, 1), await startGame(api, 2)];
  const { start, send, messages } = await rawSocket(url);
  const watch = (lane) =>
    start('id', `subscription { scoreUpdated(lane: ${lane}) { game { laneNumber score } } }`);
  watch(1);
  await messages.next();
  send({ id: 'id', type: 'complete' });
  watch(2);
  expect((await messages.next()).payload.data.scoreUpdated.game).toEqual({
    laneNumber: 2,
    score: 0,
  });
  await second.roll(7);
  expect((await messages.next()).payload.data.scoreUpdated.game).toEqual({
    laneNumber: 2,
    score: 7,
  });
});
