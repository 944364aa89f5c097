import { sql } from 'kysely';
import { type Game, type GameRef, isOwnScore, peopleIn } from '../../game/game';
import { type Tally, tallyOf } from '../../scoring/tally';
import type { Card, ScorePlace, ScoresQuery } from '../contract/players';
import type { Sql } from '../engines/engine';
import { newestFirst } from '../records/newest-first';
import type { Tables } from '../tables';

export function appearancesOf(game: Game, game_number: number): Tables['appearances'][] {
  return game.pastPlayerIds.map((player_id) => ({
    player_id,
    game_number,
    linked_at: peopleIn(game).find(({ playerId }) => playerId === player_id)?.linkedAt ?? null,
  }));
}

export function talliesOf(game: Game, game_number: number): Tables['tallies'][] {
  return game.bowlers.flatMap((bowler) => {
    const { id, scorecard, finishedBy, baker } = bowler;
    if (!finishedBy) return [];
    const playerIds = new Set(
      [bowler, ...(baker?.thrownBy ?? [])].flatMap((each) => each?.playerId ?? []),
    );
    return [...playerIds].map((player_id) => ({
      player_id,
      finished_at: finishedBy.at,
      bowler_id: id,
      game_number,
      tally: JSON.stringify(tallyOf(scorecard)),
      is_counted: Number(game.ruleset === 'STANDARD' && isOwnScore(bowler)),
    }));
  });
}

export async function listCards(db: Sql, query: ScoresQuery): Promise<Card[]> {
  type Row = Pick<Tables['tallies'], 'tally' | 'is_counted'> & ScorePlace;
  const { rows } = await sql<Row>`select bowler_id as id, finished_at as at, tally, is_counted
    from tallies ${newestFirst(query, 'finished_at', 'bowler_id')}`.execute(db);
  return rows.map(({ id, at, tally, is_counted }) => ({
    id,
    at,
    tally: JSON.parse(tally) as Tally,
    isCounted: is_counted === 1,
  }));
}

export async function gamesNaming(db: Sql, playerId: string, limit: number): Promise<string[]> {
  const rows = await db
    .selectFrom('appearances')
    .innerJoin('games', 'games.number', 'game_number')
    .select('id')
    .where('player_id', '=', playerId)
    .orderBy('game_number')
    .limit(limit)
    .execute();
  return rows.map(({ id }) => id);
}

export function latestGameOf(db: Sql, playerId: string): Promise<GameRef | undefined> {
  return gamesWith(db, playerId)
    .orderBy('linked_at', 'desc')
    .orderBy('game_number', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export function gameWithBoth(
  db: Sql,
  playerId: string,
  otherId: string,
): Promise<GameRef | undefined> {
  const others = gamesWith(db, otherId).clearSelect().select('game_number');
  return gamesWith(db, playerId).where('game_number', 'in', others).limit(1).executeTakeFirst();
}

function gamesWith(db: Sql, playerId: string) {
  return db
    .selectFrom('appearances')
    .innerJoin('games', 'games.number', 'game_number')
    .select(['id', 'version', 'changed_at as at'])
    .where('player_id', '=', playerId)
    .where('linked_at', 'is not', null);
}

export async function lastLinkedAt(db: Sql, playerIds: readonly string[]): Promise<number> {
  const query = db.selectFrom('appearances').select(db.fn.max('linked_at').as('at'));
  return (await query.where('player_id', 'in', playerIds).executeTakeFirst())?.at ?? 0;
}
