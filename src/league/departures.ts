// Who has left which team: for the sheets of earlier weeks, and for erasing a name.
import { ERASED, isNamedAfter, type Player } from '../game/player';
import type { League, Team } from './league';
import { homesIn, membersOf } from './members';
import type { Season } from './season';
import { sheetOf } from './sheet';

/** `after`, with a departure for each member who is no longer where the season had them. */
export function withDepartures(season: Season, after: League): League {
  if (after.teams === season.league.teams) return after;
  const homes = homesIn(after);
  // A team may have bowled a week that the others have not finished.
  const sheetWeek = sheetOf(season).week ?? 0;
  const lastWeekOf = (teamId: string | null): number =>
    season.fixtures.findLast(({ outcome, teamIds }) => outcome && teamIds.includes(teamId ?? ''))
      ?.week ?? 0;
  const known = after.departures ?? [];
  const fresh = membersOf(season.league, season.fixtures)
    .filter(({ playerId, teamId }) => teamId !== (homes.get(playerId) ?? null))
    .map(({ playerId, teamId }) => ({
      playerId,
      teamId,
      afterWeek: Math.max(sheetWeek, lastWeekOf(teamId)),
    }));
  return fresh.length > 0 ? { ...after, departures: [...known, ...fresh] } : after;
}

/** By player: their team in a week, or null if they were a substitute. `isBefore` tells the weeks that came before that one. */
export function homesInWeek(
  league: League,
  isBefore: (week: number) => boolean,
): Map<string, string | null> {
  const homes = new Map<string, string | null>(homesIn(league));
  for (const { playerId, teamId, afterWeek } of league.departures?.toReversed() ?? [])
    if (afterWeek > 0 && !isBefore(afterWeek)) homes.set(playerId, teamId);
  return homes;
}

/** For an erasure. A team that they are or were in loses a name that holds theirs, or that was theirs alone in singles. */
export function withoutNameOf(league: League, player: Player): League {
  const { id } = player;
  const isTheirs = (team: Team): boolean => {
    const left =
      league.departures
        ?.filter(({ teamId }) => teamId === team.id)
        .map(({ playerId }) => playerId) ?? [];
    const isAlone = (team.roster.join() || left.at(-1)) === id && league.rules.teamSize === 1;
    return isAlone || ([...team.roster, ...left].includes(id) && isNamedAfter(team.name, player));
  };
  return {
    ...league,
    teams: league.teams.map((team) => (isTheirs(team) ? { ...team, name: ERASED } : team)),
    adjustments: league.adjustments?.map((each) =>
      isNamedAfter(each.reason, player) ? { ...each, reason: ERASED } : each,
    ),
  };
}
