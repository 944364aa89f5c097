import { namesOf } from '../game/baker';
import type { Player } from '../game/player';
import type { Entry } from './tournament';

/** By id: at least everyone whom a tournament names. */
export type Players = ReadonlyMap<string, Player>;

export function nameOf({ name, playerIds }: Entry, players: Players): string {
  return name ?? namesOf(playerIds.flatMap((id) => players.get(id) ?? []));
}

/** For a message: the first few names, and how many more there are. */
export function someNamesOf(entries: readonly Entry[], players: Players): string {
  const names = entries.slice(0, 3).map((entry) => nameOf(entry, players));
  const more = entries.length - names.length;
  return names.join(', ') + (more > 0 ? ` and ${more} more` : '');
}
