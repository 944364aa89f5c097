import type { Compilable, CompiledQuery } from 'kysely';
import type { Sql } from './engine';

const names = new Map<string, string>();

/** For SQL made by `prepared`: the name under which a connection may keep its plan. */
export function preparedName(sql: string): string | undefined {
  return names.get(sql);
}

/**
 * For the queries that every roll runs, which cost more to build than to run. `build` is called once
 * for each engine, on stand-ins for the arguments, so it may only pass them on as parameters.
 * Name the columns: PostgreSQL refuses a kept `select *` once its table has changed.
 */
export function prepared<Args extends object, Row>(
  build: (db: Sql, args: Args) => Compilable<Row>,
): (db: Sql, args: Args) => Promise<Row[]> {
  const byDialect = new WeakMap<object, CompiledQuery<Row>>();

  return async (db, args) => {
    const dialect = db.getExecutor().adapter;
    let query = byDialect.get(dialect);
    if (!query) {
      byDialect.set(dialect, (query = build(db, standInsFor(args)).compile()));
      if (!names.has(query.sql)) names.set(query.sql, `live_lanes_${names.size}`);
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
