import type { SeasonFragment } from '../../bowling/operations.generated';
import { mostCommon } from '../../roster/most-common';
import type { Subject } from '../../shell/guarded-form';
import { MATCH_WORDS, matchTitle, pairName } from '../../ui/words';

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

/** A week's matches, as the subject of a form that would replace them. */
export function meetingsIn(league: League, week: number): Subject {
  return Object.fromEntries(
    fixturesOf(league, week).map(({ laneNumber, teamIds, status }) => [
      pairName(laneNumber),
      `${matchTitle(teamIds.map((id) => teamOf(league, id)?.name ?? ''))}, ${MATCH_WORDS[status].toLowerCase()}`,
    ]),
  );
}
