import { existsSync, mkdtempSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { copyDatabase } from '../store/copy';
import type { Engine, Purpose } from '../store/engines/engine';
import { isPostgresUrl } from '../store/engines/postgres-url';
import { IN_MEMORY } from '../store/engines/sqlite';
import { excludeOtherServers, isDamaged } from '../store/engines/sqlite-file';
import { migrate } from '../store/formats/migrations';
import { type Restored, restoreDatabase } from '../store/restore';
import { counted } from '../text/counted';
import { progressByTenths } from './copy';
import { failure, openDatabase, withoutSecrets } from './database';

export async function restore(backup: string, database: string): Promise<void> {
  if (database === IN_MEMORY || database.trim() === '')
    throw new Error('Name a file or a URL to restore to.');
  const { games, tokensDropped } = await restoreTo(database, backup).catch((error: unknown) => {
    throw failure('Nothing was restored', error);
  });
  console.log(`Restored ${counted(games, 'game')} to ${withoutSecrets(database)}.`);
  if (tokensDropped === 0) return;
  console.log(
    `Left out ${counted(tokensDropped, 'token')} that may have been revoked since the backup. Issue any that are still wanted again.`,
  );
}

async function restoreTo(database: string, backup: string): Promise<Restored> {
  const isFile = !isPostgresUrl(database);
  const folder = mkdtempSync(join(isFile ? dirname(database) : tmpdir(), 'live-lanes-restore-'));
  try {
    // The whole backup is read, and brought up to this release's format, before anything is touched.
    return await using(join(folder, 'backup.db'), 'write-all', async (staged) => {
      await using(backup, 'read-all', (source) => copyDatabase(source, staged));
      await migrate(staged);
      const restoreInto = (location: string): Promise<Restored> =>
        using(location, 'write-all', (target) =>
          restoreDatabase(staged, target, progressByTenths()),
        );
      if (!isFile || !isDamaged(database)) return restoreInto(database);

      const restored = await restoreInto(join(folder, 'restored.db'));
      replaceDamaged(realpathSync(database), join(folder, 'restored.db'));
      return restored;
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The old write-ahead log goes with the old file, as SQLite would replay it onto the new one. */
function replaceDamaged(path: string, replacement: string): void {
  const guard = excludeOtherServers(path);
  const aside = `${path}.damaged-${Date.now()}`;
  for (const suffix of ['-wal', '-shm', ''])
    if (existsSync(path + suffix)) renameSync(path + suffix, aside + suffix);
  renameSync(replacement, path);
  guard.close();
  console.log(`The old file is damaged, and is kept as ${aside}.`);
}

async function using<T>(
  location: string,
  purpose: Purpose,
  work: (engine: Engine) => Promise<T>,
): Promise<T> {
  const engine = await openDatabase(location, purpose);
  return work(engine).finally(() => engine.close());
}
