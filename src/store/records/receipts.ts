import type { Receipt } from '../contract/store';
import type { Sql } from '../engines/engine';
import { prepared, preparedUnread } from '../engines/prepared';
import type { Tables } from '../tables';

const select = prepared((db, { key }: { key: string }) =>
  db
    .selectFrom('receipts')
    .select(['subject as id', 'version', 'fingerprint'])
    .where('key', '=', key),
);

const insert = preparedUnread((db, row: Tables['receipts']) =>
  db.insertInto('receipts').values(row),
);

export async function findReceipt(db: Sql, key: string): Promise<Receipt | undefined> {
  return (await select(db, { key }))[0];
}

export async function saveReceipt(db: Sql, key: string, receipt: Receipt): Promise<void> {
  const { id, version = null, fingerprint } = receipt;
  await insert(db, { key, fingerprint, subject: id, version });
}

export async function deleteReceipt(db: Sql, key: string): Promise<void> {
  await db.deleteFrom('receipts').where('key', '=', key).execute();
}
