import weakMemoize from '@emotion/weak-memoize';
import { pino } from 'pino';
import { App } from '../../src/app/app';
import type { Feed } from '../../src/app/live/feed';
import type { GameRequest } from '../../src/app/games/change';
import type { LiveUpdate } from '../../src/app/games/update';
import { openDatabase } from '../../src/cli/database';
import { InProcessPubSub } from '../../src/pubsub/in-process';
import { Telemetry } from '../../src/server/telemetry';
import { createSqlStore } from '../../src/store/sql-store';
import { onCleanup } from '../support/cleanup';
import { read } from '../support/feeds';
import { range } from '../support/inbox';

/** Two apps on one store. The test decides which of the writer's wake-ups the reader hears. */
async function twoApps() {
  const store = createSqlStore(await openDatabase(':memory:', 'serve'));
  onCleanup(() => store.close());
  const [toWriter, toReader] = [new InProcessPubSub(), new InProcessPubSub()];
  const start = async (pubSub) => {
    const app = await App.start(store, pubSub, new Telemetry(pino({ level: 'silent' })), {
      sweepIntervalMs: 100,
    });
    onCleanup(() => app.stop());
    return app;
  };
  const [writer, reader] = [await start(toWriter), await start(toReader)];
  const wakeUps: string[] = [];
  toWriter.subscribe({ onMessage: (message) => wakeUps.push(message), onResume() {} });

  const change = async (request: GameRequest) =>
    (await writer.games.change({ role: 'OPEN' }, request)).game.id;
  const create = (lane?: number) => change({ kind: 'createGame', ruleset: 'STANDARD', lane });
  return { writer, reader, change, create, wakeUps, wake: (message) => toReader.publish(message) };
}

const inboxOf = weakMemoize(read<LiveUpdate>);

async function take(feed: Feed<LiveUpdate>, count: number) {
  const updates = inboxOf(feed);
  const lines: string[] = [];
  while (lines.length < count) {
    const { game, lane, isSnapshot } = await updates.next();
    const where = lane ? `${lane.game ? 'on' : 'left'} ${lane.number}` : 'nowhere';
    lines.push(`v${game.version} ${where}${isSnapshot ? ' snapshot' : ''}`);
  }
  return lines;
}

test.each([
  ['lost', () => []],
  ['lost but for the last', (wakeUps) => wakeUps.slice(-1)],
  ['reversed and repeated', (wakeUps) => [...wakeUps.toReversed(), 'noise', ...wakeUps]],
])('with wake-ups %s, subscribers get every update once and in order', async (_how, mangle) => {
  const { reader, change, create, wakeUps, wake } = await twoApps();
  const [lane, all] = [await reader.scores.follow({ lane: 1 }), await reader.scores.follow({})];
  const gameId = await create(1);
  const game = await reader.scores.follow({ gameId });
  await change({ kind: 'rollBall', gameId, pins: 1 });
  await change({ kind: 'moveGame', gameId, lane: 2 });
  await create(1);
  mangle(wakeUps).forEach(wake);

  expect(await take(lane, 4)).toEqual(['v1 on 1', 'v2 on 1', 'v3 left 1', 'v1 on 1']);
  expect(await take(game, 3)).toEqual(['v1 on 1 snapshot', 'v2 on 1', 'v3 on 2']);
  await change({ kind: 'rollBall', gameId, pins: 1 });
  wake(wakeUps.at(-1));
  expect(await take(all, 6)).toEqual([
    'v1 on 1',
    'v2 on 1',
    'v3 left 1',
    'v3 on 2',
    'v1 on 1',
    'v4 on 2',
  ]);
});

test('a game with no lane reaches its followers without any wake-up', async () => {
  const { reader, change, create } = await twoApps();
  const gameId = await create();
  const feed = await reader.scores.follow({ gameId });
  for (const pins of [1, 2]) await change({ kind: 'rollBall', gameId, pins });
  expect(await take(feed, 3)).toEqual(['v1 nowhere snapshot', 'v2 nowhere', 'v3 nowhere']);
});

test('a game with no lane reaches the followers of everything without any wake-up, once', async () => {
  const { reader, change, create } = await twoApps();
  const all = await reader.scores.follow({});
  const gameId = await create();
  await change({ kind: 'rollBall', gameId, pins: 1 });
  expect(await take(all, 2)).toEqual(['v1 nowhere', 'v2 nowhere']);
  await change({ kind: 'rollBall', gameId, pins: 1 });
  expect(await take(all, 1)).toEqual(['v3 nowhere']);
});

test('a wake-up for what the snapshot already showed is no repeat', async () => {
  const { reader, change, create, wakeUps, wake } = await twoApps();
  const gameId = await create(1);
  await change({ kind: 'rollBall', gameId, pins: 1 });
  const feeds = [await reader.scores.follow({ lane: 1 }), await reader.scores.follow({ gameId })];
  await change({ kind: 'rollBall', gameId, pins: 1 });
  wakeUps.forEach(wake);
  for (const feed of feeds) expect(await take(feed, 2)).toEqual(['v2 on 1 snapshot', 'v3 on 1']);
});

describe('a feed that has fallen behind', () => {
  test("keeps each lane's newest update, and no game's version falls", async () => {
    const { writer, change, create } = await twoApps();
    const feed = await writer.scores.follow({});
    feed.readWith({ isBehind: () => true, wake() {}, end() {} });
    const gameId = await create(2);
    for (const lane of [1, 3, 2]) await change({ kind: 'moveGame', gameId, lane });
    await writer.stop();
    expect(await take(feed, 3)).toEqual([
      'v3 left 1 snapshot',
      'v4 left 3 snapshot',
      'v4 on 2 snapshot',
    ]);
  });

  test.each([
    [2000, 0],
    [2001, 1],
  ])('and is owed %i updates overflows %i times', async (games, overflows) => {
    const { writer, create } = await twoApps();
    const feed = await writer.scores.follow({});
    const onOverflow = jest.fn();
    feed.readWith({ isBehind: () => true, wake() {}, end: onOverflow });
    await Promise.all(range(1, games).map(() => create()));
    await writer.stop();
    expect(onOverflow).toHaveBeenCalledTimes(overflows);
    expect(feed.take() === undefined).toBe(overflows > 0);
  });
});
