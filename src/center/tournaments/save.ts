import { withDecisionsKept } from '../../tournament/changes/keep-decisions';
import type { Players } from '../../tournament/names';
import type { Results } from '../../tournament/results';
import { entryIdsByPlayer } from '../../tournament/tournament';
import type { UnitOfWork } from '../commit/unit-of-work';

/** Stores a change that may alter results or members. `before` is whom the tournament named until now. */
export async function saveTournament(
  { transaction, wakeUps }: UnitOfWork,
  results: Results,
  before: Players,
): Promise<void> {
  const kept = withDecisionsKept(results);
  const { id } = kept;
  const named = entryIdsByPlayer(kept);
  // Someone who was replaced without bowling leaves nothing behind.
  const entries = kept.entries.map((entry) => {
    const own = Object.entries(entry.averages).filter(([each]) => named.get(each) === entry.id);
    return { ...entry, averages: Object.fromEntries(own) };
  });
  await transaction.saveTournament({ ...kept, entries });

  const added = [...named.keys()].filter((playerId) => !before.has(playerId));
  await transaction.addPlayersTo('tournament', id, added);
  for (const playerId of before.keys())
    if (!named.has(playerId)) await transaction.removePlayerFrom('tournament', id, playerId);
  wakeUps.push({ kind: 'tournament', id });
}
