import { sql } from 'kysely';
import type { Installation } from '../contract/store';
import type { Sql } from '../engines/engine';

export async function readInstallation(db: Sql): Promise<Installation> {
  const row = await db.selectFrom('installation').selectAll().executeTakeFirstOrThrow();
  return { needsStaffToken: row.needs_staff_token === 1, erasures: row.erasures };
}

export async function requireStaffToken(db: Sql): Promise<void> {
  await db.updateTable('installation').set({ needs_staff_token: 1 }).execute();
}

export async function countErasure(db: Sql): Promise<void> {
  await db
    .updateTable('installation')
    .set({ erasures: sql`erasures + 1` })
    .execute();
}
