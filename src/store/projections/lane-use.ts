import { sql } from 'kysely';
import { type Game, gameAt, versionsOf } from '../../game/game';
import type { Visit } from '../../game/visit';
import type { UsePart } from '../contract/lanes';
import type { Period } from '../contract/players';
import type { Sql } from '../engines/engine';
import type { Tables } from '../tables';

export function playsOf(game: Game, game_number: number): Tables['plays'][] {
  const cards = game.bowlers.filter(
    ({ scorecard: { nextBall } }) => nextBall?.frameNumber !== 1 || nextBall.ballNumber > 1,
  ).length;
  const lane =
    game.event.laneNumber ??
    versionsOf(game).findLast(({ event }) => event.laneNumber)?.event.laneNumber;
  // A game whose match has been reset was still bowled for its league.
  const kind = (game.competition ?? gameAt(game, 1).competition)?.kind ?? 'open';
  return lane && cards > 0 ? [{ game_number, lane, began_at: game.createdAt, kind, cards }] : [];
}

export async function savePastVisit(
  db: Sql,
  { id, openedAt }: Visit,
  lane: number,
  endedAt: number,
): Promise<void> {
  const row = { id, lane, opened_at: openedAt, ended_at: Math.max(openedAt, endedAt) };
  await db.insertInto('past_visits').values(row).execute();
}

export async function laneUse(db: Sql, { since, until }: Required<Period>): Promise<UsePart[]> {
  const { rows } = await sql<UsePart>`
    select lane, kind, cast(sum(cards) as bigint) as count, 0 as ms from plays
      where began_at >= ${since} and began_at < ${until} group by lane, kind
    union all
    select lane, 'visits', count(*), cast(sum(ended_at - opened_at) as bigint) from past_visits
      where opened_at >= ${since} and opened_at < ${until} group by lane`.execute(db);
  return rows;
}
