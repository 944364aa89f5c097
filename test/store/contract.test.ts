import { openDatabase } from '../../src/cli/database';
import { decideNewGame } from '../../src/game/decide/decide';
import { versionsWhile } from '../../src/game/game';
import { CURRENT_FORMAT } from '../../src/store/formats/migrations';
import { createSqlStore } from '../../src/store/sql-store';
import { after, newGame, placed, STOP, strikes } from '../game/given';
import { onCleanup } from '../support/cleanup';
import { describeOnEachStore } from '../support/databases';

const allVersions = (game) => versionsWhile(game, () => true);

function startedOn(gameId: string, lane: number, lanes) {
  const change = decideNewGame(gameId, { kind: 'createGame', ruleset: 'STANDARD' });
  return placed(null, { gameId, version: 1, at: 1, actor: 'staff', change }, lane, lanes);
}

describeOnEachStore('the store', (newDatabase) => {
  async function openStore(location?: string) {
    const store = createSqlStore(await openDatabase(location ?? (await newDatabase()), 'serve'));
    onCleanup(() => store.close());
    const append = (game, key?: string) =>
      store.transact(async (transaction) => {
        await transaction.append(game);
        if (key) await transaction.saveReceipt(key, { ...game, fingerprint: 'f' });
      });
    return { store, append };
  }

  test('gives back the events that it was given, also after reopening', async () => {
    const location = await newDatabase();
    const versions = allVersions(after(newGame('Zoë 🎳', "'; --"), 7, 2, STOP));
    const first = await openStore(location);
    for (const game of versions) await first.append(game);
    await first.store.close();

    const { store } = await openStore(location);
    expect(await store.eventsFrom('g', 1)).toEqual(versions.map((game) => game.event));
    expect((await store.eventsFrom('g', 3)).map((event) => event.version)).toEqual([3, 4]);
    expect(await store.eventsFrom('other', 1)).toEqual([]);
    expect(await store.heads(['g', 'other'])).toEqual([{ id: 'g', version: 4, at: 4 }]);
  });

  test('keeps nothing of a transaction that fails', async () => {
    const { store } = await openStore();
    const failing = store.transact(async (transaction) => {
      await transaction.append(startedOn('g', 1, []));
      await transaction.saveReceipt('k', { id: 'g', fingerprint: 'f' });
      throw new Error('no');
    });
    await expect(failing).rejects.toThrow('no');
    expect(await store.eventsFrom('g', 1)).toEqual([]);
    expect(await store.lanes()).toEqual([]);
    expect(await store.games({ limit: 9 })).toEqual([]);
    expect(await store.transact((transaction) => transaction.findReceipt('k'))).toBeUndefined();
  });

  test('takes each version and each key once', async () => {
    const { store, append } = await openStore();
    const game = newGame('A');
    await append(game, 'k');
    await append(after(game, 1));
    const duplicate = { message: expect.stringMatching(/unique/i) };
    await expect(append(after(game, 2))).rejects.toMatchObject(duplicate);
    await expect(append(after(game, 1, 2), 'k')).rejects.toMatchObject(duplicate);
    const receipt = await store.transact((transaction) => transaction.findReceipt('k'));
    expect(receipt).toEqual({ id: 'g', version: 1, fingerprint: 'f' });
  });

  test('takes no event that follows another than the stored one', async () => {
    const { store, append } = await openStore();
    const game = newGame('A');
    await append(game);
    const lost = after(game, 7);
    await expect(append(after(lost, 1))).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    await append({ ...lost, event: { ...lost.event, at: 99 } });
    await expect(append(after(lost, 1))).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    expect(await store.eventsFrom('g', 1)).toHaveLength(2);
  });

  test('lets one transaction at a time hold a lane, even one with no row yet', async () => {
    const { store } = await openStore();
    const claims = ['a', 'b', 'c', 'd'].map((id, index) =>
      store.transact(async (transaction) => {
        const lanes = await transaction.lockLanes(index % 2 ? [1, 2] : [2, 1]);
        if (lanes.length === 0) await transaction.append(startedOn(id, 1, lanes));
        return lanes.length;
      }),
    );
    expect((await Promise.all(claims)).sort()).toEqual([0, 1, 1, 1]);
  });

  test("numbers a lane's updates from game to game, and remembers one that moved away", async () => {
    const { store, append } = await openStore();
    const first = startedOn('a', 1, []);
    await append(first);
    const move = {
      gameId: 'a',
      version: 2,
      at: 2,
      actor: null,
      change: { kind: 'GAME_MOVED', lane: 2 },
    } as const;
    await append(placed(first, move, 2, await store.lanes()));
    expect(await store.lanes(1)).toEqual([
      {
        number: 1,
        version: 2,
        gameId: 'a',
        game: { id: 'a', version: 2, at: 2 },
        state: 'VACATED',
        activeAt: 2,
      },
    ]);

    await append(startedOn('b', 1, await store.lanes()));
    expect(await store.laneHistory(1, 0, 4)).toEqual([
      { id: 'a', version: 1, at: 1 },
      { id: 'a', version: 2, at: 2 },
      { id: 'b', version: 1, at: 1 },
    ]);
    expect(await store.laneHistory(1, 1, 3)).toEqual([{ id: 'a', version: 2, at: 2 }]);
  });

  test('lists a card among the high scores from the moment that it is finished', async () => {
    const { store, append } = await openStore();
    for (const game of allVersions(after(newGame('A'), ...strikes(12)))) await append(game);
    const since = (time: number) =>
      store.highScores({ ruleset: 'STANDARD', since: time, limit: 9 });
    expect(await since(13)).toEqual([
      { id: 'g', version: 13, at: 13, bowlerId: 'g-1', score: 300 },
    ]);
    expect(await since(14)).toEqual([]);
  });

  test('refuses a database from a newer release', async () => {
    const location = await newDatabase();
    const { db, close } = await openDatabase(location, 'serve');
    await db
      .insertInto('live_lanes_migrations')
      .values({ number: CURRENT_FORMAT + 1 })
      .execute();
    await close();
    await expect(openDatabase(location, 'serve')).rejects.toThrow('it is from a newer release');
  });
});
