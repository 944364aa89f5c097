import { CompiledQuery } from 'kysely';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Engine, Sql } from './engine';

/** So that the first of a group does not wait long for the last. */
const MAX_GROUP = 32;

const SAVEPOINT = CompiledQuery.raw('savepoint change');
const ROLL_BACK = CompiledQuery.raw('rollback to change');
const RELEASE = CompiledQuery.raw('release change');

interface Waiting {
  /** Returns the function that gives the caller its result. */
  run(transaction: Sql): Promise<() => void>;
  fail(error: unknown): void;
}

/**
 * Transactions that are waiting together share one commit, and so one wait for the disk. Each is
 * undone alone if it fails. None hears anything before the commit, not even a refusal, as that may
 * rest on an earlier one of the group.
 */
export function groupCommits(db: Sql): Engine['transact'] {
  const waiting: Waiting[] = [];
  let isRunning = false;

  async function runAll(): Promise<void> {
    isRunning = true;
    while (waiting.length > 0) {
      // Requests that have already arrived get to join.
      await nextTurn();
      for (const tell of await commit(db, waiting.splice(0, MAX_GROUP))) tell();
    }
    isRunning = false;
  }

  return (work) =>
    new Promise((resolve, fail) => {
      const run = async (transaction: Sql): Promise<() => void> => {
        const result = await work(transaction);
        return () => resolve(result);
      };
      waiting.push({ run, fail });
      if (!isRunning) void runAll();
    });
}

async function commit(db: Sql, group: readonly Waiting[]): Promise<(() => void)[]> {
  try {
    return await db.transaction().execute(async (transaction) => {
      const tellings: (() => void)[] = [];
      for (const each of group) {
        await transaction.executeQuery(SAVEPOINT);
        tellings.push(await attempt(transaction, each));
        await transaction.executeQuery(RELEASE);
      }
      return tellings;
    });
  } catch (error) {
    return group.map((each) => () => each.fail(error));
  }
}

async function attempt(transaction: Sql, each: Waiting): Promise<() => void> {
  try {
    return await each.run(transaction);
  } catch (error) {
    // After a failed write, SQLite may have rolled the whole group back by itself.
    await transaction.executeQuery(ROLL_BACK).catch(() => {
      throw error;
    });
    return () => each.fail(error);
  }
}
