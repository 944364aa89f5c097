export const ERASED = 'Erased';

/** A person, from game to game. An erased one keeps only their id. */
export interface Player {
  readonly id: string;
  readonly name: string;
  readonly isErased: boolean;
}
