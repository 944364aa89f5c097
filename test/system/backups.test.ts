import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { isDamaged } from '../../src/store/engines/sqlite-file';
import { HOUR_MS, moveClock } from '../support/clock';
import { contentsOf, describeOnEachStore, tamperWith } from '../support/databases';
import * as d from '../support/documents';
import { releasedFile, scratchPath } from '../support/files';
import { eventually, range } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { describeWith, findProgram } from '../support/optional';
import { bowlAlone, newPlayer } from '../support/people';
import { runCli, spawnCli, spawnServer } from '../support/processes';
import { sheetOn } from '../support/readings';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';

const DAY_MS = 24 * HOUR_MS;
const stamp = (days: number) =>
  `${new Date(Date.now() - days * DAY_MS).toISOString().slice(0, 19).replaceAll(':', '-')}Z`;
const statusOf = (api) => api.send('{ backups { lastAt failure } }');
const nextBackup = (api, last: string | null = null) =>
  eventually(async () => {
    const { lastAt } = await statusOf(api);
    expect(lastAt).not.toBe(last);
    return lastAt as string;
  });

/** With enough in it for a copy to take a moment. */
async function largeFile() {
  const database = scratchPath();
  await (await startTestService({ database })).stop();
  await tamperWith(
    database,
    `with recursive turns(turn) as (select 1 union all select turn + 1 from turns where turn < 150000)
     insert into receipts select turn, hex(randomblob(100)), 'none', null from turns`,
  );
  return database;
}

describeOnEachStore('backups', (newDatabase) => {
  test('are taken at start and at 04:00, and can be served', async () => {
    const backups = scratchPath('backups');
    const { api, url } = await startTestService({ database: await newDatabase(), backups });
    const first = await nextBackup(api);
    await (await startGame(api, 1)).roll(7);
    const night = new Date(Date.now());
    night.setHours(night.getHours() < 4 ? 4 : 28, 0, 0, 0);
    moveClock(+night - Date.now());
    const second = await nextBackup(api, first);
    const names = readdirSync(backups).sort();
    expect([
      new Date(second).getHours(),
      names.length,
      statSync(join(backups, names[1]!)).mode & 0o777,
    ]).toEqual([4, 2, 0o600]);
    expect(await (await fetch(`${url}/metrics`)).text()).toContain(
      `backup_timestamp_seconds ${Math.floor(Date.parse(second) / 1000)}`,
    );
    expect(
      await sheetOn((await startTestService({ database: join(backups, names[1]!) })).api, 1),
    ).toEqual(['7']);
  });

  test('a restore erases again, keeps private, spares the merged, and keeps what it replaced', async () => {
    const [database, backup] = [await newDatabase(), scratchPath()];
    const { api, stop } = await startTestService({ database, staffToken: STAFF_TOKEN });
    const ids: Record<string, string> = {};
    for (const name of ['Gone', 'Twin', 'Kept', 'Alias']) ids[name] = await newPlayer(api, name);
    for (const playerId of Object.values(ids)) await bowlAlone(api, { playerId }, [1]);
    const typed = await startGame(api, 1, ['Typed', 'Friend']);
    const { leagueId } = await newLeague(api, [[150], [150]], {}, { isPublic: true });
    await api.send(d.SetPlayerPublicDocument, { playerId: ids.Kept!, isPublic: true });
    await runCli(['copy', database, backup]);
    for (const [from, into] of [
      ['Twin', 'Kept'],
      ['Alias', 'Gone'],
    ])
      await api.send(d.MergePlayersDocument, { playerId: ids[from!]!, intoPlayerId: ids[into!]! });
    await api.send(d.ErasePlayerDocument, { playerId: ids.Gone! });
    await api.send(d.EraseBowlerDocument, typed);
    await api.send(d.SetPlayerPublicDocument, { playerId: ids.Kept!, isPublic: false });
    await api.send(d.UpdateLeagueDocument, { leagueId, isPublic: false });
    await startGame(api, 2);
    await stop();

    const { stdout } = await runCli(['restore', backup, database]);
    expect(stdout).toContain('Erased again 2 players and 1 typed bowler, and kept 2 private');
    const [, kept] = /has 1 game that the backup lacks. .* kept in (.*)/.exec(stdout)!;
    expect(isDamaged(kept!)).toBe(false);
    expect((await contentsOf(database)).match(/Gone|Alias|Typed|Friend/g)).toEqual(
      expect.not.arrayContaining(['Gone', 'Alias', 'Typed']),
    );
    const after = (await startTestService({ database, staffToken: STAFF_TOKEN })).api;
    const { data } = await after.attempt('{ players { name isPublic } leagues { isPublic } }');
    expect([data.players.map(({ name }) => name), JSON.stringify(data).includes('true')]).toEqual([
      ['A1', 'B1', 'Kept', 'Twin'],
      false,
    ]);
  });
});

