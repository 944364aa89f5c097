import type { Fixture } from './fixture';
import type { League } from './league';
import type { Season } from './season';

/** Which matches a standing sheet is made from. */
export interface Sheet {
  /** Null before any result. */
  readonly week: number | null;
  readonly nextWeek: number | null;
  /** Whether a week is the sheet's own, or comes before it. */
  readonly holds: (week: number) => boolean;
  readonly soFar: readonly Fixture[];
  readonly ofWeek: readonly Fixture[];
}

export function sheetOf({ league, fixtures }: Season, wanted?: number | null): Sheet {
  const week = wanted == null ? lastWeekOf(league, fixtures) : Math.min(wanted, league.weeks);
  const order = weeksInOrder(league);
  const later = new Set(order.slice(order.indexOf(week ?? 0) + 1));
  // Before any result, the sheet has all that was carried over.
  const holds = (each: number): boolean => week === null || !later.has(each);
  const scheduled = new Set(fixtures.map((each) => each.week));
  return {
    week,
    nextWeek: [...later].find((each) => scheduled.has(each)) ?? null,
    holds,
    soFar: fixtures.filter((each) => !later.has(each.week)),
    ofWeek: fixtures.filter((each) => each.week === week),
  };
}

/** Every week's number, by date, so that a week postponed to the season's end comes last. */
function weeksInOrder({ weeks, weekDates }: League): number[] {
  const dateOf = (week: number): string => weekDates?.[week] ?? '';
  return Array.from({ length: weeks }, (_, index) => index + 1).sort(
    (a, b) => Number(dateOf(a) > dateOf(b)) - Number(dateOf(a) < dateOf(b)),
  );
}

/**
 * The latest week with results; null before any. A result counts only if the week before has one too,
 * or most of its own week's matches do, so that a match bowled weeks ahead does not.
 */
function lastWeekOf(league: League, fixtures: readonly Fixture[]): number | null {
  const counts = new Map<number, { all: number; complete: number }>();
  for (const { week, outcome } of fixtures) {
    const { all, complete } = counts.get(week) ?? { all: 0, complete: 0 };
    counts.set(week, { all: all + 1, complete: complete + (outcome ? 1 : 0) });
  }
  let [last, followsResults]: [number | null, boolean] = [null, true];
  for (const week of weeksInOrder(league)) {
    const count = counts.get(week);
    if (!count) continue;
    followsResults = count.complete > (followsResults ? 0 : count.all / 2);
    if (followsResults) last = week;
  }
  return last;
}
