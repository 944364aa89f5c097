// Erasing and merging are all that rewrite the history.
import type { Game } from '../../game/game';
import { ERASED, isNamedAfter, type Player } from '../../game/player';
import type { StoredChange } from '../../store/contract/history';
import type { Transaction } from '../../store/contract/store';
import { marked, type Name, namesIn, withNames } from './names';

const AT_ONCE = 200;

/** Forgets the names that a game has had, and that its rewritten log has no more. */
export function forgetNamesLost(
  transaction: Transaction,
  before: Game,
  after: Game,
): Promise<void> {
  const has = ({ pastNames }: Game, { part, text }: Name): boolean =>
    pastNames.some(({ id, name }) => id === part && name === text);
  return forget(transaction, after.id, (name) => has(before, name) && !has(after, name));
}

/**
 * Forgets every name that a player has had, and whatever holds one of them in the leagues and
 * tournaments that they have been in. `lostIds` name the teams and entries that have lost theirs.
 */
export async function forgetPlayer(
  transaction: Transaction,
  player: Player,
  competitionIds: readonly string[],
  lostIds: readonly string[],
): Promise<void> {
  const competitions = new Set(competitionIds);
  // One that has been deleted, or that they were removed from, is known only here.
  for await (const change of changesAbout(transaction, player.id))
    for (const { owner, part } of namesIn(change)) if (part === 'name') competitions.add(owner);
  await forget(transaction, player.id, () => true);
  const isTheirs = ({ part, text }: Name): boolean =>
    lostIds.includes(part) || isNamedAfter(text, player);
  for (const id of competitions) await forget(transaction, id, isTheirs);
}

/** What was said of one player is from now on about the other, and goes with that one's erasure. */
export async function handOverHistory(
  transaction: Transaction,
  playerId: string,
  intoPlayerId: string,
): Promise<void> {
  for await (const change of changesAbout(transaction, playerId)) {
    const account = withNames(change, ({ owner, part, text }) =>
      marked(text, owner === playerId ? intoPlayerId : owner, part),
    );
    await transaction.rewriteChange(change.number, account);
    await transaction.addSubjects(change.number, [intoPlayerId]);
  }
}

async function forget(
  transaction: Transaction,
  ownerId: string,
  isLost: (name: Name) => boolean,
): Promise<void> {
  const goes = (name: Name): boolean => name.owner === ownerId && isLost(name);
  for await (const change of changesAbout(transaction, ownerId)) {
    if (!namesIn(change).some(goes)) continue;
    const account = withNames(change, (name) =>
      marked(goes(name) ? ERASED : name.text, name.owner, name.part),
    );
    await transaction.rewriteChange(change.number, account);
  }
}

async function* changesAbout(
  transaction: Transaction,
  about: string,
): AsyncGenerator<StoredChange> {
  let before: number | undefined;
  do {
    const page = await transaction.changes({ about, before, limit: AT_ONCE });
    yield* page;
    before = page[AT_ONCE - 1]?.number;
  } while (before);
}
