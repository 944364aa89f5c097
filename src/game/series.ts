import { namesOf } from './baker';
import type { NewBowler } from './event';
import { endedAt, type Game } from './game';
import { nameKeyOf } from './names';

const BREAK_MS = 3_600_000;

/** Whether a new game of open play goes on from the last on its lane: soon after, with mostly the same people. */
export function goesOnFrom(last: Game, bowlers: readonly NewBowler[], now: number): boolean {
  if (last.competition || now > (endedAt(last) ?? 0) + BREAK_MS) return false;
  const names = new Set(last.bowlers.map(({ name }) => nameKeyOf(name)));
  const staying = bowlers.filter(
    ({ name, playerId, rotation = [] }) =>
      names.has(nameKeyOf(name || namesOf(rotation))) ||
      last.pastPlayerIds.includes(playerId ?? ''),
  );
  return 2 * staying.length > Math.min(bowlers.length, last.bowlers.length);
}
