import type { Compilable, CompiledQuery } from 'kysely';
import type { Sql } from './engine';

export interface Statement {
  /** Under which a connection may keep its plan. */
  readonly name: string;
  /** Nobody reads its result, so in a transaction it may wait to travel with the next statement. */
  readonly isUnread: boolean;
}

const statements = new Map<string, Statement>();

/** Undefined for SQL that `prepared` did not make. */
export function statementFor(sql: string): Statement | undefined {
  return statements.get(sql);
}

/** As `prepared`, for a lock or a write. Its failure may show only at the transaction's next statement. */
export function preparedUnread<Args extends object>(
  build: (db: Sql, args: Args) => Compilable,
): (db: Sql, args: Args) => Promise<unknown> {
  return prepared(build, { isUnread: true });
}

/**
 * For the queries that every roll runs, which cost more to build than to run. `build` is called once
 * for each engine, on stand-ins for the arguments, so it may only pass them on as parameters.
 * Name the columns: PostgreSQL refuses a kept `select *` once its table has changed.
 */
export function prepared<Args extends object, Row>(
  build: (db: Sql, args: Args) => Compilable<Row>,
  { isUnread = false } = {},
): (db: Sql, args: Args) => Promise<Row[]> {
  const byDialect = new WeakMap<object, CompiledQuery<Row>>();

  return async (db, args) => {
    const dialect = db.getExecutor().adapter;
    let query = byDialect.get(dialect);
    if (!query) {
      byDialect.set(dialect, (query = build(db, standInsFor(args)).compile()));
      if (!statements.has(query.sql))
        statements.set(query.sql, { name: `live_lanes_${statements.size}`, isUnread });
    }
    const parameters = query.parameters.map((each) =>
      each instanceof StandIn ? args[each.name as keyof Args] : each,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

class StandIn {
  constructor(readonly name: string) {}
}

function standInsFor<Args extends object>(args: Args): Args {
  return Object.fromEntries(Object.keys(args).map((name) => [name, new StandIn(name)])) as Args;
}
