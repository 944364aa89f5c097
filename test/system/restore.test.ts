import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { overHttp } from '../support/clients';
import { describeOnEachStore, tamperWith } from '../support/databases';
import * as d from '../support/documents';
import { releasedFile, scratchPath } from '../support/files';
import { refusedStart, runCli, spawnServer } from '../support/processes';
import { STAFF_TOKEN as staffToken, startGame, startTestService } from '../support/service';

const SCORES = '{ lanes { number game { score } } }';
const restore = (backup: string, database: string) => runCli(['restore', backup, database]);
const serve = (database: string) => startTestService({ database, staffToken });

async function withOneBall(database: string, pins: number) {
  const { api, stop } = await startTestService({ database });
  await (await startGame(api, 1)).roll(pins);
  await stop();
  return database;
}

describeOnEachStore('restore', (newDatabase) => {
  test('after a crash puts the backup in place, and revives no token', async () => {
    const [database, backup] = [await newDatabase(), scratchPath()];
    const { api, kill } = await spawnServer(['--database', database], {
      env: { LIVE_LANES_STAFF_TOKEN: staffToken },
    });
    const issue = () => api.send(d.IssueTokenDocument, { role: 'VIEWER', label: 'screen' });
    const [kept, lost] = [await issue(), await issue()];
    const { roll } = await startGame(api, 1);
    await roll(7);
    await runCli(['copy', database, backup]);
    await roll(2, 10, 10);
    await startGame(api, 2);
    await api.send(d.RevokeTokenDocument, { id: lost.id });
    await kill('SIGKILL');

    expect(await restore(backup, database)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Restored 1 game to .*\nLeft out 1 token /),
    });
    const after = await serve(database);
    expect(await overHttp(after.url, kept.token).send(SCORES)).toEqual([
      { number: 1, game: { score: 7 } },
    ]);
    expect(await overHttp(after.url, lost.token).refusal(SCORES)).toMatchObject({
      code: 'UNAUTHENTICATED',
    });
    expect((await (await startGame(after.api, 2)).roll(3)).game.score).toBe(3);
  });

  test('of an older format, onto a database that cannot vouch for its tokens, leaves them out', async () => {
    const database = await newDatabase();
    expect(await restore(releasedFile(2), database)).toMatchObject({ code: 0 });
    const { api } = await serve(database);
    expect(await api.send('{ tokens { id } }')).toEqual([]);
    expect(await api.send('{ players(search: "soren") { name } }')).toEqual([{ name: 'Søren' }]);
  });

  test('of a backup from before there was a staff token still needs one', async () => {
    const database = await newDatabase();
    await (await serve(database)).stop();
    await restore(await withOneBall(scratchPath(), 7), database);
    expect(await refusedStart(database)).toContain('has been served with a staff token');
  });

  test('that fails, before it begins or half-way, leaves the database as it was', async () => {
    const database = await withOneBall(await newDatabase(), 3);
    const [good, cutShort] = [
      await withOneBall(scratchPath(), 7),
      await withOneBall(scratchPath(), 7),
    ];
    truncateSync(cutShort, 20_000);
    await tamperWith(
      database,
      'alter table matches rename to gone; alter table lanes rename column state to gone',
    );
    for (const backup of [scratchPath(), cutShort, good]) {
      expect(await restore(backup, database)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('live-lanes: Nothing was restored: '),
      });
    }
    await tamperWith(
      database,
      'alter table gone rename to matches; alter table lanes rename column gone to state',
    );
    expect(await (await serve(database)).api.send(SCORES)).toEqual([
      { number: 1, game: { score: 3 } },
    ]);
  });
});

test('a copy that failed is not taken for an empty backup', async () => {
  const [broken, backup] = [await withOneBall(scratchPath(), 7), scratchPath()];
  await tamperWith(broken, 'alter table lanes rename column state to gone');
  expect(await runCli(['copy', broken, backup])).toMatchObject({ code: 1 });
  expect(await restore(backup, await withOneBall(scratchPath(), 3))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('it is not a Live Lanes database'),
  });
});

test('a damaged file is replaced, and kept aside', async () => {
  const [backup, database] = [
    await withOneBall(scratchPath(), 7),
    await withOneBall(scratchPath(), 3),
  ];
  writeFileSync(database, readFileSync(database).fill(0xff, 8192, 40_000));
  expect(await restore(backup, database)).toMatchObject({ code: 0 });
  expect(readdirSync(dirname(database)).sort()).toEqual([
    'test.db',
    'test.db-lock',
    expect.stringMatching(/^test\.db\.damaged-\d{4}-.*Z$/),
  ]);
  expect(await (await serve(database)).api.send(SCORES)).toEqual([
    { number: 1, game: { score: 7 } },
  ]);
});

test('a file that a server is using is refused', async () => {
  const database = scratchPath();
  await serve(database);
  expect(await restore(releasedFile(2), database)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('another server is using it'),
  });
});
