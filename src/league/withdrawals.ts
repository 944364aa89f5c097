import { newSide, type Side } from '../match/match';
import { checkRange } from '../refusal/checks';
import type { Fixture, LeagueMatch } from './fixture';
import { type League, teamOf } from './league';

// A match that has not begun is stored with both its teams, so that a withdrawn team can come back.

export function withWithdrawal(league: League, teamId: string, fromWeek: number | null): League {
  const team = teamOf(league, teamId);
  const withdrawnFromWeek =
    fromWeek === null ? null : checkRange('fromWeek', fromWeek, 1, league.weeks + 1);
  const teams = league.teams.map((each) => (each === team ? { ...team, withdrawnFromWeek } : each));
  return { ...league, teams };
}

export function isWithdrawn({ teams }: League, teamId: string, week: number): boolean {
  return teams.some(
    ({ id, withdrawnFromWeek }) =>
      withdrawnFromWeek != null && withdrawnFromWeek <= week && id === teamId,
  );
}

/** The stored fixtures as they will be bowled. One with no team left is dropped. */
export function fixturesToBowl(league: League, stored: readonly Fixture[]): readonly Fixture[] {
  if (league.teams.every(({ withdrawnFromWeek }) => withdrawnFromWeek == null)) return stored;
  return stored.flatMap((fixture) => {
    if (fixture.status !== 'SCHEDULED') return fixture;
    const teamIds = fixture.teamIds.filter((id) => !isWithdrawn(league, id, fixture.week));
    return teamIds.length > 0 ? { ...fixture, teamIds } : [];
  });
}

/** A stored match as it will be bowled; undefined if it has no team left. */
export function matchToBowl(league: League, stored: LeagueMatch): LeagueMatch | undefined {
  if (stored.format) return stored;
  const sides = stored.sides.filter(({ teamId }) => !isWithdrawn(league, teamId, stored.week));
  return sides.length > 0 ? { ...stored, sides } : undefined;
}

/** The reverse, for a match that has been changed. It keeps the withdrawn team's lane or, once begun, its id. */
export function matchToStore(changed: LeagueMatch, stored: LeagueMatch): LeagueMatch {
  const [own, other] = changed.sides;
  const kept = stored.sides.find(({ teamId }) => teamId !== own?.teamId);
  const withdrawnTeamId = kept?.teamId ?? changed.withdrawnTeamId;
  if (!own || other || !withdrawnTeamId) return changed;
  if (changed.format) return { ...changed, withdrawnTeamId };
  const withdrawn = kept ?? newSide(withdrawnTeamId, 0);
  const sides: Side[] =
    own.lane === 0 ? [own, { ...withdrawn, lane: 1 }] : [{ ...withdrawn, lane: 0 }, own];
  return { ...changed, sides, withdrawnTeamId: undefined };
}
