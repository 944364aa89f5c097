import { namesOf } from './baker';
import type { NewBowler } from './event';
import { endedAt, type Game } from './game';
import { nameKeyOf } from './names';

const BREAK_MS = 3_600_000;
/** More than a party bowls without the desk's knowing. */
const MOST_GAMES = 12;

/** The games that a new one of open play goes on from, if it is soon after the last on its lane, with mostly the same people. */
export function seriesBefore(last: Game, bowlers: readonly NewBowler[], now: number): string[] {
  if (last.competition || now > (endedAt(last) ?? 0) + BREAK_MS) return [];
  const names = new Set(last.bowlers.map(({ name }) => nameKeyOf(name)));
  const staying = bowlers.filter(
    ({ name, playerId, rotation = [] }) =>
      names.has(nameKeyOf(name || namesOf(rotation))) ||
      last.pastPlayerIds.includes(playerId ?? ''),
  );
  const goesOn = 2 * staying.length > Math.min(bowlers.length, last.bowlers.length);
  return goesOn ? [...last.earlierIds, last.id].slice(-MOST_GAMES) : [];
}
