import type { Entry, Squad } from '../tournament';

/** Where the draw puts an entry of a block. */
export interface DrawnPlace {
  /** Its squad's place in the order assigned. */
  readonly squad: number;
  laneFor(game: number): number;
}

/** By entry. One that is in several squads goes with the last, and leaves a gap in the others. */
export function placesDrawn(
  squads: readonly Squad[],
  field: readonly Entry[],
): Map<string, DrawnPlace> {
  const places = new Map<string, DrawnPlace>();
  for (const [squad, { entryIds, pairs, movePairs }] of squads.entries()) {
    const ids = entryIds ?? field.map(({ id }) => id);
    for (const [index, id] of ids.entries()) {
      const start = laneIndexOf(index, ids.length, 2 * pairs.length);
      const laneFor = (game: number): number =>
        (pairs[(Math.floor(start / 2) + (game - 1) * movePairs) % pairs.length] ?? 0) + (start % 2);
      places.set(id, { squad, laneFor });
    }
  }
  return places;
}

/** Consecutive entries share a lane: evenly, with the earlier lanes taking any extra. */
function laneIndexOf(index: number, entries: number, lanes: number): number {
  const [each, extra] = [Math.floor(entries / lanes), entries % lanes];
  const onFullerLanes = extra * (each + 1);
  return index < onFullerLanes
    ? Math.floor(index / (each + 1))
    : extra + Math.floor((index - onFullerLanes) / each);
}

/** All of a stage's pairs, each once. */
export function pairsOf(squads: readonly Squad[]): number[] {
  return [...new Set(squads.flatMap(({ pairs }) => pairs))];
}
