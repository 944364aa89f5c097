import weakMemoize from '@emotion/weak-memoize';
import { sql } from 'kysely';
import { type Game, peopleIn, statusOf } from '../../game/game';
import { nameKeyOf } from '../../game/names';
import type { GamesQuery, ListedGame } from '../contract/store';
import type { Sql } from '../engines/engine';
import type { Tables } from '../tables';

const ANY_NAME = '';

/** Shares a column with names, which are folded to lower case. The capital P keeps the two apart. */
function playerKey(playerId: string): string {
  return `P${playerId}`;
}

// Every ball asks, and few change a name.
const keysOf = weakMemoize((names: Game['pastNames']) => names.map(({ name }) => nameKeyOf(name)));

export function listingsOf(game: Game, game_number: number): Tables['listings'][] {
  const names = new Set([
    ANY_NAME,
    ...keysOf(game.pastNames),
    ...game.bowlers.flatMap(({ name, hasOwnName }) => (hasOwnName ? [] : nameKeyOf(name))),
    ...peopleIn(game).flatMap(({ playerId }) => (playerId ? playerKey(playerId) : [])),
  ]);
  const listing = { game_number, lane_number: game.event.laneNumber, status: statusOf(game) };
  return [...names].map((name) => ({ name, ...listing }));
}

export function listGames(db: Sql, query: GamesQuery): Promise<ListedGame[]> {
  const { lane, status, bowlerName, playerId, since, until, changedSince, before, limit } = query;
  const [name = ANY_NAME, alsoNamed] = [
    ...(playerId == null ? [] : [playerKey(playerId)]),
    ...(bowlerName == null ? [] : [nameKeyOf(bowlerName)]),
  ];
  let listed = db
    .selectFrom('listings')
    .innerJoin('games', 'games.number', 'game_number')
    .select(['id', 'version', 'changed_at as at', 'number'])
    .where('name', '=', name);
  if (alsoNamed !== undefined) {
    listed = listed.where(
      sql<boolean>`exists (select 1 from listings as other where other.game_number = games.number and other.name = ${alsoNamed})`,
    );
  }
  if (lane != null) listed = listed.where('lane_number', '=', lane);
  if (status != null) listed = listed.where('status', '=', status);
  if (before != null) listed = listed.where('game_number', '<', before);
  if (changedSince !== undefined) {
    const changed = db.selectFrom('games').select('number').where('changed_at', '>=', changedSince);
    listed = listed.where('game_number', 'in', changed);
  }
  // Bounding the numbers too keeps the search within the period. The + 0 makes it use the index of times.
  if (since !== undefined) {
    listed = listed
      .where('created_at', '>=', since)
      .where(
        'game_number',
        '>=',
        sql<number>`(select min(number + 0) from games where created_at >= ${since})`,
      );
  }
  if (until !== undefined) {
    listed = listed
      .where('created_at', '<', until)
      .where(
        'game_number',
        '<=',
        sql<number>`(select max(number + 0) from games where created_at < ${until})`,
      );
  }
  return listed.orderBy('game_number', 'desc').limit(limit).execute();
}
