import { parse } from 'graphql';
import { WebSocket } from 'ws';
import { connect } from '../../src/client/connect';
import { onCleanup } from '../support/cleanup';
import * as d from '../support/documents';
import { eventually, Inbox } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { startProxy } from '../support/proxy';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

const ROLL = `mutation ($idempotencyKey: String) { rollBall(lane: 7, pins: 1, idempotencyKey: $idempotencyKey) { game { score } } }`;

/** As a phone's, which answers with promises. */
function newStorage() {
  const values = new Map();
  return {
    getItem: async (key) => values.get(key) ?? null,
    setItem: async (key, value) => void values.set(key, value),
  };
}

async function start(settings = {}) {
  const { api, url } = await startTestService(settings);
  const [game, proxy] = [await startGame(api, 7, ['Ann', 'Bo']), await startProxy(url)];
  const open = (options = {}) => {
    const client = connect({
      url: `${proxy.url}/graphql`,
      WebSocket: WebSocket as never,
      ...options,
    });
    onCleanup(() => client.close());
    return client;
  };
  const score = (options = {}, lane = 7) => {
    const [client, states] = [open(options), new Inbox<never>()];
    const scorer = client.scorer(lane);
    scorer.subscribe((state) => states.put(state as never));
    return {
      client,
      scorer,
      until: (isIt: (state) => unknown) => states.until((state) => !!isIt(state)),
    };
  };
  const notations = async () =>
    (await api.send(d.GetLaneDocument, { number: 7 })).game!.bowlers.map(
      ({ scorecard }) => scorecard.notation,
    );
  const goOffline = () => (proxy.refuseNewLinks(true), proxy.cutAll());
  /** Lets the next request through, and cuts the link before its answer. */
  const loseAnswerTo = async (send: () => unknown, stored: string[]) => {
    for (const link of proxy.links) link.dropsAnswers = true;
    const answer = Promise.resolve(send()).catch((error) => error);
    await eventually(async () => expect(await notations()).toEqual(stored));
    proxy.cutAll();
    return answer;
  };
  return { api, ...game, proxy, open, score, notations, goOffline, loseAnswerTo };
}

