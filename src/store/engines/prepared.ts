import type { Compilable, CompiledQuery } from 'kysely';
import type { Sql } from './engine';

/**
 * For the queries that every roll runs, which cost more to build than to run. `build` is called once
 * for each engine, on stand-ins for the arguments, so it may only pass them on as parameters.
 */
export function prepared<Args extends object, Row>(
  build: (db: Sql, args: Args) => Compilable<Row>,
): (db: Sql, args: Args) => Promise<Row[]> {
  const byDialect = new WeakMap<object, CompiledQuery<Row>>();

  return async (db, args) => {
    const dialect = db.getExecutor().adapter;
    const query = byDialect.get(dialect) ?? build(db, standInsFor(args)).compile();
    byDialect.set(dialect, query);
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
