import { Kysely, PostgresDialect, type PostgresPoolClient, sql } from 'kysely';
import { Client, type ClientConfig, Pool, type PoolClient, TypeOverrides, types } from 'pg';
import type { Tables } from '../tables';
import { type Purpose, type Sql, unavailable } from './engine';
import { lend } from './postgres-client';

const CONNECT_TIMEOUT_MS = 3000;
/** The wait for a turn at the pool, which is long only under overload. */
const QUEUE_TIMEOUT_MS = 10_000;

interface PoolOptions {
  readonly purpose: Purpose;
  readonly connections: number;
  readonly statementMs: number | undefined;
}

export function openPool(config: ClientConfig, options: PoolOptions): Sql {
  const { connections, statementMs } = options;
  const numbers = new TypeOverrides();
  numbers.setTypeParser(types.builtins.INT8, Number);
  const settings = {
    application_name: 'live-lanes',
    ...config,
    types: numbers,
    pipeline: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    // For a database that has fallen silent. One that is only blocked gives up by itself, sooner,
    // which is the only way to free its connection.
    ...(statementMs && { query_timeout: statementMs + 500 }),
  };
  const pool = new Pool({
    // The pool's own copy of the settings hides the password, and has one time-out for both
    // queueing and connecting. So its clients take theirs from here.
    Client: class extends Client {
      constructor() {
        super(settings);
      }
    },
    max: connections,
    ...(statementMs && { connectionTimeoutMillis: QUEUE_TIMEOUT_MS }),
  });
  // A lost connection shows in the next query. Unheard, these events would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));

  const ready = new WeakSet<PoolClient>();
  const connect = async (): Promise<PostgresPoolClient> => {
    let client: PoolClient | undefined;
    try {
      client = await pool.connect();
      if (!ready.has(client)) await setUp(client, options);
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
async function setUp(client: PoolClient, { purpose, statementMs = 0 }: PoolOptions): Promise<void> {
  // A stalled server must lose its locks before those who wait for them give up.
  const idleMs = Math.round(statementMs * 0.75);
  // Only PostgreSQL 17 and later have a transaction_timeout.
  await client.query(`set default_transaction_isolation = 'read committed';
    set lock_timeout = 0;
    set statement_timeout = ${statementMs};
    set idle_in_transaction_session_timeout = ${idleMs};
    select set_config(name, '0', false) from pg_settings where name = 'transaction_timeout'`);
  if (purpose === 'read-all') return;
  // A standby's reads may be stale, and a kept connection would not find the primary when it is back.
  const { rowCount } = await client.query('select where pg_is_in_recovery()');
  if (rowCount) throw new Error('it is a read-only standby');
}

/**
 * Settings, prepared statements and LISTEN belong to a session. Without a pooler in between, each
 * connection keeps one process of the database's, and no two connections share one.
 */
export async function checkKeepsSessions(db: Sql): Promise<void> {
  const processOf = async (connection: Sql): Promise<unknown> =>
    (await sql<{ id: number }>`select pg_backend_pid() as id`.execute(connection)).rows[0]?.id;
  await db.connection().execute(async (first) => {
    const own = await processOf(first);
    for (let round = 0; round < 3; round++) {
      if ((await processOf(first)) === own && (await processOf(db)) !== own) continue;
      throw new Error(
        'its pooler shares sessions between clients; set PgBouncer to pool_mode = session, or connect directly',
      );
    }
  });
}
