import { sql } from 'kysely';
import type { OwnScore, ScoresQuery } from '../contract/players';
import { inBatches } from '../engines/batches';
import type { Sql } from '../engines/engine';
import type { Tables } from '../tables';
import { newestFirst } from './newest-first';

type Row = Tables['own_scores'];

export async function ownScores(db: Sql, query: ScoresQuery): Promise<OwnScore[]> {
  const { rows } =
    await sql<Row>`select * from own_scores ${newestFirst(query, 'at', 'id')}`.execute(db);
  return rows.map(toScore);
}

export async function ownScore(db: Sql, id: string): Promise<OwnScore | undefined> {
  const row = await db.selectFrom('own_scores').selectAll().where('id', '=', id).executeTakeFirst();
  return row && toScore(row);
}

export async function countOwnScores(db: Sql, playerId: string): Promise<number> {
  const query = db.selectFrom('own_scores').select(db.fn.countAll<number>().as('count'));
  return (await query.where('player_id', '=', playerId).executeTakeFirstOrThrow()).count;
}

export async function saveOwnScores(db: Sql, scores: readonly OwnScore[]): Promise<void> {
  const rows = scores.map(({ playerId, balls, tally, ...score }) => ({
    ...score,
    player_id: playerId,
    balls: balls && JSON.stringify(balls),
    tally: JSON.stringify(tally),
  }));
  await inBatches(rows, (batch) => db.insertInto('own_scores').values(batch).execute());
}

export async function deleteOwnScore(db: Sql, id: string): Promise<void> {
  await db.deleteFrom('own_scores').where('id', '=', id).execute();
}

export async function handOverOwnScores(
  db: Sql,
  playerId: string,
  toPlayerId: string | null,
): Promise<void> {
  if (toPlayerId === null)
    await db.deleteFrom('own_scores').where('player_id', '=', playerId).execute();
  else
    await db
      .updateTable('own_scores')
      .set({ player_id: toPlayerId })
      .where('player_id', '=', playerId)
      .execute();
}

function toScore({ id, player_id, at, place, balls, tally }: Row): OwnScore {
  return {
    id,
    playerId: player_id,
    at,
    place,
    balls: JSON.parse(balls ?? 'null') as OwnScore['balls'],
    tally: JSON.parse(tally) as OwnScore['tally'],
  };
}
