import type { Player } from '../../game/player';
import type { StoreReader } from '../../store/contract/store';
import type { Token } from '../access/caller';
import { playersKnownTo } from '../access/organiser';
import { forbidden, nounFor } from '../access/rights';
import { partyOf } from '../commit/party';
import type { UnitOfWork } from '../commit/unit-of-work';

/**
 * A scorer may name only players whom its party added, who have bowled with that party, or who are `atHand`
 * in the game or the league. Anyone else must claim the bowler, so that nobody spoils a stranger's average.
 */
export async function checkNoStrangers(
  work: UnitOfWork,
  named: readonly (string | null | undefined)[],
  atHand: Iterable<string> = [],
): Promise<void> {
  const strangers = new Set(named.filter((id) => id != null));
  for (const id of atHand) strangers.delete(id);
  const party = strangers.size > 0 && (await partyOf(work));
  if (!party) return;

  for (const id of await work.transaction.playersAddedBy(party.id)) strangers.delete(id);
  for (const gameId of party.gameIds.toReversed()) {
    if (strangers.size === 0) break;
    for (const id of (await work.locks.readGame(gameId))?.pastPlayerIds ?? []) strangers.delete(id);
  }
  if (strangers.size > 0)
    throw forbidden(
      `This ${nounFor(work.caller)} cannot add a game to the record of a player from outside its party. They can claim it with their own pass, or ask the staff.`,
    );
}

/** Or an organiser could learn any private player's name, and add to their record. */
export async function checkKnownTo(
  store: StoreReader,
  organiser: Token,
  named: readonly Player[],
): Promise<void> {
  const hidden = named.filter(({ isPublic }) => !isPublic);
  const known = new Set(hidden.length > 0 ? await playersKnownTo(store, organiser) : []);
  if (hidden.some(({ id }) => !known.has(id)))
    throw forbidden(
      'An organiser may not name a private player from outside their league or tournament. Ask the desk to add them.',
    );
}
