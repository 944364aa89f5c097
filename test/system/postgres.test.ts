import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { Client } from 'pg';
import { onCleanup } from '../support/cleanup';
import { overSocket, statusOf } from '../support/clients';
import { describeWithPostgres, newPostgresDatabase, runSql } from '../support/databases';
import { GetGamesDocument, GetLanesDocument, RollBallDocument } from '../support/documents';
import { ROOT, scratchPath } from '../support/files';
import { eventually, range } from '../support/inbox';
import { refusedStart, spawnServer } from '../support/processes';
import { startProxy } from '../support/proxy';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

const serve = (database: string) => spawnServer(['--database', database]);
const nameOf = (database: string) => new URL(database).pathname.slice(1);

/** Runs a statement in a transaction that stays open. Returns the function that ends it. */
async function hold(database: string, statement: string) {
  const client = new Client(database).on('error', () => undefined);
  await client.connect();
  onCleanup(() => client.end());
  await client.query(`begin; ${statement}`);
  return () => client.query('rollback');
}

/** Ours that wait for a lock, and have for so long. */
const waiters = (database: string, forAtLeast = '0 s') =>
  runSql(
    database,
    `select pid from pg_stat_activity where datname = current_database()
    and wait_event_type = 'Lock' and now() - query_start >= interval '${forAtLeast}'`,
  );
const untilBlocked = (database: string, forAtLeast?: string) =>
  eventually(async () => expect(await waiters(database, forAtLeast)).not.toEqual([]));

describeWithPostgres('a PostgreSQL database', () => {
  test('whose default is serializable takes racing rolls from two servers', async () => {
    const database = await newPostgresDatabase();
    await runSql(
      database,
      `alter database ${nameOf(database)} set default_transaction_isolation = serializable`,
    );
    const servers = await Promise.all([serve(database), serve(database)]);
    const { gameId } = await startGame(servers[0].api, 1);
    const rolls = await Promise.all(
      range(1, 20).map((n) => servers[n % 2]!.api.send(RollBallDocument, { gameId, pins: 1 })),
    );
    expect(rolls.map(({ game }) => game.version).sort((a, b) => a - b)).toEqual(range(2, 21));
  });

  test('with a lock_timeout lets a roll wait its turn', async () => {
    const database = await newPostgresDatabase();
    await runSql(database, `alter database ${nameOf(database)} set lock_timeout = '1ms'`);
    const { roll } = await startGame((await serve(database)).api, 1);
    const release = await hold(database, 'set lock_timeout = 0; lock table events in share mode');
    const rolling = roll(7);
    await untilBlocked(database, '50 ms');
    await release();
    expect((await rolling).game.score).toBe(7);
  });

  test('serves a role that may only read and write, and names a right that it lacks', async () => {
    const database = await newPostgresDatabase();
    const role = `${nameOf(database)}_app`;
    await (await serve(database)).kill('SIGTERM');
    await runSql(
      database,
      `create role ${role} login password 'secret'; revoke create on schema public from public;
      grant select, insert, update, delete on all tables in schema public to ${role}`,
    );
    onCleanup(() => runSql(database, `drop owned by ${role}; drop role ${role}`));
    const asRole = Object.assign(new URL(database), { username: role, password: 'secret' }).href;

    const { api, kill } = await serve(asRole);
    expect((await (await startGame(api, 1)).roll(7)).game.score).toBe(7);
    await kill('SIGTERM');
    await runSql(database, `revoke insert on events from ${role}`);
    expect(await refusedStart(asRole)).toContain('this role may not insert on events.');
  });

  test('with a table locked keeps no connection waiting once its roll is refused', async () => {
    const database = await newPostgresDatabase();
    const { api } = await startTestService({ database, statementTimeoutMs: 500 });
    await startGame(api, 1);
    const release = await hold(database, 'lock table events in share mode');
    const ball = { lane: 1, pins: 7, key: 'ball' };
    expect(await api.refusal(RollBallDocument, ball)).toMatchObject({ code: 'UNAVAILABLE' });
    expect(await waiters(database)).toEqual([]);
    await release();
    expect((await api.send(RollBallDocument, ball)).game.version).toBe(2);
  });

  test('may take longer to migrate than any statement may take later', async () => {
    const database = await newPostgresDatabase();
    await runSql(database, readFileSync(join(ROOT, 'test/compat/format-1/postgres.sql'), 'utf8'));
    const release = await hold(database, 'lock table events');
    const starting = startTestService({
      database,
      staffToken: STAFF_TOKEN,
      statementTimeoutMs: 500,
    });
    await untilBlocked(database, '1.2 s');
    await release();
    expect((await (await starting).api.send(GetGamesDocument, {})).edges).toHaveLength(4);
  });

  test('holds two installations in two schemas, which hear nothing of each other', async () => {
    const database = await newPostgresDatabase();
    await runSql(database, 'create schema east; create schema west');
    const [east, west] = await Promise.all(
      ['east', 'west'].map((name) => serve(`${database}?options=-c%20search_path%3D${name}`)),
    );
    const display = overSocket(west!.url).watch({});
    await (await startGame(east!.api, 1, ['East'])).roll(7);
    await (await startGame(west!.api, 1, ['West'])).roll(3);
    await display.until(({ game }) => game.version === 2);
    expect(display.all.map(({ game }) => game.bowlers[0]!.name)).not.toContain('East');
    expect(await east!.api.send(GetLanesDocument, {})).toMatchObject([{ game: { score: 7 } }]);
    expect(west!.logged().map(({ msg }) => msg)).toEqual(['listening']);
  });

  test('whose LISTEN never succeeds is used all the same, with one warning', async () => {
    const database = await newPostgresDatabase();
    const proxy = await startProxy(database);
    proxy.refuse(/live-lanes listener/);
    const [writer, reader] = await Promise.all([serve(database), serve(proxy.url)]);
    const display = overSocket(reader.url).watch({ lane: 1 });
    await (await startGame(writer.api, 1)).roll(7);
    await display.until(({ game }) => game.score === 7);
    expect(reader.logged().filter(({ level }) => level === 'warn')).toMatchObject([
      { msg: 'cannot hear other servers, so their changes come up to two seconds late' },
    ]);
  });

  test('that turns read-only fails /readyz', async () => {
    const database = await newPostgresDatabase();
    const proxy = await startProxy(database);
    const { api, url } = await serve(proxy.url);
    await runSql(
      database,
      `alter database ${nameOf(database)} set default_transaction_read_only = on`,
    );
    proxy.cutAll();
    await eventually(() => api.send(GetLanesDocument, {}));
    expect(await statusOf(`${url}/readyz`)).toBe(503);
    expect(await refusedStart(database)).toContain('it is read-only.');
  });

  test('that is not in UTF-8 stops the start', async () => {
    const database = await newPostgresDatabase("encoding 'LATIN1' locale 'C' template template0");
    expect(await refusedStart(database)).toContain('its encoding is LATIN1');
  });
});

test('while another program writes to the SQLite file, a roll waits and reads go on', async () => {
  const file = scratchPath();
  const { api } = await serve(file);
  const { roll } = await startGame(api, 1);
  const other = new Database(file).exec('begin immediate');
  onCleanup(() => other.close());
  const rolling = roll(7);
  for (let reads = 0; reads < 20; reads++) {
    expect(await api.send(GetLanesDocument, {})).toMatchObject([{ game: { version: 1 } }]);
  }
  other.exec('rollback');
  expect((await rolling).game.score).toBe(7);
});
