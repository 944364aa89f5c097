import { existsSync, realpathSync, renameSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { printable } from '../../refusal/quote';
import { copyDatabase } from '../../store/copy';
import type { Engine, Purpose } from '../../store/engines/engine';
import { IN_MEMORY, openSqlite, TEMPORARY } from '../../store/engines/sqlite';
import { excludeOtherServers, isDamaged } from '../../store/engines/sqlite-file';
import { CURRENT_FORMAT, formatOf, migrate } from '../../store/formats/migrations';
import { type Restored, restoreDatabase } from '../../store/restore';
import { compare } from '../../store/since-backup';
import { counted } from '../../text/counted';
import { deleteOldKept, newKept, partialOf, replacedByRestores, stemIn } from '../copies/names';
import { discard, keepAs, writeCopy } from '../copies/write';
import { progressByTenths } from '../copy';
import { failure, isFile, openDatabase, withoutSecrets } from '../database';
import { forgetAgain } from './forget';

/** What is to be said of the database that was replaced follows the rest. */
type Outcome = Restored & { readonly notes: readonly (string | undefined)[] };

export async function restore(backup: string, database: string): Promise<void> {
  if (database === IN_MEMORY || database.trim() === '')
    throw new Error('Name a file or a URL to restore to.');
  // So that an interruption runs the listeners for `exit`.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));
  const { games, tokensDropped, notes } = await restoreTo(database, backup).catch(
    (error: unknown) => {
      throw failure('Nothing was restored', error);
    },
  );
  const lines = [
    `Restored ${counted(games, 'game')} to ${withoutSecrets(database)}.`,
    tokensDropped > 0 &&
      `Left out ${counted(tokensDropped, 'token')} that may have been revoked since the backup. Pair again the devices that are still wanted.`,
    ...notes,
  ];
  for (const line of lines) if (line) console.log(printable(line));
}

async function restoreTo(database: string, backup: string): Promise<Outcome> {
  if (
    isFile(database) &&
    existsSync(database) &&
    existsSync(backup) &&
    realpathSync(database) === realpathSync(backup)
  )
    throw new Error('the backup and the database are the same file');
  // The whole backup is read, and brought up to this release's format, before anything is touched.
  const staged = await using(backup, 'read-all', upToDate);
  try {
    const stem = isFile(database)
      ? resolve(database)
      : stemIn(
          process.env.LIVE_LANES_BACKUPS ?? (isFile(backup) ? dirname(resolve(backup)) : resolve()),
        );
    deleteOldKept(stem);
    if (isFile(database) && isDamaged(database))
      return await replaceDamaged(realpathSync(database), staged);
    return await using(database, 'write-all', (target) => replace(database, target, staged, stem));
  } finally {
    await staged.close();
  }
}

async function replace(
  database: string,
  target: Engine,
  staged: Engine,
  stem: string,
): Promise<Outcome> {
  const format = await formatOf(target);
  if (format === 0)
    return {
      ...(await restoreDatabase(staged, target, progressByTenths())),
      notes: [couldNot('is missing')],
    };
  const kept = newKept(stem, 'before-restore');
  await writeCopy(database, target, untilKept(kept));
  const { gamesSince, forgotten = couldNot("is new, or another installation's") } = await learnFrom(
    target,
    staged,
  );
  // What an earlier restore replaced knows of erasures that its backup was too old to need.
  const earlier: (string | undefined)[] = [];
  for (const path of replacedByRestores(stem))
    earlier.push(
      (await using(path, 'read-all', (old) => learnFrom(old, staged)).catch(() => undefined))
        ?.forgotten,
    );
  const restored = await restoreDatabase(staged, target, progressByTenths());
  keepAs(partialOf(kept), kept);
  const what = `What was replaced has ${counted(gamesSince, 'game')} that the backup lacks. For 14 days it is kept in ${kept}`;
  return { ...restored, notes: [forgotten, ...earlier, what] };
}

/** Makes the staged backup forget what a later database has. `forgotten` is undefined if the two are not related. */
async function learnFrom(
  later: Engine,
  staged: Engine,
): Promise<{ gamesSince: number; forgotten?: string }> {
  const old = (await formatOf(later)) === CURRENT_FORMAT ? later : await upToDate(later);
  const { isRelated, gamesSince } = await compare(staged.db, old.db);
  const forgotten = isRelated ? await forgetAgain(staged, old) : undefined;
  if (old !== later) await old.close();
  return { gamesSince, forgotten };
}

/** The old write-ahead log goes with the old file, as SQLite would replay it onto the new one. */
async function replaceDamaged(path: string, staged: Engine): Promise<Outcome> {
  const guard = excludeOtherServers(path);
  const aside = newKept(path, 'damaged');
  const partial = untilKept(aside);
  const restored = await using(partial, 'write-all', (fresh) =>
    restoreDatabase(staged, fresh, progressByTenths()),
  );
  for (const suffix of ['-wal', '-shm', ''])
    if (existsSync(path + suffix)) renameSync(path + suffix, aside + suffix);
  keepAs(partial, path);
  guard.close();
  return { ...restored, notes: [couldNot('is damaged'), `For 14 days it is kept in ${aside}`] };
}

function couldNot(why: string): string {
  return `The old database ${why}, so restore could not erase again whoever was erased since the backup, or keep private what was made private. Do that at the desk.`;
}

/** The name to write a copy under. Unless it has been given its own by then, it goes when the process ends. */
function untilKept(path: string): string {
  process.on('exit', () => discard(partialOf(path)));
  return partialOf(path);
}

async function upToDate(source: Engine): Promise<Engine> {
  const copy = openSqlite(TEMPORARY, 'write-all');
  await copyDatabase(source, copy);
  await migrate(copy);
  return copy;
}

async function using<T>(
  location: string,
  purpose: Purpose,
  work: (engine: Engine) => Promise<T>,
): Promise<T> {
  const engine = await openDatabase(location, purpose);
  return work(engine).finally(() => engine.close());
}
