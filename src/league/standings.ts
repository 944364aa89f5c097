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
  /** These two are scratch. */
  highGame: number | null;
  highSeries: number | null;
}

const NOTHING = {
  rank: 0,
  won: 0,
  lost: 0,
  unearned: 0,
  pins: 0,
  pinsWithHandicap: 0,
  highGame: null,
  highSeries: null,
};
const ADJUSTED = ['won', 'lost', 'pins', 'pinsWithHandicap'] as const;

/** Both included. */
export interface Weeks {
  readonly fromWeek?: number | null;
  readonly toWeek?: number | null;
}

export function isWithin({ fromWeek, toWeek }: Weeks): (week: number) => boolean {
  return (week) => week >= (fromWeek ?? 1) && week <= (toWeek ?? Infinity);
}

/** Every team that has a match or an adjustment, by its adjustments and complete matches of the weeks that count. */
export function standingsOf(
  { teams, rules, adjustments = [] }: League,
  fixtures: readonly Fixture[],
  counts: (week: number) => boolean,
): Standing[] {
  const byTeam = new Map<string, Standing>();
  const standingOf = (teamId: string): Standing => {
    const standing = byTeam.get(teamId) ?? { teamId, ...NOTHING };
    byTeam.set(teamId, standing);
    return standing;
  };
  for (const { week, teamIds, outcome } of fixtures) {
    teamIds.forEach((teamId, index) => {
      const standing = standingOf(teamId);
      const side = counts(week) && outcome?.sides[index];
      if (!side) return;
      standing.won += pointsOf(side.won, rules);
      standing.lost += pointsOf(side.lost, rules);
      standing.unearned += pointsOf(side.unearned, rules);
      standing.pins += side.pins;
      standing.pinsWithHandicap += side.pinsWithHandicap;
      standing.highGame = Math.max(standing.highGame ?? 0, side.high[0]) || null;
      standing.highSeries = Math.max(standing.highSeries ?? 0, side.pins) || null;
    });
  }
  for (const adjustment of adjustments) {
    const standing = standingOf(adjustment.teamId);
    if (counts(adjustment.week)) for (const name of ADJUSTED) standing[name] += adjustment[name];
  }
  const standings = teams.flatMap(({ id }) => byTeam.get(id) ?? []).sort(bestFirst);
  for (const standing of standings)
    standing.rank = 1 + standings.findIndex((each) => bestFirst(each, standing) === 0);
  return standings;
}

function bestFirst(a: Standing, b: Standing): number {
  return b.won - a.won || b.pinsWithHandicap - a.pinsWithHandicap;
}
