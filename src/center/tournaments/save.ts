import { pinnedDown } from '../../tournament/changes/pin-down';
import type { Players } from '../../tournament/names';
import type { Results } from '../../tournament/results';
import { entryIdsByPlayer } from '../../tournament/tournament';
import type { UnitOfWork } from '../commit/unit-of-work';

/** Every change to a tournament is stored from here. `before` is whom it named until now. */
export async function saveTournament(
  { transaction, wakeUps }: UnitOfWork,
  results: Results,
  before: Players,
): Promise<void> {
  const pinned = pinnedDown(results);
  const { id } = pinned;
  const named = entryIdsByPlayer(pinned);
  // Someone who was replaced without bowling leaves nothing behind.
  const entries = pinned.entries.map((entry) => {
    const kept = Object.entries(entry.averages).filter(([each]) => named.get(each) === entry.id);
    return { ...entry, averages: Object.fromEntries(kept) };
  });
  await transaction.saveTournament({ ...pinned, entries });

  const added = [...named.keys()].filter((playerId) => !before.has(playerId));
  await transaction.addPlayersTo('tournament', id, added);
  for (const playerId of before.keys())
    if (!named.has(playerId)) await transaction.removePlayerFrom('tournament', id, playerId);
  wakeUps.push({ kind: 'tournament', id });
}
