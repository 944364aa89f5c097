import type { Thrower } from '../../game/baker';
import type { BowlerDetails } from '../../game/event';
import { type Bowler, type Game, isFull, statusOf } from '../../game/game';
import { isInUse } from '../../game/lane';
import { changesFor } from '../../match/in-step';
import { MAX_GAMES } from '../../match/rules';
import { appendTo } from '../commit/append';
import type { UnitOfWork } from '../commit/unit-of-work';

/** A competition's cards take their names from its players, so those that are still in use follow a new one. */
export async function renameCards(work: UnitOfWork, playerId: string, name: string): Promise<void> {
  const onLanes = (await work.transaction.lanes()).filter(isInUse).map(({ gameId }) => gameId);
  const isDue = (game: Game): boolean =>
    game.competition !== null &&
    !isFull(game) &&
    (statusOf(game) !== 'COMPLETE' || onLanes.includes(game.id));
  const ids: string[] = [];
  for (const { id } of await work.transaction.games({ playerId, limit: MAX_GAMES })) {
    const game = await work.locks.readGame(id);
    if (game && isDue(game)) ids.push(id);
  }
  for (let game of work.locks.needs({ gameIds: ids })) {
    const updates = game.bowlers.flatMap((bowler) => {
      const details = renamed(bowler, playerId, name);
      return details ? { bowler, details } : [];
    });
    for (const change of changesFor(game, updates)) game = await appendTo(work, game, change);
  }
}

function renamed(bowler: Bowler, playerId: string, name: string): BowlerDetails | undefined {
  const isStale = (person: Bowler | Thrower): boolean =>
    person.playerId === playerId && person.name !== name;
  if (isStale(bowler)) return { name };
  if (!bowler.baker?.rotation.some(isStale)) return undefined;
  const rotation = bowler.baker.rotation.map((each) => ({
    id: each.id,
    name: isStale(each) ? name : each.name,
    playerId: each.playerId,
  }));
  return { rotation, isRenaming: true };
}
