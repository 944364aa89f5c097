import { type Game, type GameRef, isOwnScore, peopleIn } from '../../game/game';
import { type Tally, tallyOf } from '../../scoring/tally';
import type { Period } from '../contract/players';
import type { Sql } from '../engines/engine';
import type { Tables } from '../tables';

export function appearancesOf(game: Game, game_number: number): Tables['appearances'][] {
  return game.pastPlayerIds.map((player_id) => ({
    player_id,
    game_number,
    linked_at: peopleIn(game).find(({ playerId }) => playerId === player_id)?.linkedAt ?? null,
  }));
}

export function talliesOf(game: Game, game_number: number): Tables['tallies'][] {
  if (game.ruleset !== 'STANDARD') return [];
  return game.bowlers.flatMap((bowler) => {
    const { id, playerId, scorecard, finishedBy } = bowler;
    return playerId && finishedBy && isOwnScore(bowler)
      ? {
          player_id: playerId,
          finished_at: finishedBy.at,
          bowler_id: id,
          game_number,
          tally: JSON.stringify(tallyOf(scorecard)),
        }
      : [];
  });
}

export async function listTallies(
  db: Sql,
  playerId: string,
  { since = 0, until }: Period,
): Promise<(Tally & { bowlerId: string })[]> {
  let query = db
    .selectFrom('tallies')
    .select(['tally', 'bowler_id'])
    .where('player_id', '=', playerId)
    .where('finished_at', '>=', since);
  if (until !== undefined) query = query.where('finished_at', '<', until);
  return (await query.execute()).map(({ tally, bowler_id }) =>
    Object.assign(JSON.parse(tally) as Tally, { bowlerId: bowler_id }),
  );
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
