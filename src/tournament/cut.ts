import type { Line } from './leaderboard';
import { type Entry, hasBegun, type Stage } from './tournament';

/** Who goes on from a block, as its leaderboard stands. */
export interface Cut {
  /** By seed. */
  readonly qualifiers: readonly Entry[];
  /** Those who are level across the cut. */
  readonly tied: readonly Entry[];
  /** The last line to go on; undefined if the next stage takes everyone. */
  readonly last: Line | undefined;
}

export function cutOf(lines: readonly Line[], next: Stage): Cut {
  // Whoever withdrew after the next stage had begun did make the cut.
  const admitted = new Set(hasBegun(next) ? next.field : []);
  const eligible = lines.filter(({ entry }) => !entry.withdrawnFrom || admitted.has(entry.id));
  const going = eligible.slice(0, next.entrants ?? eligible.length);
  const [last, firstOut] = [going.at(-1), eligible[going.length]];
  const tied = eligible.filter(({ rank }) => rank === last?.rank && rank === firstOut?.rank);
  return {
    qualifiers: going.map(({ entry }) => entry),
    tied: tied.map(({ entry }) => entry),
    last: next.entrants === null ? undefined : last,
  };
}

/** How far a line is above the last to go on; null without a cut. */
export function toCutOf(line: Line, cut: Cut | undefined): number | null {
  return cut?.last ? line.overUnder - cut.last.overUnder : null;
}
