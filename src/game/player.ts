export const ERASED = 'Erased';

/** A person, from game to game. An erased one keeps only their id. */
export interface Player {
  readonly id: string;
  readonly name: string;
  readonly isErased: boolean;
  /** Whether anyone may find them and read their record. */
  readonly isPublic: boolean;
}
