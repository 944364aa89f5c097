import type { Revocation, Token, TokensQuery } from '../contract/people';
import type { Sql } from '../engines/engine';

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

export async function listTokens(
  db: Sql,
  { signer, id, visitOn, limit }: TokensQuery,
): Promise<Token[]> {
  let query = db
    .selectFrom('tokens')
    .select([
      'id',
      'role',
      'label',
      'lane',
      'game_id as gameId',
      'ends_with_visit',
      'expires_at as expiresAt',
    ])
    .where('expires_at', '>', Date.now())
    .where((where) =>
      where.not(
        where.exists(
          where.selectFrom('revocations').select('token_id').whereRef('token_id', '=', 'id'),
        ),
      ),
    );
  if (signer !== undefined) query = query.where('signer', '=', signer);
  if (id !== undefined) query = query.where('id', '=', id);
  if (visitOn !== undefined)
    query = query.where('lane', '=', visitOn).where('ends_with_visit', '=', 1);
  if (limit !== undefined) query = query.limit(limit);
  const rows = await query.orderBy('number', 'desc').execute();
  return rows.map(({ ends_with_visit, ...token }) => ({
    ...token,
    endsWithVisit: ends_with_visit === 1,
  }));
}

export async function revoke(db: Sql, { id, expiresAt }: Revocation): Promise<void> {
  await db
    .insertInto('revocations')
    .values({ token_id: id, expires_at: expiresAt })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function listRevocations(db: Sql): Promise<Revocation[]> {
  return db
    .selectFrom('revocations')
    .select(['token_id as id', 'expires_at as expiresAt'])
    .where('expires_at', '>', Date.now())
    .execute();
}

export async function countRevocations(db: Sql): Promise<number> {
  const query = db.selectFrom('revocations').select(db.fn.countAll<number>().as('count'));
  return (await query.executeTakeFirstOrThrow()).count;
}
