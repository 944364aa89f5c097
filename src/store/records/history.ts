import { sql } from 'kysely';
import type { Account, ChangesQuery, NewChange, StoredChange } from '../contract/history';
import { inBatches } from '../engines/batches';
import type { Sql } from '../engines/engine';

export async function listChanges(
  db: Sql,
  { about, since, until, before, limit }: ChangesQuery,
): Promise<StoredChange[]> {
  // The subjects' own key gives the order, so that a page reads no more than it returns.
  const number = sql.ref<number>(about == null ? 'number' : 'change_number');
  let query = db
    .selectFrom('changes')
    .select(['number', 'at', 'actor', 'token_id as tokenId', 'mutation', 'body'])
    .$if(about != null, (all) =>
      all
        .innerJoin('change_subjects', 'change_number', 'number')
        .where('subject', '=', about ?? ''),
    );
  if (before != null) query = query.where(number, '<', before);
  // Bounding the numbers too keeps the search within the period. The + 0 makes it use the index of times.
  if (since !== undefined)
    query = query
      .where(sql`at + 0`, '>=', since)
      .where(number, '>=', sql<number>`(select min(number + 0) from changes where at >= ${since})`);
  if (until !== undefined)
    query = query
      .where(sql`at + 0`, '<', until)
      .where(number, '<=', sql<number>`(select max(number + 0) from changes where at < ${until})`);
  const rows = await query.orderBy(number, 'desc').limit(limit).execute();
  return rows.map(({ body, ...row }) => ({ ...row, ...(JSON.parse(body) as Account) }));
}

export async function addChange(
  db: Sql,
  { at, actor, tokenId, mutation, ...account }: NewChange,
): Promise<number> {
  const row = { at, actor, token_id: tokenId, mutation, body: JSON.stringify(account) };
  return (await db.insertInto('changes').values(row).returning('number').executeTakeFirstOrThrow())
    .number;
}

export async function rewriteChange(
  db: Sql,
  number: number,
  { title, details, more }: Account,
): Promise<void> {
  const body = JSON.stringify({ title, details, more });
  await db.updateTable('changes').set({ body }).where('number', '=', number).execute();
}

export async function addSubjects(
  db: Sql,
  change_number: number,
  subjects: readonly string[],
): Promise<void> {
  await inBatches(subjects, (batch) =>
    db
      .insertInto('change_subjects')
      .values(batch.map((subject) => ({ subject, change_number })))
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}
