import { type Game, statusOf } from '../../game/game';
import type { Sql } from '../engines/engine';
import type { GamesQuery, ListedGame } from '../store';
import type { Tables } from '../tables';

const ANY_NAME = '';

export function listingsOf(game: Game, game_number: number): Tables['listings'][] {
  const names = new Set([ANY_NAME, ...game.bowlers.map((bowler) => foldCase(bowler.name))]);
  const listing = { game_number, lane_number: game.event.laneNumber, status: statusOf(game) };
  return [...names].map((name) => ({ name, ...listing }));
}

export function listGames(db: Sql, query: GamesQuery): Promise<ListedGame[]> {
  const { lane, status, bowlerName, before, limit } = query;
  let listed = db
    .selectFrom('listings')
    .innerJoin('games', 'games.number', 'game_number')
    .select(['id', 'version', 'changed_at as at', 'number'])
    .where('name', '=', bowlerName == null ? ANY_NAME : foldCase(bowlerName));
  if (lane != null) listed = listed.where('lane_number', '=', lane);
  if (status != null) listed = listed.where('status', '=', status);
  if (before != null) listed = listed.where('game_number', '<', before);
  return listed.orderBy('game_number', 'desc').limit(limit).execute();
}

/** SQLite's `lower()` knows only ASCII. The trip through upper case makes ß and ss one. */
function foldCase(name: string): string {
  return name.toLowerCase().toUpperCase().toLowerCase().normalize();
}
