import { randomBytes } from 'node:crypto';
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isPostgresUrl } from '../../store/engines/postgres-url';
import { createSqlStore } from '../../store/sql-store';
import { readConfig } from '../config';
import { openDatabase } from '../database';
import { giveToOwner } from '../owner';
import { settingsFile, unitFile } from './files';
import { nextSteps } from './next-steps';
import { type InitFlags, withAnswers } from './questions';
import { findUser, type User } from './user';

/** Sets a centre up in a folder, all or nothing. */
export async function init(named: string, flags: InitFlags): Promise<void> {
  const folder = resolve(named);
  const user = findUser(flags.user);
  const [config, unit, file] = ['env', 'service', 'db'].map((end) =>
    join(folder, `live-lanes.${end}`),
  ) as [string, string, string];
  const taken = [config, unit, file].find(existsSync);
  if (taken) throw new Error(`${taken} is there already, and init never overwrites.`);
  checkMayTake(folder, user);
  if (flags.database && !isPostgresUrl(flags.database) && !existsSync(flags.database))
    throw new Error('--database takes a postgres:// URL, or a database that you have already.');
  const { centreName, lanes, backups, database = file, port } = await withAnswers(flags);
  const settings = {
    LIVE_LANES_STAFF_TOKEN: randomBytes(32).toString('hex'),
    TZ: Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC',
    LIVE_LANES_HOST: '0.0.0.0',
    PORT: String(port),
    DATABASE_URL: isPostgresUrl(database) ? database : resolve(database),
    LIVE_LANES_BACKUPS: resolve(backups ?? join(folder, 'backups')),
    LIVE_LANES_LANES: String(lanes),
    LIVE_LANES_CENTRE_NAME: centreName,
    LIVE_LANES_DESK_OPENS_LANES: 'true',
  };

  const made: string[] = [];
  try {
    for (const each of [folder, settings.LIVE_LANES_BACKUPS]) {
      const first = mkdirSync(each, { recursive: true });
      if (first) made.push(first);
      if (!first && each !== folder) continue;
      chmodSync(each, 0o700);
      if (user.isOther) chownSync(each, user.uid, user.gid);
    }
    user.checkCanWrite(settings.LIVE_LANES_BACKUPS);
    for (const [path, text] of [
      [config, settingsFile(settings)],
      [unit, unitFile(config, user.name, port)],
    ] as const) {
      writeFileSync(path, text, { flag: 'wx', mode: path === config ? 0o600 : 0o644, flush: true });
      made.push(path);
      giveToOwner(path);
    }
    // The format has no escapes.
    if (!isDeepStrictEqual({ ...readConfig(config) }, settings))
      throw new Error(
        'A name or a path has every kind of quotation mark, which the settings cannot hold.',
      );
    made.push(file, `${file}-lock`);
    const store = createSqlStore(
      await openDatabase(settings.DATABASE_URL, 'serve', {
        say: flags.database ? console.log : undefined,
      }),
    );
    await store.transact((each) => each.requireStaffToken()).finally(() => store.close());
  } catch (error) {
    for (const path of made) rmSync(path, { recursive: true, force: true });
    throw error;
  }
  console.log(nextSteps({ config, unit, port, user }));
}

/** The folder is about to be shut to everyone else, so it must be no place that others use. */
function checkMayTake(folder: string, { uid, home }: User): void {
  if (!existsSync(folder) || readdirSync(folder).every((name) => name === 'lost+found')) return;
  const { uid: owner, mode } = statSync(folder);
  if (folder === home || owner !== uid || mode & 0o1000)
    throw new Error(
      `${folder} has other things in it. Name a new folder, such as ${join(folder, 'live-lanes')}.`,
    );
}
