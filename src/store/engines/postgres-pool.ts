import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import { Client, type ClientConfig, Pool, type PoolClient, TypeOverrides, types } from 'pg';
import type { Tables } from '../tables';
import { type Purpose, type Sql, unavailable } from './engine';
import { lend } from './postgres-client';

const CONNECT_TIMEOUT_MS = 3000;
/** So that a stalled server cannot freeze a game. */
const IDLE_IN_TRANSACTION_MS = 5000;
/** Long enough to wait out such a server's locks. */
const STATEMENT_MS = 6500;

const CLIENT_DEADLINES = {
  // For a database that has fallen silent. One that is only blocked gives up by itself, sooner,
  // which is the only way to free its connection.
  query_timeout: STATEMENT_MS + 500,
  // The wait for a turn at the pool, which is long only under overload.
  connectionTimeoutMillis: 10_000,
};

export function openPool(url: string, purpose: Purpose, connections: number): Sql {
  const numbers = new TypeOverrides();
  numbers.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({
    connectionString: url,
    application_name: 'live-lanes',
    Client: PromptClient,
    types: numbers,
    pipeline: true,
    max: connections,
    ...(purpose === 'serve' && CLIENT_DEADLINES),
  });
  // A lost connection shows in the next query. Unheard, these events would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));

  const ready = new WeakSet<PoolClient>();
  const connect = async (): Promise<PostgresPoolClient> => {
    let client: PoolClient | undefined;
    try {
      client = await pool.connect();
      if (!ready.has(client)) await setUp(client, purpose);
      ready.add(client);
      return lend(client);
    } catch (error) {
      client?.release(true);
      throw unavailable(error);
    }
  };
  return new Kysely<Tables>({
    dialect: new PostgresDialect({ pool: { connect, end: () => pool.end() } }),
  });
}

/** Overrides the operator's defaults. With SET, because PgBouncer refuses start-up parameters. */
async function setUp(client: PoolClient, purpose: Purpose): Promise<void> {
  const deadline = (milliseconds: number): number => (purpose === 'serve' ? milliseconds : 0);
  await client.query(`set default_transaction_isolation = 'read committed';
    set lock_timeout = 0;
    set statement_timeout = ${deadline(STATEMENT_MS)};
    set idle_in_transaction_session_timeout = ${deadline(IDLE_IN_TRANSACTION_MS)}`);
  if (purpose === 'read-all') return;
  // A standby's reads may be stale, and a kept connection would not find the primary when it is back.
  const { rowCount } = await client.query('select where pg_is_in_recovery()');
  if (rowCount) throw new Error('it is a read-only standby');
}

/** The pool has one time-out for both queueing and connecting. This shortens the second. */
class PromptClient extends Client {
  constructor(config?: ClientConfig) {
    super({ ...config, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  }
}
