import { openDatabase } from '../../src/cli/database';
import { onCleanup } from '../support/cleanup';
import { overSocket, RECONNECTING, statusOf } from '../support/clients';
import { INITDB, startCluster } from '../support/cluster';
import { describeWithPostgres, newPostgresDatabase, runSql } from '../support/databases';
import { RollBallDocument } from '../support/documents';
import { eventually, range } from '../support/inbox';
import { describeWith } from '../support/optional';
import { spawnServer } from '../support/processes';
import { startProxy } from '../support/proxy';
import { rawSocket } from '../support/raw-socket';
import { startGame, startTestService } from '../support/service';

describeWith("PostgreSQL's initdb", INITDB)('while PostgreSQL is away', () => {
  test.each(['fast', 'immediate'])(
    'after a %s stop, writes are UNAVAILABLE, and all recovers',
    async (mode) => {
      const cluster = await startCluster();
      onCleanup(cluster.remove);
      const [first, second] = [
        await spawnServer(['--database', cluster.url]),
        await spawnServer(['--database', cluster.url]),
      ];
      await startGame(first.api, 1);
      const waiting = overSocket(second.url).watch({ lane: 1 });
      await waiting.next();

      await cluster.stop(mode);
      const ball = { lane: 1, pins: 7, key: 'ball' };
      for (const client of [first.api, overSocket(first.url)]) {
        expect(await client.refusal(RollBallDocument, ball)).toMatchObject({ code: 'UNAVAILABLE' });
      }
      expect([
        await statusOf(`${first.url}/healthz`),
        await statusOf(`${first.url}/readyz`),
      ]).toEqual([200, 503]);
      const latecomer = overSocket(second.url, undefined, RECONNECTING);
      const joining = latecomer.watch({ lane: 1 });
      expect(await latecomer.closes.next()).toBe(1013);

      await cluster.start();
      await eventually(async () => {
        await first.api.send(RollBallDocument, ball);
        for (const { all } of [waiting, joining])
          expect(all.at(-1)?.game).toMatchObject({ version: 2, score: 7 });
      }, 5000);
      expect([
        await statusOf(`${first.url}/readyz`),
        await statusOf(`${second.url}/readyz`),
      ]).toEqual([200, 200]);
    },
  );
});

describeWithPostgres('when every connection to PostgreSQL falls silent', () => {
  test('a write is UNAVAILABLE in the end, and its retry counts once', async () => {
    const proxy = await startProxy(await newPostgresDatabase());
    const { api } = await startTestService({ database: proxy.url, statementTimeoutMs: 500 });
    await startGame(api, 1);
    proxy.stall();
    const ball = { lane: 1, pins: 7, key: 'ball' };
    expect(await api.refusal(RollBallDocument, ball)).toMatchObject({ code: 'UNAVAILABLE' });
    proxy.cutAll();
    await eventually(async () =>
      expect((await api.send(RollBallDocument, ball)).game).toMatchObject({ version: 2 }),
    );
  });
});

describeWithPostgres("while something else holds a lane's lock", () => {
  async function blockLaneOne() {
    const database = await newPostgresDatabase();
    const server = await spawnServer(['--database', database]);
    for (const lane of [1, 3]) await startGame(server.api, lane, ['A', 'B']);
    const engine = await openDatabase(database, 'write-all');
    const holder = await engine.db.startTransaction().execute();
    await engine.queueLaneLock(holder, 1);
    // The lock is sent with the next statement.
    await holder.selectFrom('lanes').selectAll().execute();
    const release = async () => holder.isRolledBack || holder.rollback().execute();
    onCleanup(() => release().then(() => engine.close()));
    const waiting = () =>
      runSql(
        database,
        "select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'",
      );
    return {
      ...server,
      release,
      untilBlocked: () => eventually(async () => expect(await waiting()).not.toEqual([])),
    };
  }

  test('other pairs carry on, however many rolls wait', async () => {
    const { api, release, untilBlocked } = await blockLaneOne();
    const rolls = range(1, 30).map(() => api.send(RollBallDocument, { lane: 1, pins: 1 }));
    await untilBlocked();
    await api.send(RollBallDocument, { lane: 3, pins: 1 });
    await release();
    expect(Math.max(...(await Promise.all(rolls)).map(({ game }) => game.score))).toBe(30);
  });

  test('a stop still closes sockets with 1001', async () => {
    const { url, kill, untilBlocked } = await blockLaneOne();
    const { start, closed } = await rawSocket(url);
    start('1', RollBallDocument, { lane: 1, pins: 1 });
    await untilBlocked();
    expect([(await kill('SIGTERM')).code, await closed]).toEqual([0, 1001]);
  });
});

test('a stopping server is not ready, and takes no new work', async () => {
  const { api, url, app } = await startTestService();
  await app.stop();
  expect([await statusOf(`${url}/healthz`), await statusOf(`${url}/readyz`)]).toEqual([200, 503]);
  expect(await api.refusal('{ __typename }')).toMatchObject({ code: 'UNAVAILABLE' });
});
