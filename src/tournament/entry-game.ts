/** One of an entry's games, once it has been started or a score has been entered for it. */
export interface EntryGame {
  readonly entryId: string;
  readonly duel: number;
  readonly number: number;
  /** The entry's members at that time. */
  readonly playerIds: readonly string[];
  /** By card. `at` is in milliseconds since 1970. */
  readonly entered: readonly ({ readonly pins: number; readonly at: number } | null)[];
  readonly onLane: OnLane | null;
}

/** Where an entry's game was started. */
export interface OnLane {
  readonly gameId: string;
  readonly lane: number;
  /** The index among that game's bowlers of the entry's first card. */
  readonly firstCard: number;
}

export function bowlerIdOf({ onLane }: EntryGame, card: number): string | null {
  return onLane && `${onLane.gameId}-${onLane.firstCard + card + 1}`;
}

export function entryGameKey({ entryId, duel, number }: EntryGame): string {
  return `${entryId} ${duel} ${number}`;
}

export function newEntryGame(
  entry: Pick<EntryGame, 'playerIds'> & { readonly id: string },
  duel: number,
  number: number,
  cards: number,
): EntryGame {
  const entered = Array.from({ length: cards }, () => null);
  return { entryId: entry.id, duel, number, playerIds: entry.playerIds, entered, onLane: null };
}

/** Within a stage. */
export function inOrderOfPlay(a: EntryGame, b: EntryGame): number {
  return a.duel - b.duel || a.number - b.number;
}

/**
 * For each position among today's members, the index of its card in a game. A member has their own,
 * whatever the order was then. Anyone who has joined since stands where one who has gone did.
 */
export function cardsByPosition(
  { playerIds, entered }: EntryGame,
  members: readonly string[],
): number[] {
  if (entered.length === 1) return [0];
  const gone = playerIds.flatMap((id, card) => (members.includes(id) ? [] : card));
  return members.map((id) =>
    playerIds.includes(id) ? playerIds.indexOf(id) : (gone.shift() ?? 0),
  );
}
