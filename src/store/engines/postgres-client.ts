import type { PostgresPoolClient } from 'kysely';
import { DatabaseError, type PoolClient, type QueryConfig } from 'pg';
import { errorCode, unavailable } from './engine';
import { statementFor } from './prepared';

/**
 * SQLSTATEs: connection, login, no database, deadlock, resources, a lock not had, shutdown or
 * time-out, disk, read-only, idle too long.
 */
const OUTAGE = /^(08|28|3D|40|53|55P03|57|58|25006|25P0[34])/;

/**
 * A pooled connection as Kysely uses it, for one query or one transaction. Statements whose results
 * nobody reads travel with the next, which halves a roll's round trips. After an outage the
 * connection fails at once, its rollback too, and is closed rather than reused.
 */
export function lend(client: PoolClient): PostgresPoolClient {
  let outage: Error | undefined;
  let isInTransaction = false;
  let unsent: QueryConfig[] = [];

  const query = async (text: string, values: unknown[]): Promise<unknown> => {
    if (outage) throw outage;
    const statement = statementFor(text);
    if (text === 'rollback') unsent = [];
    unsent.push({ text, values, name: statement?.name });
    isInTransaction ||= text === 'begin';
    if (text === 'begin' || (isInTransaction && statement?.isUnread)) return { rows: [] };
    try {
      return await sendTogether(client, unsent.splice(0));
    } catch (error) {
      if (error instanceof DatabaseError && !OUTAGE.test(errorCode(error))) throw error;
      outage = unavailable(error);
      throw outage;
    }
  };
  // Kysely's type also has an overload for cursors, which are not used here.
  return { query: query as PostgresPoolClient['query'], release: () => client.release(outage) };
}

/** They run in order. Resolves with the last one's result, or rejects with the first failure. */
async function sendTogether(client: PoolClient, queries: readonly QueryConfig[]): Promise<unknown> {
  const { stream } = client.connection;
  stream.cork();
  const results = queries.map((each) => client.query(each));
  stream.uncork();
  return (await Promise.all(results)).at(-1);
}
