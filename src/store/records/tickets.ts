import type { Sql } from '../engines/engine';

export async function saveTicket(
  db: Sql,
  digest: string,
  bowler_id: string,
  expires_at: number,
): Promise<void> {
  await db.deleteFrom('tickets').where('expires_at', '<=', Date.now()).execute();
  await db.insertInto('tickets').values({ digest, bowler_id, expires_at }).execute();
}

export async function spendTicket(db: Sql, digest: string, bowlerId: string): Promise<boolean> {
  const { numDeletedRows } = await db
    .deleteFrom('tickets')
    .where('digest', '=', digest)
    .where('bowler_id', '=', bowlerId)
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
  return numDeletedRows > 0;
}
