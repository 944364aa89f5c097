import type { SeasonFragment } from '../../../schema/documents';
import { mostCommon } from '../shared/most-common';
import { matchTitle } from '../shared/words';

export type League = SeasonFragment;
export type Team = League['teams'][number];
export type Member = League['members'][number];
export type Fixture = League['schedule'][number];

export function fixturesOf({ schedule }: League, week: number | null | undefined): Fixture[] {
  return schedule.filter((fixture) => fixture.week === week);
}

/** The day of most of a week's matches. */
export function dateOfWeek(league: League, week: number | null | undefined): string | undefined {
  const dates = fixturesOf(league, week)
    .flatMap(({ date }) => date ?? [])
    .sort();
  return mostCommon(dates);
}

export function teamOf({ teams }: League, id: string | null | undefined): Team | undefined {
  return teams.find((team) => team.id === id);
}

export function titleOf(league: League, { teamIds }: Fixture): string {
  return matchTitle(teamIds.map((id) => teamOf(league, id)?.name ?? ''));
}

export function teamsIn({ teams }: League, week: number): Team[] {
  return teams.filter(({ withdrawnFromWeek }) => week < (withdrawnFromWeek ?? Infinity));
}

export function memberOf({ members }: League, playerId: string): Member | undefined {
  return members.find(({ player }) => player.id === playerId);
}

/** The first week that was kept here, which is not week 1 in a league that was taken over. */
export function firstWeekOf({ schedule }: League): number {
  return schedule[0]?.week ?? 1;
}
