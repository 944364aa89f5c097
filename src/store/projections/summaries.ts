import { LRUCache } from 'lru-cache';
import { type Game, idOf } from '../../game/game';
import { type GameSummary, type Summaries, summaryOf } from '../../tournament/summary';
import type { Sql } from '../engines/engine';
import { preparedUnread } from '../engines/prepared';
import type { Tables } from '../tables';

const upsert = preparedUnread((db, row: Tables['summaries']) =>
  db
    .insertInto('summaries')
    .values(row)
    .onConflict((conflict) => conflict.columns(['tournament_id', 'game_id']).doUpdateSet(row)),
);

/** A game that leaves its tournament keeps its row, as the tournament's version is a sum that must not fall. */
export async function saveSummary(db: Sql, game: Game): Promise<void> {
  const id = idOf('tournament', game) ?? idOf('tournament', game.previous);
  if (!id) return;
  const summary = summaryOf(game);
  await upsert(db, {
    tournament_id: id,
    game_id: game.id,
    version: game.version,
    changed_at: game.event.at,
    summary: summary && JSON.stringify(summary),
  });
}

/** By its text. A ball changes one of a tournament's summaries, and the rest stay the same objects. */
const parsed = new LRUCache<string, GameSummary>({
  maxSize: 2_000_000,
  sizeCalculation: (_summary, text) => text.length,
  memoMethod: (text) => JSON.parse(text) as GameSummary,
});

export async function listSummaries(db: Sql, tournamentId: string): Promise<Summaries> {
  const query = db.selectFrom('summaries').select(['game_id', 'summary']);
  const rows = await query.where('tournament_id', '=', tournamentId).execute();
  return new Map(
    rows.flatMap(({ game_id, summary }) =>
      summary ? [[game_id, parsed.memo(summary)] as const] : [],
    ),
  );
}
