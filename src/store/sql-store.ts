import weakMemoize from '@emotion/weak-memoize';
import { pairOf } from '../game/lane';
import type { StoredLane } from './contract/lanes';
import { NewerFormat, type Store, type Transaction } from './contract/store';
import type { Engine, Sql } from './engines/engine';
import { insertEvent } from './event-log';
import { checkFormat } from './formats/migrations';
import { project } from './projections/project';
import * as queries from './queries';
import { countErasure } from './records/installation';
import { listWholeLanes } from './records/lanes';

/** `onNewerFormat` is called once, with words for the log. */
export function createSqlStore(engine: Engine, onNewerFormat?: (why: string) => void): Store {
  let newer: NewerFormat | undefined;

  /** Refuses for ever once any query has found a newer format. */
  const run = async <Result>(query: (db: Sql) => Promise<Result>): Promise<Result> => {
    if (newer) throw newer;
    try {
      return await query(engine.db);
    } catch (error) {
      if (error instanceof NewerFormat && !newer) {
        newer = error;
        onNewerFormat?.(error.why);
      }
      throw error;
    }
  };

  // Changes that are committed together share one.
  const transactionFor = weakMemoize((db: Sql) => transactionOn(engine, db));

  return {
    ...methodsOf(run),
    transact: (work) => run(() => transact(engine, (db) => work(transactionFor(db)))),
    checkWritable: () => run(() => engine.checkWritable()),
    close: () => engine.close(),
  };
}

async function transact<T>(engine: Engine, work: (db: Sql) => Promise<T>): Promise<T> {
  const attempt = (): Promise<T> =>
    engine.transact(async (db) => {
      // A migration locks the table that this reads, so none can come between it and the commit.
      await checkFormat(db);
      return work(db);
    });
  try {
    return await attempt();
  } catch (error) {
    // One key, sent twice at once, may share no lock. The loser finds it on a second look.
    if (engine.isDuplicate(error)) return attempt();
    throw error;
  }
}

function transactionOn(engine: Engine, db: Sql): Transaction {
  const own: Omit<Transaction, keyof Methods> = {
    async lockLanes(numbers) {
      const lanes: StoredLane[] = [];
      for (const pair of new Set(numbers.map(pairOf).sort((a, b) => a - b))) {
        await engine.queueLaneLock(db, pair);
        lanes.push(...(await listWholeLanes(db, pair, pair + 1)));
      }
      return lanes;
    },
    lock: (kind, ids) => engine.lock(db, kind, ids.toSorted()),
    async leaveNoTrace() {
      await countErasure(db);
      await engine.leaveNoTrace(db);
    },
    async append(game) {
      await insertEvent(db, game.event);
      await project(db, game);
    },
  };
  // A spread would copy them all again, for every roll.
  return Object.assign(
    methodsOf((query) => query(db)),
    own,
  );
}

type Queries = typeof queries;
type Methods = {
  [Name in keyof Queries]: Queries[Name] extends (db: Sql, ...args: infer Args) => infer Result
    ? (...args: Args) => Result
    : never;
};

const QUERIES = Object.entries<(db: Sql, ...args: never[]) => Promise<unknown>>(queries);

/** Makes methods of the queries, each of which gets its database from `run`. */
function methodsOf(run: (query: (db: Sql) => Promise<unknown>) => Promise<unknown>): Methods {
  const methods: Record<string, unknown> = {};
  for (const [name, query] of QUERIES)
    methods[name] = (...args: never[]) => run((db) => query(db, ...args));
  return methods as Methods;
}
