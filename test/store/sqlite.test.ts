import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { sql } from 'kysely';
import { openDatabase } from '../../src/cli/database';
import { GetGameDocument, RollBallDocument } from '../support/documents';
import { scratchPath } from '../support/files';
import { describeWith, findProgram } from '../support/optional';
import { runCli, spawnServer } from '../support/processes';
import { startGame } from '../support/service';

const execIn = (path: string, text: string) => new Database(path).exec(text).close();
const folderOf = (path: string) =>
  readdirSync(dirname(path)).map((name) => [name, readFileSync(join(dirname(path), name), 'hex')]);

test('runs in WAL mode with full durability', async () => {
  const { db } = await openDatabase(scratchPath(), 'serve');
  const { rows } = await sql`select * from pragma_journal_mode, pragma_synchronous`.execute(db);
  await db.destroy();
  expect(rows).toEqual([{ journal_mode: 'wal', synchronous: 2 }]);
});

test.each([
  ['file is not a database', (path) => writeFileSync(path, 'league,average\n'.repeat(99))],
  ['it is not a Live Lanes database', (path) => execIn(path, 'create table recipes (name)')],
  [
    'it is from a newer release',
    async (path) => {
      await (await openDatabase(path, 'serve')).close();
      execIn(path, 'insert into live_lanes_migrations values (999)');
    },
  ],
])('refuses a file untouched, in one line: %s', async (why, make) => {
  const path = scratchPath();
  await make(path);
  const before = folderOf(path);
  const { code, stderr } = await runCli(['serve', '--port', '0', '--database', path]);
  expect([code, stderr.split('\n')]).toEqual([1, [expect.stringContaining(`${path}: ${why}`), '']]);
  expect(folderOf(path)).toEqual(before);
});

test('refuses a second server on the same file, under any name, until the first dies', async () => {
  const path = scratchPath();
  const first = await spawnServer(['--database', path]);
  symlinkSync(path, `${path}.link`);
  const second = await runCli(['serve', '--port', '0', '--database', `${path}.link`]);
  expect(second).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('another server is using it'),
  });
  await first.kill('SIGKILL');
  expect((await fetch(`${(await spawnServer(['--database', path])).url}/readyz`)).status).toBe(200);
});

describeWith("util-linux's prlimit", findProgram('prlimit'))('a disk that fails', () => {
  test.each([
    ['fills up in the middle of a write', (path) => statSync(`${path}-wal`).size + 5000],
    ['takes no writes at all', () => 0],
  ])('and %s gives UNAVAILABLE, and corrupts nothing', async (_how, sizeLimit) => {
    const path = scratchPath();
    const { api, child, kill } = await spawnServer(['--database', path]);
    const limitFiles = (size) =>
      execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${size}:`]);
    const { gameId, roll } = await startGame(api, 1);
    await roll(7);

    limitFiles(sizeLimit(path));
    const ball = { gameId, pins: 2, key: 'the second ball' };
    expect(await api.refusal(RollBallDocument, ball)).toMatchObject({ code: 'UNAVAILABLE' });
    expect(await api.send(GetGameDocument, { id: gameId })).toMatchObject({ version: 2, score: 7 });

    limitFiles('unlimited');
    expect((await api.send(RollBallDocument, ball)).game).toMatchObject({ version: 3, score: 9 });
    await kill('SIGKILL');
    const database = new Database(path);
    expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
    expect(database.prepare('select count(*) from events').pluck().get()).toBe(3);
    database.close();
  });
});
