import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { type Game, type GameRef, statusOf } from '../../game/game';
import { lanesAfter } from '../../game/lane';
import type { Sql } from '../engines/engine';
import { prepared } from '../engines/prepared';
import type { GamesQuery, HighScoresQuery, ListedGame, ListedScore } from '../store';
import type { Tables } from '../tables';

const ANY_NAME = '';
const EVERY_SCORE = sql.raw(Array.from({ length: 301 }, (_, score) => score).join());

const insertGame = prepared((db, game: GameRef) =>
  db.insertInto('games').values(game).returning('number'),
);

const updateGame = prepared((db, { id, version }: GameRef) =>
  db.updateTable('games').set({ version }).where('id', '=', id).returning('number'),
);

const saveLane = prepared((db, row: Tables['lanes']) =>
  db
    .insertInto('lanes')
    .values(row)
    .onConflict((conflict) => conflict.column('number').doUpdateSet(row)),
);

/** Brings the tables that queries read up to a game's new version. */
export async function project(db: Sql, game: Game): Promise<void> {
  const { id, version } = game;
  const [saved] = await (game.previous ? updateGame : insertGame)(db, { id, version });
  if (!saved) throw new Error(`Game ${id} is in the log, but not in the index.`);
  const { number } = saved;

  for (const { gameId, ...lane } of lanesAfter(game))
    await saveLane(db, { ...lane, game_id: gameId });

  for (const [table, rowsOf] of [
    ['listings', listingsOf],
    ['scores', scoresOf],
  ] as const) {
    const rows = rowsOf(game, number);
    if (isDeepStrictEqual(rows, game.previous ? rowsOf(game.previous, number) : [])) continue;
    await db.deleteFrom(table).where('game_number', '=', number).execute();
    if (rows.length > 0) await db.insertInto(table).values(rows).execute();
  }
}

function listingsOf(game: Game, game_number: number): Tables['listings'][] {
  const names = new Set([ANY_NAME, ...game.bowlers.map((bowler) => foldCase(bowler.name))]);
  const listing = { game_number, lane_number: game.event.laneNumber, status: statusOf(game) };
  return [...names].map((name) => ({ name, ...listing }));
}

function scoresOf(game: Game, game_number: number): Tables['scores'][] {
  return game.bowlers.flatMap(({ id, scorecard, finishedBy }) =>
    finishedBy
      ? {
          game_number,
          bowler_id: id,
          ruleset: game.ruleset,
          score: scorecard.score,
          finished_at: finishedBy.at,
          finished_version: finishedBy.version,
        }
      : [],
  );
}

/** SQLite's `lower()` knows only ASCII. The trip through upper case makes ß and ss one. */
function foldCase(name: string): string {
  return name.toLowerCase().toUpperCase().toLowerCase().normalize();
}

export function listGames(db: Sql, query: GamesQuery): Promise<ListedGame[]> {
  const { lane, status, bowlerName, before, limit } = query;
  let listed = db
    .selectFrom('listings')
    .innerJoin('games', 'games.number', 'game_number')
    .select(['id', 'version', 'number'])
    .where('name', '=', bowlerName == null ? ANY_NAME : foldCase(bowlerName));
  if (lane != null) listed = listed.where('lane_number', '=', lane);
  if (status != null) listed = listed.where('status', '=', status);
  if (before != null) listed = listed.where('game_number', '<', before);
  return listed.orderBy('game_number', 'desc').limit(limit).execute();
}

export function listHighScores(db: Sql, query: HighScoresQuery): Promise<ListedScore[]> {
  return (
    db
      .selectFrom('scores')
      .innerJoin('games', 'games.number', 'game_number')
      .select(['id', 'version', 'bowler_id as bowlerId'])
      // Naming each score lets the index jump to `since` within it, so no older card is read.
      .where(sql<boolean>`score in (${EVERY_SCORE})`)
      .where('ruleset', '=', query.ruleset)
      .where('finished_at', '>=', query.since ?? 0)
      .orderBy('score', 'desc')
      .orderBy('finished_at')
      .orderBy('game_number')
      .orderBy('finished_version')
      .limit(query.limit)
      .execute()
  );
}
