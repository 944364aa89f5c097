import { pointsOf } from '../match/points';
import type { Fixture } from './fixture';
import type { League } from './league';

export interface Standing {
  readonly teamId: string;
  rank: number;
  won: number;
  lost: number;
  unearned: number;
  pins: number;
  pinsWithHandicap: number;
}

/** Both included. */
export interface Weeks {
  readonly fromWeek?: number | null;
  readonly toWeek?: number | null;
}

/** Every team that has a match, by its complete ones of these weeks. */
export function standingsOf(
  { teams, rules }: League,
  fixtures: readonly Fixture[],
  { fromWeek, toWeek }: Weeks,
): Standing[] {
  const byTeam = new Map<string, Standing>();
  for (const { week, teamIds, outcome } of fixtures) {
    const counts = week >= (fromWeek ?? 1) && week <= (toWeek ?? Infinity);
    for (const [index, teamId] of teamIds.entries()) {
      const standing = byTeam.get(teamId) ?? {
        teamId,
        rank: 0,
        won: 0,
        lost: 0,
        unearned: 0,
        pins: 0,
        pinsWithHandicap: 0,
      };
      byTeam.set(teamId, standing);
      const side = counts && outcome?.sides[index];
      if (!side) continue;
      standing.won += pointsOf(side.won, rules);
      standing.lost += pointsOf(side.lost, rules);
      standing.unearned += pointsOf(side.unearned, rules);
      standing.pins += side.pins;
      standing.pinsWithHandicap += side.pinsWithHandicap;
    }
  }
  const standings = teams.flatMap(({ id }) => byTeam.get(id) ?? []).sort(bestFirst);
  for (const standing of standings)
    standing.rank = 1 + standings.findIndex((each) => bestFirst(each, standing) === 0);
  return standings;
}

function bestFirst(a: Standing, b: Standing): number {
  return b.won - a.won || b.pinsWithHandicap - a.pinsWithHandicap;
}
