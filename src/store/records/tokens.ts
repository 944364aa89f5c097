import type { Token } from '../contract/tokens';
import { inBatches } from '../engines/batches';
import type { Sql } from '../engines/engine';
import type { Tables } from '../tables';

export async function saveToken(db: Sql, token: Token, signer: string): Promise<void> {
  const { id, role, label, lane, gameId, endsWithVisit, expiresAt } = token;
  await db
    .insertInto('tokens')
    .values({
      id,
      signer,
      role,
      label,
      lane,
      game_id: gameId,
      ends_with_visit: endsWithVisit ? 1 : 0,
      expires_at: expiresAt,
    })
    .execute();
}

export async function findTokens(db: Sql, ids: readonly string[]): Promise<Token[]> {
  const query = db.selectFrom('tokens').selectAll();
  return (await inBatches(ids, (batch) => query.where('id', 'in', batch).execute())).map(toToken);
}

export async function workingTokens(db: Sql, signer: string, limit: number): Promise<Token[]> {
  const query = db
    .selectFrom('tokens')
    .selectAll()
    .where('signer', '=', signer)
    .where('expires_at', '>', Date.now());
  return (await query.orderBy('number', 'desc').limit(limit).execute()).map(toToken);
}

export async function visitTokenIds(db: Sql, lane: number): Promise<string[]> {
  const query = db.selectFrom('tokens').select('id');
  const rows = await query.where('lane', '=', lane).where('ends_with_visit', '=', 1).execute();
  return rows.map(({ id }) => id);
}

export async function deleteTokens(db: Sql, ids: readonly string[]): Promise<void> {
  await inBatches(ids, (batch) => db.deleteFrom('tokens').where('id', 'in', batch).execute());
}

function toToken(row: Omit<Tables['tokens'], 'number'>): Token {
  const { id, role, label, lane, game_id: gameId, expires_at: expiresAt } = row;
  return { id, role, label, lane, gameId, endsWithVisit: row.ends_with_visit === 1, expiresAt };
}
