import type { Duel } from './knockout';
import { allSeriesOf, type Results, type StageResult } from './results';
import { hasBall, type Series } from './series';
import type { Entry } from './tournament';

export interface Placing {
  readonly rank: number;
  readonly entry: Entry;
}

/** Neighbours with the same `level` share a rank. */
interface Finisher {
  readonly entry: Entry;
  readonly level: number;
}

/** By how far each entry got, best first, and then those who never bowled. Empty until the last stage is complete. */
export function placingsOf({ tournament, stages }: Results): Placing[] {
  if (!stages.at(-1)?.isComplete) return [];
  const present = whoHasBowled(stages);
  // Whoever came, and had nobody to bowl against, has still won.
  const winner = stages.at(-1)?.duels.at(-1)?.winner;
  if (winner && !winner.withdrawnFrom) present.add(winner);
  const placings = new Map<Entry, Placing>();
  for (const stage of stages.toReversed()) {
    // Counted afresh, as someone who made a cut may have withdrawn and let another in.
    let last = { level: NaN, rank: 0 };
    for (const { entry, level } of finishersIn(stage)) {
      if (placings.has(entry) || !present.has(entry)) continue;
      if (level !== last.level) last = { level, rank: placings.size + 1 };
      placings.set(entry, { rank: last.rank, entry });
    }
  }
  const absent = tournament.entries.filter((entry) => !placings.has(entry));
  return [...placings.values(), ...absent.map((entry) => ({ rank: placings.size + 1, entry }))];
}

export function whoHasBowled(stages: readonly StageResult[]): Set<Entry> {
  const hasBowled = ({ scores }: Series): boolean =>
    scores.some(({ cards }) => cards.some(hasBall));
  return new Set(
    stages
      .flatMap(allSeriesOf)
      .filter(hasBowled)
      .map(({ entry }) => entry),
  );
}

function finishersIn({ stage, lines, duels, field }: StageResult): Finisher[] {
  if (stage.kind === 'BLOCK') return lines.map(({ entry, rank }) => ({ entry, level: rank }));
  const roundLost = new Map(duels.flatMap(losersOf));
  return (field ?? [])
    .map((entry) => ({ entry, level: roundLost.get(entry) ?? duels.length + 1 }))
    .sort((a, b) => b.level - a.level);
}

function losersOf({ sides, winner, round }: Duel): [Entry, number][] {
  return sides.filter(({ entry }) => entry !== winner).map(({ entry }) => [entry, round]);
}
