import { sum } from '../game/totals';
import { orderAfterRollOff } from './roll-offs';
import type { Series } from './series';
import type { Stage } from './tournament';

const PAR = 200;

/** Of final games, carried ones included. */
export interface Totals {
  readonly games: number;
  readonly pins: number;
  readonly pinsWithHandicap: number;
  /** With handicap, less 200 for each card, so that nobody is ahead for having bowled more. */
  readonly overUnder: number;
  /** With handicap. */
  readonly bestGame: number;
}

export interface Line extends Series, Totals {
  readonly rank: number;
}

type Unranked = Series & Totals & { rank: number };

/** A block's lines, best first. `series` must be in the order entered. */
export function leaderboardOf(
  series: readonly Series[],
  carried: readonly Line[],
  rollOffs: Stage['rollOffs'],
): Line[] {
  const before = new Map(carried.map((line) => [line.entry.id, line]));
  const sorted = series
    .map((each) => lineOf(each, before.get(each.entry.id)))
    .sort((a, b) => compare(a, b) || b.bestGame - a.bestGame);

  const lines: Line[] = [];
  for (const level of levelGroupsOf(sorted)) {
    const [rank, ordered] = [lines.length + 1, orderAfterRollOff(level, rollOffs)];
    for (const [index, line] of (ordered ?? level).entries())
      lines.push(Object.assign(line, { rank: ordered ? rank + index : rank }));
  }
  return lines;
}

export function areLevel(a: Unranked, b: Unranked): boolean {
  return compare(a, b) === 0;
}

/** Field by field, because a spread is slow and this runs for every entry after every ball. */
function lineOf(
  { entry, duel, hasWithdrawn, scores }: Series,
  carried: Totals | undefined,
): Unranked {
  const final = scores.filter(({ isFinal }) => isFinal);
  const withHandicap = final.map(({ pinsWithHandicap }) => pinsWithHandicap);
  const par = PAR * sum(final.map(({ cards }) => cards.length));
  return {
    entry,
    duel,
    hasWithdrawn,
    scores,
    rank: 0,
    games: (carried?.games ?? 0) + final.length,
    pins: (carried?.pins ?? 0) + sum(final.map(({ pins }) => pins)),
    pinsWithHandicap: (carried?.pinsWithHandicap ?? 0) + sum(withHandicap),
    overUnder: (carried?.overUnder ?? 0) + sum(withHandicap) - par,
    bestGame: Math.max(carried?.bestGame ?? 0, ...withHandicap),
  };
}

function compare(a: Unranked, b: Unranked): number {
  return (
    Number(a.hasWithdrawn) - Number(b.hasWithdrawn) ||
    Number(a.games === 0) - Number(b.games === 0) ||
    b.overUnder - a.overUnder
  );
}

function levelGroupsOf(sorted: readonly Unranked[]): Unranked[][] {
  const groups: Unranked[][] = [];
  for (const line of sorted) {
    const group = groups.at(-1);
    if (group?.[0] && areLevel(group[0], line)) group.push(line);
    else groups.push([line]);
  }
  return groups;
}