describe('request', () => {
  test('takes text or a document, and throws a refusal with its code', async () => {
    const { open, gameId } = await start({ staffToken: STAFF_TOKEN });
    const query = 'query ($id: ID!) { game(id: $id) { score } }';
    for (const document of [query, parse(query)])
      expect(await open().request(document, { id: gameId })).toEqual({ game: { score: 0 } });
    await expect(open().request(ROLL)).rejects.toMatchObject({
      name: 'Refusal',
      code: 'UNAUTHENTICATED',
    });
    await expect(open({ token: STAFF_TOKEN }).request(ROLL)).resolves.toMatchObject({
      rollBall: { game: { score: 1 } },
    });
    await expect(open({ token: 'wrong' }).request(ROLL)).rejects.toMatchObject({
      code: 'UNAUTHENTICATED',
    });
  });

  test('is refused, and does not wait for ever, on a private server that will not have its token', async () => {
    const { open } = await start({ staffToken: STAFF_TOKEN, private: true });
    const client = open({ token: 'wrong' });
    await expect(client.request('{ laneCount }')).rejects.toMatchObject({
      code: 'UNAUTHENTICATED',
    });
    const refusal = await new Promise((resolve) =>
      client.subscribe(d.WatchScoresDocument, { lane: 7 }, () => undefined, resolve),
    );
    expect(refusal).toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  test('sends a change again only if it has a key, so that each counts once', async () => {
    const { open, loseAnswerTo, notations } = await start();
    const client = open();
    await client.request('{ laneCount }');
    expect(await loseAnswerTo(() => client.request(ROLL), ['1', ''])).toEqual({
      rollBall: { game: { score: 1 } },
    });
    const bare = '# Once.\nmutation { rollBall(lane: 7, pins: 2) { isSnapshot } }';
    expect(await loseAnswerTo(() => client.request(bare), ['12', ''])).toMatchObject({
      code: 'UNAVAILABLE',
    });
    await client.request('{ laneCount }');
    expect(await notations()).toEqual(['12', '']);
  });

  test('is given up by its signal, or by closing', async () => {
    const { open, goOffline } = await start();
    goOffline();
    const [client, giveUp] = [open(), new AbortController()];
    const [first, second] = [
      client.request(ROLL, {}, { signal: giveUp.signal }),
      client.request(ROLL),
    ];
    giveUp.abort();
    await expect(first).rejects.toMatchObject({ name: 'AbortError' });
    client.close();
    await expect(second).rejects.toThrow('closed');
  });
});

test('subscribe comes back from an outage with a snapshot, and hears of a refusal that ends it', async () => {
  const { open, proxy, roll, goOffline } = await start();
  const [client, updates] = [open(), new Inbox<d.WatchScoresSubscription>()];
  client.subscribe(d.WatchScoresDocument, { lane: 7 }, (data) => updates.put(data));
  await updates.next();
  goOffline();
  await roll(4);
  proxy.refuseNewLinks(false);
  expect((await updates.next()).scoreUpdated).toMatchObject({
    isSnapshot: true,
    game: { score: 4 },
  });
  const refusal = await new Promise((resolve) =>
    client.subscribe(d.WatchScoresDocument, { lane: 0 }, () => undefined, resolve),
  );
  expect(refusal).toMatchObject({ code: 'BAD_USER_INPUT' });
});

describe('the scorer', () => {
  test('draws a ball at once, as the server will, and sends it once after the app is killed', async () => {
    const { score, proxy, goOffline, notations } = await start();
    const storage = newStorage();
    const first = score({ storage });
    await first.until(({ isConnected, game }) => isConnected && game);
    goOffline();
    await first.until(({ isConnected }) => !isConnected);
    for (const ball of [{ pins: 10 }, { standing: [7, 10] }, { pins: 2 }])
      await first.scorer.roll(ball);
    await first.scorer.undo();
    const ahead = await first
      .until(({ waiting }) => waiting.length === 3)
      .then(() => first.until(({ waiting }) => waiting.length === 2));
    await expect(first.scorer.roll({ pins: 3 })).rejects.toMatchObject({ code: 'INVALID_BALL' });
    first.client.close();

    proxy.refuseNewLinks(false);
    const told = await score({ storage }).until(
      ({ game, waiting }) => game?.version === 3 && waiting.length === 0,
    );
    expect([await notations(), told]).toEqual([
      ['X', 'S8'].map((each) => expect.stringContaining(each.slice(-1))),
      expect.objectContaining({ turn: ahead['turn'] }),
    ]);
    expect(told['game']['bowlers']).toEqual(ahead['game']['bowlers']);
  });

  test('reports a conflict, and waits for the choice', async () => {
    const { score, proxy, roll, goOffline, notations, bowlerId } = await start();
    const { scorer, until } = score();
    await until(({ game }) => game);
    goOffline();
    await until(({ isConnected }) => !isConnected);
    await scorer.roll({ pins: 3 });
    await roll(5);
    proxy.refuseNewLinks(false);
    const { conflict } = await until((state) => state.conflict);
    await expect(scorer.roll({ pins: 1 })).rejects.toMatchObject({ code: 'TURN_CONFLICT' });
    await scorer.drop(conflict);
    await scorer.correctFrame({ bowlerId, frame: 1, balls: [{ pins: 3 }, { pins: 4 }] });
    await eventually(async () => expect(await notations()).toEqual(['34', '']));
  });

  test("follows a match across its pair, where a lane's turn is in the other lane's game", async () => {
    const { api, score } = await start();
    const { match } = await newLeague(api, [[150], [150]]);
    await match.start();
    const [odd, even] = [score({}, 1), score({}, 2)];
    for (const { scorer } of [odd, even]) await scorer.roll({ pins: 10 });
    const { turn, game } = await odd.until((state) => state.turn?.frameNumber === 2);
    expect(turn['bowler']['name']).not.toBe(game['bowlers'][0]['name']);
    await odd.scorer.roll({ pins: 7 });
    await eventually(async () =>
      expect((await match.read()).turns).toMatchObject([{ ballNumber: 2 }, { ballNumber: 1 }]),
    );
  });
});
