import type { Kysely, RawBuilder } from 'kysely';
import { Refusal } from '../../refusal/refusal';
import type { Tables } from '../tables';

export const MIGRATIONS_TABLE = 'live_lanes_migrations';

export type Sql = Kysely<Tables>;

/** An open database, and the little in which SQLite and PostgreSQL differ. */
export interface Engine {
  /** For reading. */
  readonly db: Sql;
  /** The column definition of a primary key that numbers itself. */
  readonly serialKey: RawBuilder<unknown>;
  /** The table option, if there is one, that stores rows in the order of their primary key. */
  readonly clustered: RawBuilder<unknown>;
  /** The column option that sorts text by its bytes, and so alike on every database. */
  readonly bytewise: RawBuilder<unknown>;
  /** For writing. It never waits behind `db`'s reads. `work` may be run again. */
  transact<T>(work: (transaction: Sql) => Promise<T>): Promise<T>;
  /** Keeps even readers out until the transaction ends. */
  lockTable(transaction: Sql, table: string): Promise<void>;
  /** Resolves once these named locks are held, in the order given. They last to the transaction's end. */
  lock(transaction: Sql, kind: LockKind, names: readonly string[]): Promise<void>;
  /** Saves a roll a round trip: the lock on this pair is held only once the next statement has run. */
  queueLaneLock(transaction: Sql, pair: number): Promise<void>;
  /** Runs `work` on one unchanging view, without holding up writers. */
  readSnapshot<T>(work: (view: Sql) => Promise<T>): Promise<T>;
  /** Lets new rows be numbered on from those inserted with numbers of their own. */
  resumeNumbering(transaction: Sql, table: string): Promise<void>;
  /** Sees to it, as far as a client can, that what the transaction removes is gone from the disk. */
  leaveNoTrace(transaction: Sql): Promise<void>;
  isDuplicate(error: unknown): boolean;
  hasTable(db: Sql, table: string): Promise<boolean>;
  /** Refuses a database that could not keep every name, or whose tables may not be changed. */
  checkFit(): Promise<void>;
  checkWritable(): Promise<void>;
  close(): Promise<void>;
}

export type LockKind = 'migrations' | 'game' | 'league' | 'match' | 'player' | 'tournament';

/** `serve` has deadlines. Migrating and copying take their time. */
export type Purpose = 'serve' | 'read-all' | 'write-all';

export function unavailable(cause: unknown): Refusal {
  const message = 'The database is away or full. Try again with the same idempotency key.';
  return new Refusal('UNAVAILABLE', message, {}, { cause });
}

export function errorCode(error: unknown): string {
  return typeof error === 'object' && error && 'code' in error ? String(error.code) : '';
}
