import { InProcessPubSub } from '../pubsub/in-process';
import { PostgresPubSub } from '../pubsub/postgres';
import type { PubSub } from '../pubsub/pubsub';
import { NewerFormat } from '../store/contract/store';
import { type Engine, errorCode, type Purpose } from '../store/engines/engine';
import { openPostgres } from '../store/engines/postgres';
import { connectionFor, isPostgresUrl } from '../store/engines/postgres-url';
import { openSqlite } from '../store/engines/sqlite';
import { formatOf, migrate } from '../store/formats/migrations';

const URL_SCHEME = /^[a-z][a-z\d+.-]+:\/\//i;
const TLS_ADVICE =
  'In the URL, sslrootcert=FILE names a certificate to trust, sslmode=require skips the check, and sslmode=disable connects in the clear.';

/** Opens a database, migrated if it is to serve, or fails with one line that says why. */
export async function openDatabase(
  location: string,
  purpose: Purpose,
  statementMs?: number,
  warn?: (words: string) => void,
): Promise<Engine> {
  let engine: Engine | undefined;
  try {
    // Without deadlines at first: this server's migration, or another's, may take minutes.
    engine = open(location, purpose === 'serve' ? 'write-all' : purpose, undefined, warn);
    if (purpose === 'read-all') {
      if ((await formatOf(engine)) === 0) throw new Error('it is not a Live Lanes database');
      return engine;
    }
    await engine.checkFit();
    if (purpose === 'write-all') return engine;

    await migrate(engine);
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

/** Operators need the driver's own words, where clients get only `UNAVAILABLE`. */
export function failure(what: string, error: unknown): Error {
  if (error instanceof Error && error.name === 'Refusal' && error.cause) {
    return failure(what, error.cause);
  }
  const why =
    error instanceof NewerFormat ? error.why : (error as Error).message || errorCode(error);
  return new Error(`${what}: ${why.replace(/\.$/, '')}.`, { cause: error });
}
