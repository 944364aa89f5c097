import type { StoredJob } from '../contract/history';
import type { Sql } from '../engines/engine';

export async function listJobs(db: Sql): Promise<StoredJob<unknown>[]> {
  const rows = await db.selectFrom('jobs').selectAll().orderBy('change_number').execute();
  return rows.map((row) => ({
    changeNumber: row.change_number,
    body: JSON.parse(row.body) as unknown,
  }));
}

export async function saveJob(db: Sql, { changeNumber, body }: StoredJob<unknown>): Promise<void> {
  await deleteJob(db, changeNumber);
  await db
    .insertInto('jobs')
    .values({ change_number: changeNumber, body: JSON.stringify(body) })
    .execute();
}

export async function deleteJob(db: Sql, changeNumber: number): Promise<void> {
  await db.deleteFrom('jobs').where('change_number', '=', changeNumber).execute();
}
