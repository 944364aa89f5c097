import { withDecisionsKept } from '../../tournament/changes/keep-decisions';
import type { Players } from '../../tournament/names';
import type { Results } from '../../tournament/results';
import { entryIdsByPlayer, everyoneIn } from '../../tournament/tournament';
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
  // Someone who was replaced without bowling keeps no average.
  const entries = kept.entries.map((entry) => {
    const own = Object.entries(entry.averages).filter(([each]) => named.get(each) === entry.id);
    return { ...entry, averages: Object.fromEntries(own) };
  });
  await transaction.saveTournament({ ...kept, entries });

  const everyone = new Set(entries.flatMap(everyoneIn));
  await transaction.addPlayersTo(
    'tournament',
    id,
    [...everyone].filter((each) => !before.has(each)),
  );
  for (const playerId of before.keys())
    if (!everyone.has(playerId)) await transaction.removePlayerFrom('tournament', id, playerId);
  wakeUps.push({ kind: 'tournament', id });
}
