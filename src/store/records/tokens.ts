import { sql } from 'kysely';
import type { Token, TokensQuery } from '../contract/tokens';
import { inBatches } from '../engines/batches';
import type { Sql } from '../engines/engine';

export async function saveToken(db: Sql, token: Token, signer: string): Promise<void> {
  const { id, role, label, lane, gameId, visitId, playerId, expiresAt } = token;
  const scope = { lane, game_id: gameId, visit_id: visitId, player_id: playerId };
  await db
    .insertInto('tokens')
    .values({
      id,
      signer,
      role,
      label,
      ...scope,
      expires_at: expiresAt,
      league_id: token.leagueId,
      tournament_id: token.tournamentId,
      renews_ms: token.renewsMs,
      issuer_id: token.issuedById,
      issuer_role: token.issuerRole,
    })
    .execute();
}

export function findTokens(db: Sql, ids: readonly string[]): Promise<Token[]> {
  return inBatches(ids, (batch) => selectTokens(db).where('id', 'in', batch).execute());
}

export function workingTokens(db: Sql, { signer, limit, playerId }: TokensQuery): Promise<Token[]> {
  let query = selectTokens(db).where('signer', '=', signer).where('expires_at', '>', Date.now());
  if (playerId !== undefined) query = query.where('player_id', playerId ? '=' : 'is', playerId);
  return query.orderBy('tokens.number', 'desc').limit(limit).execute();
}

export async function useTokens(db: Sql, ids: readonly string[]): Promise<void> {
  const now = Date.now();
  const query = db
    .updateTable('tokens')
    .set({ used_at: now, expires_at: sql`coalesce(renews_ms + ${now}, expires_at)` });
  await inBatches(ids, (batch) => query.where('id', 'in', batch).execute());
}

export async function deleteTokens(db: Sql, ids: readonly string[]): Promise<void> {
  await inBatches(ids, (batch) => db.deleteFrom('tokens').where('id', 'in', batch).execute());
}

export async function deleteTokensOf(db: Sql, id: string): Promise<string[]> {
  const query = db
    .deleteFrom('tokens')
    .where((row) => row.or({ visit_id: id, player_id: id, league_id: id, tournament_id: id }));
  return (await query.returning('id').execute()).map((token) => token.id);
}

export async function handOverPasses(db: Sql, playerId: string, toPlayerId: string): Promise<void> {
  await db
    .updateTable('tokens')
    .set({ player_id: toPlayerId })
    .where('player_id', '=', playerId)
    .execute();
}

function selectTokens(db: Sql) {
  return db
    .selectFrom('tokens')
    .leftJoin('occupancies', 'occupancies.visit_id', 'tokens.visit_id')
    .select(['id', 'role', 'tokens.label', 'game_id as gameId', 'expires_at as expiresAt'])
    .select(['tokens.visit_id as visitId', 'player_id as playerId'])
    .select(['league_id as leagueId', 'tournament_id as tournamentId', 'renews_ms as renewsMs'])
    .select(['used_at as lastUsedAt', 'issuer_id as issuedById', 'issuer_role as issuerRole'])
    .select(({ fn }) => fn.coalesce('occupancies.number', 'lane').as('lane'));
}
