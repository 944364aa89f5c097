import Database from 'better-sqlite3';
import { existsSync, realpathSync } from 'node:fs';
import { refuseNewerFormat } from '../formats/migrations';
import { errorCode, MIGRATIONS_TABLE } from './engine';

/** Looks before anything is written, so that a refused file stays as it was. */
export function refuseStranger(path: string): void {
  // Closing a writer folds in a waiting log; a mere reader, where there is none, leaves one behind.
  const database = new Database(path, { readonly: existsSync(`${path}-wal`) });
  try {
    const names = database.prepare('select name from sqlite_master').pluck().all();
    if (names.length === 0) return;
    if (!names.includes(MIGRATIONS_TABLE)) throw new Error('it is not a Live Lanes database');
    const format = database.prepare(`select max(number) from ${MIGRATIONS_TABLE}`).pluck().get();
    refuseNewerFormat(Number(format));
  } finally {
    database.close();
  }
}

/** Reads the whole file, and changes nothing. */
export function isDamaged(path: string): boolean {
  if (!existsSync(path)) return false;
  const database = new Database(path, { readonly: existsSync(`${path}-wal`) });
  try {
    return database.pragma('quick_check(1)', { simple: true }) !== 'ok';
  } catch (error) {
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error))) return true;
    throw error;
  } finally {
    database.close();
  }
}

/** The lock is on a file of its own, so `copy` can still read, and it dies with the process. */
export function excludeOtherServers(path: string): Database.Database {
  const guard = new Database(`${realpathSync(path)}-lock`, { timeout: 0 });
  try {
    guard.exec('pragma journal_mode = memory; begin exclusive');
    return guard;
  } catch (error) {
    guard.close();
    if (errorCode(error) !== 'SQLITE_BUSY') throw error;
    throw new Error('another server is using it; several servers need PostgreSQL', {
      cause: error,
    });
  }
}

/** Within the time that a stop may take. */
const READER_PATIENCE_MS = 3000;

/** Kept in the file, so that an erasure is not forgotten if the server is killed. */
export const NOTE_ERASURE = 'pragma user_version = 1';

/**
 * `secure_delete` misses the copies of a row that are left behind when pages split. Rewriting the file
 * does not. Returns false, and keeps the note, if another program is still reading the old pages.
 */
export function scrubIfErased(database: Database.Database): boolean {
  if (database.pragma('user_version', { simple: true }) === 0) return true;
  database.exec(`pragma busy_timeout = ${READER_PATIENCE_MS}; vacuum`);
  const isBusy = database.pragma('wal_checkpoint(truncate)', { simple: true }) !== 0;
  if (!isBusy) database.pragma('user_version = 0');
  return !isBusy;
}

/** Writes one consistent view of a file, which may be in use, to a new one. It holds up its whole thread. */
export function copyFile(from: string, to: string): void {
  const source = new Database(from, { readonly: true });
  try {
    source.prepare('vacuum into ?').run(to);
  } finally {
    source.close();
  }
}
