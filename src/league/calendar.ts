import { badInput, checkRange, needsArgument } from '../refusal/checks';
import { quote } from '../refusal/quote';
import { Refusal } from '../refusal/refusal';
import type { Fixture } from './fixture';
import type { League } from './league';

/** A match, as far as the calendar knows it. */
export type Slot = Pick<Fixture, 'matchId' | 'week'>;

export interface Rescheduling {
  readonly week: number;
  readonly matchId?: string | null;
  readonly date: string;
  readonly andLater: boolean;
}

const WEEK_MS = 7 * 86_400_000;

export function dateOf({ weekDates, matchDates }: League, { matchId, week }: Slot): string | null {
  const own = matchDates?.[matchId];
  return own === undefined ? (weekDates?.[week] ?? null) : own;
}

/** Text that sorts as the matches are in order: by date and then week, undated ones first. */
export function nightOf(league: League, slot: Slot): string {
  return `${dateOf(league, slot) ?? ''} ${String(slot.week).padStart(2, '0')}`;
}

/** The week of the first match that is not complete. A bye that nobody has bowled is passed over once a later match has begun. */
export function currentWeekOf(league: League, fixtures: readonly Fixture[]): number | null {
  const nights = fixtures.map((fixture) => nightOf(league, fixture));
  const lastBegun = nights.reduce(
    (last, night, at) => (fixtures[at]?.status !== 'SCHEDULED' && night > last ? night : last),
    '',
  );
  let first: { night: string; week: number } | undefined;
  for (const [at, fixture] of fixtures.entries()) {
    const night = nights[at] ?? '';
    const isOpen = !fixture.outcome && !(isIdleBye(fixture) && night < lastBegun);
    if (isOpen && (!first || night < first.night)) first = { night, week: fixture.week };
  }
  return first?.week ?? null;
}

export function isIdleBye({ status, teamIds }: Fixture): boolean {
  return status === 'SCHEDULED' && teamIds.length === 1;
}

/** Dates a week, and each later one seven days after the one before. */
export function withDatesFrom(league: League, week: number, date: string): League {
  const weekDates = { ...league.weekDates };
  checkDate(date);
  for (let each = week; each <= league.weeks; each++)
    weekDates[each] = weeksAfter(date, each - week);
  return { ...league, weekDates };
}

/** A week that is added follows the last by date, which may be one that was postponed, by seven days. */
export function withWeeks(league: League, weeks: number): League {
  const last = Object.values(league.weekDates ?? {})
    .filter(Boolean)
    .sort()
    .at(-1);
  const added = last && weeks > league.weeks ? { [weeks]: weeksAfter(last, 1) } : {};
  return { ...league, weeks, weekDates: { ...league.weekDates, ...added, [weeks + 1]: undefined } };
}

export function weeksAfter(date: string, weeks: number): string {
  return new Date(Date.parse(date) + weeks * WEEK_MS).toISOString().slice(0, 10);
}

export function rescheduled(
  league: League,
  fixtures: readonly Fixture[],
  { week, matchId, date, andLater }: Rescheduling,
): League {
  checkRange('The week', week, 1, league.weeks);
  if (matchId != null && !fixtures.some((each) => each.matchId === matchId && each.week === week))
    throw new Refusal('NOT_FOUND', `Week ${week} has no match with the id ${quote(matchId)}.`);
  const weekDates = {
    ...(andLater ? withDatesFrom(league, week, date) : league).weekDates,
    [week]: matchId == null ? date : league.weekDates?.[week],
  };
  checkDate(date);
  if (andLater) checkKeepsOrder(league, weekDates, matchId == null ? week : week + 1);
  const wantedFor = (fixture: Fixture): string | null => {
    const before = dateOf(league, fixture);
    const isNamed =
      matchId == null
        ? fixture.week === week && fixture.status === 'SCHEDULED'
        : fixture.matchId === matchId;
    if (isNamed) return date;
    // A match that one side has pre-bowled goes with its week. One that is over, or has a day of its own, stays.
    const stays = league.matchDates?.[fixture.matchId] || (before && fixture.status === 'COMPLETE');
    const hasMoved = fixture.week === week ? matchId == null : andLater && fixture.week > week;
    const follows = hasMoved && !stays;
    return follows ? (weekDates[fixture.week] ?? null) : before;
  };
  const matchDates: Record<string, string | null> = {};
  for (const fixture of fixtures) {
    const wanted = wantedFor(fixture);
    if (wanted === null && fixture.week > week) {
      const cause = `Week ${fixture.week} has no date, so it would come before week ${week}.`;
      throw needsArgument('andLater', `${cause} Give andLater to date the later weeks too.`);
    }
    if (wanted !== (weekDates[fixture.week] ?? null)) matchDates[fixture.matchId] = wanted;
  }
  return { ...league, weekDates, matchDates };
}

/** Refuses to move a week, and all after it, ahead of an earlier one. */
function checkKeepsOrder(
  { weekDates: before = {} }: League,
  after: NonNullable<League['weekDates']>,
  first: number,
): void {
  const [was, date] = [before[first], after[first]];
  for (let week = first - 1; date && week > 0; week--) {
    const earlier = after[week];
    // A week that was postponed past this one already stays there.
    if (earlier && date < earlier && (!was || earlier <= was))
      throw badInput(
        `Week ${week} is on ${earlier}, so week ${first} and the later weeks cannot begin on ${date}. Move week ${week} first.`,
      );
  }
}

/** Catches a slip in the year, and keeps every date of a season to four digits. */
function checkDate(date: string): string {
  if (date >= '1950' && date < '2200') return date;
  throw badInput(`A date must be in the years 1950 to 2199, and ${date} is not.`);
}
