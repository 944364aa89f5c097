// A name in the history is stored with whose it is, so that an erasure finds it and spares a namesake's.
import type { Player } from '../../game/player';
import type { Account } from '../../store/contract/history';
import type { Transaction } from '../../store/contract/store';
import { byId } from '../ids';

/** Unicode keeps these three for a program's own use. */
const MARKED = /\ufdd0([^\ufdd1]*)\ufdd1([^\ufdd2]*)\ufdd2/g;

export interface Name {
  /** What holds it: a player, a game, a league, a tournament or a token. */
  readonly owner: string;
  /** Whose it is within that, such as a bowler's or a team's id. */
  readonly part: string;
  readonly text: string;
}

/** All text that someone has typed goes into the history through this. */
export function marked(text: string, owner: string, part = ''): string {
  return `\ufdd0${owner} ${part}\ufdd1${text.replace(/[\ufdd0-\ufdd2]/g, '')}\ufdd2`;
}

/** A league's or a tournament's. */
export function competitionName({ id, name }: { id: string; name: string }): string {
  return marked(name, id, 'name');
}

/** `known`, and those of `ids` that it lacks, so that a change can name whom it has added. */
export async function withPlayersOf(
  store: Pick<Transaction, 'players'>,
  known: ReadonlyMap<string, Player>,
  ids: readonly string[],
): Promise<Map<string, Player>> {
  return byId([...known.values(), ...(await store.players(ids.filter((id) => !known.has(id))))]);
}

export function playerIn(players: ReadonlyMap<string, Player>, id: string | null): string {
  return id === null ? 'Vacant' : marked(players.get(id)?.name ?? '', id);
}

/** Puts what `replace` returns in the place of each marked name. */
export function withNames(account: Account, replace: (name: Name) => string): Account {
  const inText = (text: string): string =>
    text.replace(MARKED, (_, whose: string, name: string) => {
      const [owner = '', part = ''] = whose.split(' ');
      return replace({ owner, part, text: name });
    });
  const details = account.details.map((detail) => ({
    ...detail,
    what: inText(detail.what),
    before: detail.before && inText(detail.before),
    after: detail.after && inText(detail.after),
  }));
  return { title: inText(account.title), details, more: account.more };
}

export function namesIn(account: Account): Name[] {
  const names: Name[] = [];
  withNames(account, (name) => String(names.push(name)));
  return names;
}
