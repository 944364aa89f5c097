import { sql } from 'kysely';
import type { Pairing } from '../contract/tokens';
import type { Sql } from '../engines/engine';

export async function savePairing(db: Sql, { expiresAt, ...pairing }: Pairing): Promise<number> {
  await db.deleteFrom('pairings').where('expires_at', '<=', Date.now()).execute();
  await db
    .insertInto('pairings')
    .values({ ...pairing, expires_at: expiresAt })
    .execute();
  const waiting = db.selectFrom('pairings').select('code').where('address', '=', pairing.address);
  return (await waiting.where('token_id', 'is', null).execute()).length;
}

export async function approvePairing(
  db: Sql,
  code: string,
  token_id: string,
  page: string | null,
): Promise<boolean> {
  // A code that is approved at its last moment must still be collected.
  const soon = Date.now() + 10_000;
  const { numUpdatedRows } = await db
    .updateTable('pairings')
    .set({
      token_id,
      page,
      expires_at: sql`case when expires_at < ${soon} then ${soon} else expires_at end`,
    })
    .where('code', '=', code)
    .where('token_id', 'is', null)
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export function pairing(
  db: Sql,
  digest: string,
): Promise<{ tokenId: string | null; page: string | null } | undefined> {
  return db
    .selectFrom('pairings')
    .select(['token_id as tokenId', 'page'])
    .where('digest', '=', digest)
    .where('expires_at', '>', Date.now())
    .executeTakeFirst();
}
