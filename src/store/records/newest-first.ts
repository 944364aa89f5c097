import { type RawBuilder, sql } from 'kysely';
import type { ScoresQuery } from '../contract/players';

/** All that follows `from` in a query for part of a player's record. */
export function newestFirst(
  { playerId, since, until, before, limit }: ScoresQuery,
  atColumn: string,
  idColumn: string,
): RawBuilder<unknown> {
  const [at, id] = [sql.ref(atColumn), sql.ref(idColumn)];
  const conditions = [
    sql`player_id = ${playerId}`,
    since !== undefined && sql`${at} >= ${since}`,
    until !== undefined && sql`${at} < ${until}`,
    before !== undefined && sql`(${at}, ${id}) < (${before.at}, ${before.id})`,
  ].filter((each) => each !== false);
  return sql`where ${sql.join(conditions, sql` and `)} order by ${at} desc, ${id} desc ${limit ? sql`limit ${limit}` : sql``}`;
}
