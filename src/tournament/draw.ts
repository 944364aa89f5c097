import type { StageKind } from './tournament';

/** Where one side of a duel comes from. */
export type Slot = { readonly seed: number } | { readonly winnerOf: number };

export interface DrawnDuel {
  readonly number: number;
  readonly round: number;
  readonly slots: readonly [Slot, Slot];
}

/** Every duel of a field of this size, by round and then down the draw. */
export function drawOf(kind: StageKind, size: number): DrawnDuel[] {
  return kind === 'STEPLADDER' ? stepladder(size) : bracket(size);
}

function stepladder(size: number): DrawnDuel[] {
  return Array.from({ length: Math.max(size - 1, 0) }, (_, index) => ({
    number: index + 1,
    round: index + 1,
    slots: [{ seed: size - 1 - index }, index === 0 ? { seed: size } : { winnerOf: index }],
  }));
}

function bracket(size: number): DrawnDuel[] {
  const duels: DrawnDuel[] = [];
  let slots = seedOrder(size).map((seed): Slot | null => (seed <= size ? { seed } : null));
  for (let round = 1; slots.length > 1; round++) {
    const next: (Slot | null)[] = [];
    for (let index = 0; index < slots.length; index += 2) {
      const [upper = null, lower] = [slots[index], slots[index + 1]];
      if (upper && lower) duels.push({ number: duels.length + 1, round, slots: [upper, lower] });
      // A bye is no duel.
      next.push(lower ? { winnerOf: duels.length } : upper);
    }
    slots = next;
  }
  return duels;
}

/** For the next power of two: 1, 8, 4, 5, 2, 7, 3, 6. */
function seedOrder(size: number): number[] {
  let order = [1];
  while (order.length < size) {
    const opposite = 2 * order.length + 1;
    order = order.flatMap((seed) => [seed, opposite - seed]);
  }
  return order;
}
