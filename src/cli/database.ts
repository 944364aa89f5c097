import { InProcessPubSub } from '../pubsub/in-process';
import { PostgresPubSub } from '../pubsub/postgres';
import type { PubSub } from '../pubsub/pubsub';
import { checkCopyable } from '../store/copy';
import { type Engine, errorCode, type Purpose } from '../store/engines/engine';
import { migrate } from '../store/formats/migrations';
import { isPostgresUrl, openPostgres } from '../store/engines/postgres';
import { openSqlite } from '../store/engines/sqlite';

const URL_SCHEME = /^[a-z][a-z\d+.-]+:\/\//i;

/** Opens a database ready for its purpose, or fails with one line that says why. */
export async function openDatabase(location: string, purpose: Purpose): Promise<Engine> {
  let engine: Engine | undefined;
  try {
    if (isPostgresUrl(location)) engine = openPostgres(location, purpose);
    else if (URL_SCHEME.test(location)) throw new Error('give a file or a postgres:// URL');
    else engine = openSqlite(location, purpose);
    await (purpose === 'copy-from' ? checkCopyable(engine) : migrate(engine));
    return engine;
  } catch (error) {
    await engine?.db.destroy();
    throw failure(`Cannot use the database ${withoutSecrets(location)}`, error);
  }
}

export function openPubSub(location: string, onBreak: (error: unknown) => void): PubSub {
  return isPostgresUrl(location) ? new PostgresPubSub(location, onBreak) : new InProcessPubSub();
}

/** A URL may hold a password before its host, or in its query. */
export function withoutSecrets(location: string): string {
  return URL_SCHEME.test(location)
    ? location.replace(/\/\/.*@/, '//').replace(/\?.*/, '')
    : location;
}

/** Operators need the driver's own words, where clients get only `UNAVAILABLE`. */
export function failure(what: string, error: unknown): Error {
  if (error instanceof Error && error.name === 'Refusal' && error.cause) {
    return failure(what, error.cause);
  }
  const why = (error as Error).message || errorCode(error);
  return new Error(`${what}: ${why.replace(/\.$/, '')}.`, { cause: error });
}