test('old backups go, but never the newest seven or a file that the server did not write', async () => {
  const backups = scratchPath('backups');
  mkdirSync(backups);
  const own = [2, 13, ...range(15, 20)].map((days) => `live-lanes-${stamp(days)}.db`);
  const others = ['live-lanes.db', 'live-lanes-2020-01-01.db', `copy of ${own[7]}`, `${own[7]}.gz`];
  for (const name of [...own, ...others]) writeFileSync(join(backups, name), '');
  const database = scratchPath();
  const { api, stop } = await startTestService({ database, backups });
  await eventually(() => expect(readdirSync(backups)).not.toContain(own[7]));
  const names = readdirSync(backups);
  expect([names.length, names]).toEqual([
    11,
    expect.arrayContaining([...own.slice(0, 6), ...others]),
  ]);
  const { lastAt } = await statusOf(api);
  await stop();
  expect(
    (await statusOf((await startTestService({ database, backups })).api)).lastAt.slice(0, 16),
  ).toBe(lastAt.slice(0, 16));
});

test('a failure stops nothing, is told, and is tried again in an hour', async () => {
  const backups = scratchPath('backups');
  writeFileSync(backups, 'a file, where the folder should be');
  const { api, url, logged } = await startTestService({ database: scratchPath(), backups });
  await eventually(async () =>
    expect(await statusOf(api)).toEqual({
      lastAt: null,
      failure: expect.stringContaining(backups),
    }),
  );
  await startGame(api, 1);
  expect([await (await fetch(`${url}/metrics`)).text(), logged.map(({ msg }) => msg)]).toEqual([
    expect.stringContaining('backup_failures_total 1'),
    expect.arrayContaining(['the backup failed']),
  ]);
  rmSync(backups);
  moveClock(HOUR_MS);
  await nextBackup(api);
  expect((await statusOf(api)).failure).toBeNull();
});

describeWith('prlimit', findProgram('prlimit'))('a backup that is cut short', () => {
  test.each(['a full disk', 'a kill'])(
    'by %s leaves the earlier ones whole, and nothing else',
    async (cause) => {
      const [database, backups] = [await largeFile(), scratchPath('backups')];
      mkdirSync(backups);
      const earlier = range(30, 38)
        .map((days) => `live-lanes-${stamp(days)}.db`)
        .reverse();
      for (const name of earlier) writeFileSync(join(backups, name), name);
      const { api, child } = await spawnServer(['--database', database, '--backups', backups]);
      const pid = readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, 'utf8').trim();
      if (cause === 'a full disk') spawnSync('prlimit', ['--pid', pid, '--fsize=1000000']);
      else {
        const watcher = watch(backups);
        await once(watcher, 'change');
        watcher.close();
        process.kill(Number(pid), 'SIGKILL');
      }
      await eventually(async () =>
        expect((await statusOf(api)).failure).toMatch(/^The backup failed: ./),
      );
      expect(readdirSync(backups).map((name) => readFileSync(join(backups, name), 'utf8'))).toEqual(
        earlier,
      );
    },
  );
});

test('an upgrade keeps a copy of the file as it was, says where, and deletes it after 14 days', async () => {
  const database = releasedFile(3);
  const { notices } = await startTestService({ database, staffToken: STAFF_TOKEN });
  const kept = notices[0]!.split(' in ').at(-1)!;
  expect([dirname(kept), readFileSync(kept).includes('change_subjects')]).toEqual([
    dirname(database),
    false,
  ]);
  moveClock(14 * DAY_MS + 1000);
  await eventually(() =>
    expect(readdirSync(dirname(database)).join()).not.toContain('before-upgrade'),
  );
});

test("a restore says that it could not erase again over a missing database or another installation's", async () => {
  for (const [database, why] of [
    [scratchPath(), 'is missing'],
    [releasedFile(2), "another installation's"],
  ])
    expect((await runCli(['restore', releasedFile(3), database!])).stdout).toMatch(
      new RegExp(`${why}, so restore could not erase again`),
    );
});

test('a restore that is interrupted leaves the database as it was, and no copy', async () => {
  const database = scratchPath();
  const before = await startTestService({ database });
  await (await startGame(before.api, 1)).roll(3);
  await before.stop();
  const { errors, kill } = spawnCli(['restore', await largeFile(), database]);
  await errors.until((line) => line.startsWith('10%'));
  expect((await kill('SIGINT')).code).toBe(1);
  expect(readdirSync(dirname(database)).filter((name) => !/^test\.db(-\w+)?$/.test(name))).toEqual(
    [],
  );
  expect(await sheetOn((await startTestService({ database })).api, 1)).toEqual(['3']);
});

test('a restore of the wrong backup, and then of the right one, brings nobody back', async () => {
  const [database, wrong, right] = [scratchPath(), scratchPath(), scratchPath()];
  const { api, stop } = await startTestService({ database });
  await startGame(api, 1);
  await runCli(['copy', database, wrong]);
  const playerId = await newPlayer(api, 'Gone');
  await runCli(['copy', database, right]);
  await api.send(d.ErasePlayerDocument, { playerId });
  await stop();
  for (const backup of [wrong, right])
    expect(await runCli(['restore', backup, database])).toMatchObject({ code: 0 });
  expect(await (await startTestService({ database })).api.send(d.FindPlayersDocument)).toEqual([]);
});
