import { pairOf } from '../../game/lane';
import { type Duel, isUndecided } from '../knockout';
import type { StageResult } from '../results';
import { laneInUseBy } from '../summary';
import { pairsOf } from './moves';

/** By duel: the odd lane of its pair. Duels that are ready take the free pairs in order, and keep them until decided. */
export function pairsTaken({ stage, duels }: StageResult): Map<number, number> {
  const waiting = duels.filter(isUndecided);
  const free = new Set(pairsOf(stage.squads));
  const taken = new Map<number, number>();
  const take = ({ number }: Duel, pair: number): void => {
    taken.set(number, pair);
    free.delete(pair);
  };

  for (const duel of waiting) {
    const [lane] = duel.sides.flatMap(({ scores }) =>
      scores.flatMap(({ summary }) => laneInUseBy(summary) ?? []),
    );
    if (lane) take(duel, pairOf(lane));
  }
  for (const duel of waiting) {
    const kept = stage.duelLanes[duel.number];
    if (kept && free.has(kept) && !taken.has(duel.number)) take(duel, kept);
  }
  for (const duel of waiting) {
    const [first] = free;
    if (first && !taken.has(duel.number)) take(duel, first);
  }
  return taken;
}
