import { closeSync, fsyncSync, openSync, renameSync, rmSync, statfsSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { copyDatabase } from '../../store/copy';
import type { Engine } from '../../store/engines/engine';
import { isPostgresUrl } from '../../store/engines/postgres-url';
import { openSqlite } from '../../store/engines/sqlite';
import { copyFile, isDamaged } from '../../store/engines/sqlite-file';
import { giveToOwner } from '../owner';

const FLUSH_MS = 20;

/** Writes a database to a new SQLite file that only its owner can read, and reads that back. A failure leaves nothing. */
export async function writeCopy(location: string, source: Engine, partial: string): Promise<void> {
  try {
    closeSync(openSync(partial, 'wx', 0o600));
    if (isPostgresUrl(location)) {
      const target = openSqlite(partial, 'write-all');
      await copyDatabase(source, target).finally(() => target.close());
      rmSync(`${partial}-lock`);
    } else {
      // Filling the database's own disk would stop the scoring too.
      const { bavail, bsize } = statfsSync(partial);
      if (bavail * bsize < statSync(location).size * 1.1) throw new Error('the disk is too full');
      copyFile(location, partial);
    }
    flush(partial);
    if (isDamaged(partial)) throw new Error('the copy was damaged when it was read back');
  } catch (error) {
    discard(partial);
    throw error;
  }
}

/** For a copy that another process is writing. Flushed only at its end, it would hold up the disk, and every roll, for a second. */
export async function keepFlushed(partial: string, isWriting: () => boolean): Promise<void> {
  while (isWriting()) {
    // It may not be there yet, or any more. Its writer reports what is wrong with the disk.
    const file = await open(partial, 'r+').catch(() => undefined);
    await file?.datasync().catch(() => undefined);
    await file?.close().catch(() => undefined);
    await delay(FLUSH_MS);
  }
}

/** Gives a whole copy its name. */
export function keepAs(partial: string, path: string): void {
  renameSync(partial, path);
  giveToOwner(path);
  // Windows cannot open a folder.
  if (process.platform !== 'win32') flush(dirname(path));
}

export function discard(partial: string): void {
  for (const suffix of ['', '-wal', '-shm', '-journal', '-lock'])
    rmSync(partial + suffix, { force: true });
}

function flush(path: string): void {
  const handle = openSync(path, 'r');
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}
