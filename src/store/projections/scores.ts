import { sql } from 'kysely';
import { type Game, isOwnScore } from '../../game/game';
import type { HighScoresQuery, ListedScore } from '../contract/store';
import type { Sql } from '../engines/engine';
import type { Tables } from '../tables';

const EVERY_SCORE = sql.raw(Array.from({ length: 301 }, (_, score) => score).join());

export function scoresOf(game: Game, game_number: number): Tables['scores'][] {
  return game.bowlers.flatMap((bowler) => {
    const { id, scorecard, finishedBy } = bowler;
    return finishedBy && isOwnScore(bowler)
      ? {
          game_number,
          bowler_id: id,
          ruleset: game.ruleset,
          score: scorecard.score,
          finished_at: finishedBy.at,
          finished_version: finishedBy.version,
          player_id: bowler.playerId,
        }
      : [];
  });
}

export function listHighScores(db: Sql, query: HighScoresQuery): Promise<ListedScore[]> {
  const { ruleset, since = 0, publicBefore, limit } = query;
  const all = db
    .selectFrom('scores')
    .innerJoin('games', 'games.number', 'game_number')
    .select(['id', 'version', 'changed_at as at', 'bowler_id as bowlerId', 'score'])
    .where('ruleset', '=', ruleset)
    .where('finished_at', '>=', since);
  const wanted =
    publicBefore === undefined
      ? // Naming each score lets the index jump to `since` within it, so no older card is read.
        all.where(sql<boolean>`score in (${EVERY_SCORE})`)
      : all
          .where(
            'player_id',
            'in',
            db.selectFrom('players').select('id').where('is_public', '=', 1),
          )
          .where('finished_at', '<', publicBefore);
  return wanted
    .orderBy('score', 'desc')
    .orderBy('finished_at')
    .orderBy('game_number')
    .orderBy('finished_version')
    .limit(limit)
    .execute();
}
