import type { Change } from '../../game/event';
import type { Game } from '../../game/game';
import { changesFor } from '../../match/in-step';
import { type CardUpdates, updatesDue } from '../../tournament/in-step';
import type { Results } from '../../tournament/results';
import { appendTo } from '../commit/append';
import { latestOf } from '../commit/pair';
import type { UnitOfWork } from '../commit/unit-of-work';

/** Rolls wait for a transaction, so a reset of hundreds of games takes several. */
const GAMES_AT_ONCE = 16;

/**
 * Brings games into step with their tournament: all that still count and have something left to bowl,
 * and some of the rest. Returns whether any are left.
 */
export async function bringGamesInStep(work: UnitOfWork, results: Results): Promise<boolean> {
  const due = updatesDue(results);
  const isOver = (id: string): boolean => results.summaries.get(id)?.status === 'COMPLETE';
  const isUrgent = (id: string): boolean =>
    (due.get(id) !== null && !isOver(id)) ||
    [...(due.get(id)?.values() ?? [])].some(({ isSettled }) => isSettled === false);
  const all = [...due.keys()].sort((a, b) => Number(isOver(a)) - Number(isOver(b)));
  const ids = [
    ...all.filter(isUrgent),
    ...all.filter((id) => !isUrgent(id)).slice(0, GAMES_AT_ONCE),
  ];
  for (let game of latestOf(work, work.locks.needs({ gameIds: ids })))
    for (const change of changesTo(game, due.get(game.id)))
      game = await appendTo(work, game, change);
  return ids.length < all.length;
}

function changesTo(game: Game, updates: CardUpdates | null | undefined): Change[] {
  if (!updates) return [{ kind: 'GAME_STOPPED', leavesMatch: true }];
  return changesFor(
    game,
    game.bowlers.flatMap((bowler, index) => {
      const details = updates.get(index);
      return details ? { bowler, details } : [];
    }),
  );
}
