import { holdsName } from './names';

export const ERASED = 'Erased';

/** A person, from game to game. An erased one keeps only their id. */
export interface Player {
  readonly id: string;
  readonly name: string;
  /** From renames and merges. Something may still be called after one, so an erasure looks for them too. */
  readonly formerNames?: readonly string[];
  readonly isErased: boolean;
  /** For one who was not erased on purpose, but merged into this other. */
  readonly mergedInto?: string;
  /** Whether anyone may find them and read their record. */
  readonly isPublic: boolean;
}

export function allNamesOf({ name, formerNames = [] }: Player): string[] {
  return [...new Set([...formerNames, name])];
}

export function isNamedAfter(title: string, player: Player): boolean {
  return allNamesOf(player).some((name) => holdsName(title, name));
}
