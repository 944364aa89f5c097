import { guestIdOf, tokenOf } from '../access/caller';
import { forbidden } from '../access/rights';
import { visitOf } from '../commit/ownership';
import type { UnitOfWork } from '../commit/unit-of-work';

/**
 * A guest may name only players whom they added, who have bowled in their visit, or who are `atHand`
 * in the game or the league. Anyone else must claim the bowler, so that nobody spoils a stranger's average.
 */
export async function checkNoStrangers(
  work: UnitOfWork,
  named: readonly (string | null | undefined)[],
  atHand: Iterable<string> = [],
): Promise<void> {
  const [token, guestId] = [tokenOf(work.caller), guestIdOf(work.caller)];
  const strangers = new Set(named.filter((id) => id != null));
  for (const id of atHand) strangers.delete(id);
  if (!token || !guestId || strangers.size === 0) return;

  for (const id of await work.transaction.playersAddedBy(guestId)) strangers.delete(id);
  for (const gameId of (await visitOf(work, token))?.gameIds.toReversed() ?? []) {
    if (strangers.size === 0) break;
    for (const id of (await work.locks.readGame(gameId))?.pastPlayerIds ?? []) strangers.delete(id);
  }
  if (strangers.size > 0)
    throw forbidden(
      'This link cannot add a game to the record of a player from outside its party. They can claim it with their own pass, or ask the staff.',
    );
}
