import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InProcessPubSub } from '../pubsub/in-process';
import { PostgresPubSub } from '../pubsub/postgres';
import type { PubSub } from '../pubsub/pubsub';
import { NewerFormat } from '../store/contract/store';
import { type Engine, errorCode, type Purpose } from '../store/engines/engine';
import { openPostgres } from '../store/engines/postgres';
import { connectionFor, isPostgresUrl } from '../store/engines/postgres-url';
import { IN_MEMORY, openSqlite } from '../store/engines/sqlite';
import { CURRENT_FORMAT, formatOf, migrate } from '../store/formats/migrations';
import { newKept, partialOf } from './copies/names';
import { discard, keepAs, writeCopy } from './copies/write';
import { giveToOwner } from './owner';

const URL_SCHEME = /^[a-z][a-z\d+.-]+:\/\//i;
const MISSING = 'it is missing, or empty. Put a backup in its place with "live-lanes restore"';
const TLS_ADVICE =
  'In the URL, sslrootcert=FILE names a certificate to trust, sslmode=require skips the check, and sslmode=disable connects in the clear.';

interface Opening {
  readonly statementMs?: number;
  readonly warn?: (words: string) => void;
  /** Hears of a new database, and of an upgrade. */
  readonly say?: (words: string) => void;
  readonly mustExist?: boolean;
}

/** Opens a database, migrated if it is to serve, or fails with one line that says why. */
export async function openDatabase(
  location: string,
  purpose: Purpose,
  { statementMs, warn, say, mustExist }: Opening = {},
): Promise<Engine> {
  let engine: Engine | undefined;
  try {
    if (mustExist && isFile(location) && !existsSync(location)) throw new Error(MISSING);
    // Without deadlines at first: this server's migration, or another's, may take minutes.
    engine = open(location, purpose === 'serve' ? 'write-all' : purpose, undefined, warn);
    if (purpose === 'read-all') {
      if ((await formatOf(engine)) === 0) throw new Error('it is not a Live Lanes database');
      return engine;
    }
    if (isFile(location))
      giveToOwner(...['', '-wal', '-shm', '-lock'].map((end) => resolve(location) + end));
    if (mustExist && location !== IN_MEMORY && (await formatOf(engine)) === 0)
      throw new Error(MISSING);
    await engine.checkFit();
    if (purpose === 'write-all') return engine;

    await upgrade(location, engine, say);
    if (!isPostgresUrl(location)) return engine;
    await engine.close();
    return open(location, purpose, statementMs);
  } catch (error) {
    await engine?.close();
    const { message } = failure(`Cannot use the database ${withoutSecrets(location)}`, error);
    throw new Error(/SSL|certificate/.test(message) ? `${message} ${TLS_ADVICE}` : message, {
      cause: error,
    });
  }
}

function open(
  location: string,
  purpose: Purpose,
  statementMs?: number,
  warn?: (words: string) => void,
): Engine {
  if (isPostgresUrl(location)) return openPostgres(connectionFor(location), purpose, statementMs);
  if (URL_SCHEME.test(location)) throw new Error('give a file or a postgres:// URL');
  return openSqlite(location, purpose, warn);
}

export function openPubSub(location: string, onBreak: (error: unknown) => void): PubSub {
  if (!isPostgresUrl(location)) return new InProcessPubSub();
  return new PostgresPubSub(connectionFor(location), onBreak);
}

/** A URL may hold a password before its host, or in its query. */
export function withoutSecrets(location: string): string {
  return URL_SCHEME.test(location)
    ? location.replace(/\/\/.*@/, '//').replace(/\?.*/, '')
    : location;
}

export function failure(what: string, error: unknown): Error {
  return new Error(`${what}: ${causeOf(error).replace(/\.$/, '')}.`, { cause: error });
}

/** Operators need the driver's own words, where clients get only `UNAVAILABLE`. */
export function causeOf(error: unknown): string {
  if (error instanceof Error && error.name === 'Refusal' && error.cause)
    return causeOf(error.cause);
  return error instanceof NewerFormat ? error.why : (error as Error).message || errorCode(error);
}

export function isFile(location: string): boolean {
  return !URL_SCHEME.test(location) && location !== IN_MEMORY;
}

/** An upgrade cannot be undone, so a SQLite file is first copied as it is. */
async function upgrade(
  location: string,
  engine: Engine,
  say?: (words: string) => void,
): Promise<void> {
  const format = await formatOf(engine);
  if (format === 0 && isFile(location)) say?.(`Made a new database, ${resolve(location)}`);
  if (format === 0 || format === CURRENT_FORMAT || !isFile(location)) return migrate(engine);
  const kept = newKept(resolve(location), 'before-upgrade');
  await writeCopy(location, engine, partialOf(kept)).catch((error: unknown) => {
    throw failure('it must be upgraded, and no copy of it could be kept first', error);
  });
  try {
    await migrate(engine);
    keepAs(partialOf(kept), kept);
  } finally {
    discard(partialOf(kept));
  }
  say?.(`Upgraded the database. For 14 days it is kept as it was, in ${kept}`);
}
