import { dateOf } from '../../league/calendar';
import { type League, teamOf } from '../../league/league';
import type { Season } from '../../league/season';
import { standingsOf } from '../../league/standings';
import type { Detail } from '../../store/contract/history';
import {
  asEffects,
  differences,
  differencesAmong,
  type Fact,
  factsIn,
  factsOfRules,
} from './facts';
import { competitionName, marked, playerIn } from './names';

export function teamName(league: League, teamId: string): string {
  return marked(teamOf(league, teamId).name, league.id, teamId);
}

/**
 * `now` is undefined for a league that is deleted. The season's players must be all that either names.
 * What happened to its matches is theirs to tell.
 */
export function leagueDetails(before: Season, now: League | undefined): Detail[] {
  const { league: was, players, fixtures, storedFixtures } = before;
  const named = now ?? was;
  const team = (id: string): string => teamName(named, id);
  const redated = storedFixtures.filter(
    ({ matchId }) => was.matchDates?.[matchId] !== now?.matchDates?.[matchId],
  );
  const factsOf = (league: League): Fact[] => [
    ...factsIn('League', {
      name: competitionName(league),
      isPublic: league.isPublic === true,
      firstLane: league.firstLane,
      weeks: league.weeks,
    }),
    ...factsOfRules(league.rules),
    ...Object.entries(league.weekDates ?? {}).map(([week, date]): Fact => [
      `Week ${week}, date`,
      date,
    ]),
    ...redated.map((fixture): Fact => [
      `Week ${fixture.week}, ${fixture.teamIds.map(team).join(' v ')}, date`,
      dateOf(league, fixture),
    ]),
  ];
  const [members, membersNow] = [was, now].map((league) =>
    Object.entries(league?.entries ?? {}).filter(([id]) => was.entries[id] !== now?.entries[id]),
  );
  const pointsOf = (league: League): Fact[] =>
    standingsOf(league, fixtures, () => true).map(({ teamId, won }) => [
      `${team(teamId)}, points`,
      won || null,
    ]);
  const mayAlterPoints = now && (now.rules !== was.rules || now.adjustments !== was.adjustments);
  return [
    ...differences(was, now, factsOf),
    ...differencesAmong(was.teams, now?.teams, ({ id, name, number, roster, withdrawnFromWeek }) =>
      factsIn(team(id), {
        name: marked(name, named.id, id),
        number,
        roster: roster.map((each) => playerIn(players, each)).join(', '),
        withdrawnFromWeek,
      }),
    ),
    ...differencesAmong(members, membersNow, ([id, member]) =>
      factsIn(playerIn(players, id), {
        ...member,
        isSubstitute: member?.isSubstitute || null,
        priorGames: member?.priorGames || null,
        priorPins: member?.priorPins || null,
      }),
    ),
    ...differencesAmong(was.adjustments, now?.adjustments, ({ teamId, week, reason, ...figures }) =>
      factsIn(`${team(teamId)}, adjustment in week ${week}`, {
        ...figures,
        reason: marked(reason, named.id, 'reason'),
      }),
    ),
    ...(mayAlterPoints ? asEffects(differences(was, now, pointsOf)) : []),
  ];
}
