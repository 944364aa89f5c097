import { isIdleBye } from './calendar';
import type { Fixture } from './fixture';
import type { League } from './league';
import type { Season } from './season';

/** Which matches a standing sheet is made from. */
export interface Sheet {
  /** Null before any result. */
  readonly week: number | null;
  readonly nextWeek: number | null;
  /** How many weeks it holds: more or fewer than `week` once one has been postponed. */
  readonly weeksHeld: number;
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
    weeksHeld: week === null ? 0 : order.length - later.size,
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
 * The latest week with a result; null before any. After the first week most of a week's matches must
 * have begun too, so that a match bowled ahead does not move the sheet on.
 */
function lastWeekOf(league: League, fixtures: readonly Fixture[]): number | null {
  const hasBeenBowled = (week: number): boolean => {
    const own = fixtures.filter((each) => each.week === week && !isIdleBye(each));
    const begun = own.filter(({ status }) => status !== 'SCHEDULED');
    return (
      own.some(({ outcome }) => outcome) &&
      (week === fixtures[0]?.week || 2 * begun.length > own.length)
    );
  };
  return weeksInOrder(league).findLast(hasBeenBowled) ?? null;
}
