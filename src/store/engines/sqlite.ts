import Database from 'better-sqlite3';
import { Kysely, sql, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';
import { existsSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import type { Tables } from '../tables';
import { type Engine, errorCode, type Purpose, unavailable } from './engine';
import { groupCommits } from './group-commit';
import { excludeOtherServers, NOTE_ERASURE, refuseStranger, scrubIfErased } from './sqlite-file';

export const IN_MEMORY = ':memory:';
/** On disk, in a file with no name, which goes with the process however that ends. */
export const TEMPORARY = '';

const OUTAGE = /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN|BUSY|LOCKED|NOMEM|PROTOCOL)/;
// While SQLite itself waits for another program's lock, the whole process waits. So it waits
// only briefly, and a change tries again for longer.
const BUSY_TIMEOUT_MS = 5;
const BUSY_RETRY_MS = 25;
const BUSY_PATIENCE_MS = 5000;

export function openSqlite(path: string, purpose: Purpose, warn?: (words: string) => void): Engine {
  const isFile = path !== IN_MEMORY && path !== TEMPORARY;
  const readonly = purpose === 'read-all';
  if (isFile && existsSync(path)) refuseStranger(path);
  else if (readonly) throw new Error('there is no such file');

  const database = new Database(path, { readonly, timeout: BUSY_PATIENCE_MS });
  let guard: Database.Database | undefined;
  const scrub = (): void => {
    if (!scrubIfErased(database))
      warn?.(
        'another program is reading the database, so erased names stay in its file until the next start or stop',
      );
  };
  const close = (): void => {
    try {
      if (guard && database.open) scrub();
    } finally {
      database.close();
      guard?.close();
    }
  };
  try {
    if (isFile && !readonly) {
      guard = excludeOtherServers(path);
      database.pragma('journal_mode = WAL');
      database.pragma('synchronous = FULL');
      database.pragma('secure_delete = ON');
      scrub();
      database.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
  } catch (error) {
    database.close();
    guard?.close();
    throw error;
  }

  const db = new Kysely<Tables>({
    dialect: new SqliteDialect({ database: { close, prepare: statementsOf(database) } }),
  });
  const transact = groupCommits(db);
  return {
    db,
    serialKey: sql`integer primary key`,
    clustered: sql`without rowid`,
    bytewise: sql``,
    transact: (work) => whileBusy(() => transact(work)),
    // One process, one connection, and Kysely lends it to one transaction at a time.
    lock: () => Promise.resolve(),
    queueLaneLock: () => Promise.resolve(),
    lockTable: () => Promise.resolve(),
    readSnapshot: (work) => db.transaction().execute(work),
    resumeNumbering: () => Promise.resolve(),
    leaveNoTrace: async (transaction) => void (await sql.raw(NOTE_ERASURE).execute(transaction)),
    isDuplicate: (error) => /^SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)$/.test(errorCode(error)),
    async hasTable(view, table) {
      const { rows } = await sql`select 1 from sqlite_master where name = ${table}`.execute(view);
      return rows.length > 0;
    },
    // Opening it for writing has shown both.
    checkFit: () => Promise.resolve(),
    checkWritable: () => Promise.resolve(),
    async close() {
      await db.destroy();
      close();
    },
  };
}

async function whileBusy<T>(attempt: () => Promise<T>): Promise<T> {
  const deadline = Date.now() + BUSY_PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      const isBusy = error instanceof Error && errorCode(error.cause).startsWith('SQLITE_BUSY');
      if (!isBusy || Date.now() > deadline) throw error;
      await delay(BUSY_RETRY_MS);
    }
  }
}

/** Prepares each statement once, and reports a failing disk as `UNAVAILABLE`. */
function statementsOf(database: Database.Database): SqliteDatabase['prepare'] {
  const prepare = (text: string): SqliteStatement => {
    // A transaction that only turns to writing later is refused, rather than wait for the lock.
    const source = text === 'begin' && !database.readonly ? 'begin immediate' : text;
    const statement = reportingOutage(() => database.prepare(source));
    return {
      reader: statement.reader,
      all: (parameters) => reportingOutage(() => statement.all(parameters)),
      iterate: (parameters) => statement.iterate(parameters),
      run: (parameters) =>
        // After a failed write SQLite has rolled back by itself. A second error would hide the first.
        text === 'rollback' && !database.inTransaction
          ? { changes: 0, lastInsertRowid: 0 }
          : reportingOutage(() => statement.run(parameters)),
    };
  };
  const statements = new LRUCache<string, SqliteStatement>({ max: 200, memoMethod: prepare });
  return (text) => statements.memo(text);
}

function reportingOutage<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw OUTAGE.test(errorCode(error)) ? unavailable(error) : error;
  }
}
