import type { Fixture } from '../../league/fixture';
import { membersOf } from '../../league/members';
import type { Season } from '../../league/season';
import { standingsOf } from '../../league/standings';
import type { MemberType, StandingType, TeamType } from './team.type';

// A league's tables as the API gives them. `scope` keeps the ids of one span's rows apart from another's.

/** By player, best average first. */
export function toMembers(
  { league, players }: Season,
  fixtures: readonly Fixture[],
  scope = '',
): Map<string, MemberType> {
  const members = new Map<string, MemberType>();
  for (const member of membersOf(league, fixtures)) {
    const player = players.get(member.playerId);
    if (player)
      members.set(player.id, { ...member, player, id: `${league.id}:${player.id}${scope}` });
  }
  return members;
}

export function toStandings(
  { league, fixtures }: Season,
  teams: readonly TeamType[],
  counts: (week: number) => boolean,
  scope: string,
): StandingType[] {
  return standingsOf(league, fixtures, counts).flatMap((standing) => {
    const team = teams.find(({ id }) => id === standing.teamId);
    return team ? { ...standing, team, id: `standing:${team.id}${scope}` } : [];
  });
}
