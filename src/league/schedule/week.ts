import { checkFirstLane } from '../../game/checks';
import { gameIdsOf, newSide } from '../../match/match';
import { badInput, checkRange } from '../../refusal/checks';
import { withWeeks } from '../calendar';
import type { LeagueMatch } from '../fixture';
import { checkWeeks, type League, MAX_TEAMS, teamOf } from '../league';
import { isWithdrawn, matchToBowl, matchToStore } from '../withdrawals';

/** What it takes to give a week other teams. */
export interface WeekPlan {
  readonly league: League;
  readonly saved: readonly LeagueMatch[];
  readonly deleted: readonly LeagueMatch[];
}

/** A week's new matches. `teamIds` go lane by lane, with null for an empty one. */
export function matchesFor(
  league: League,
  week: number,
  teamIds: readonly (string | null)[],
  newId: () => string,
): LeagueMatch[] {
  const matches: LeagueMatch[] = [];
  for (let lane = 0; lane < teamIds.length; lane += 2) {
    const sides = ([0, 1] as const).flatMap((side) => {
      const teamId = teamIds[lane + side];
      return teamId == null ? [] : newSide(teamId, side);
    });
    if (sides.length === 0) continue;
    matches.push({
      id: newId(),
      leagueId: league.id,
      week,
      laneNumber: league.firstLane + lane,
      format: null,
      gameNumber: 0,
      sides,
    });
  }
  return matches;
}

/** Teams that still meet keep their match, with its line-ups and scores. */
export function planWeek(
  league: League,
  week: number,
  teamIds: readonly (string | null)[],
  stored: readonly LeagueMatch[],
  newId: () => string,
): WeekPlan {
  const weeks = checkWeek(league, week, teamIds);
  const wanted = matchesFor(league, week, teamIds, newId);
  const isKeptAs = (match: LeagueMatch, next: LeagueMatch): boolean =>
    meetingOf(matchToBowl(league, match)) === meetingOf(next);
  const deleted = stored.filter((match) => !wanted.some((each) => isKeptAs(match, each)));
  const begun = deleted.find(({ format }) => format);
  if (begun) {
    const names = begun.sides.map(({ teamId }) => teamOf(league, teamId).name).join(' and ');
    throw badInput(
      `The match of ${names} has begun, so it must keep its teams. Reset the match first.`,
    );
  }

  const saved = wanted.flatMap((match) => {
    const kept = stored.find((each) => isKeptAs(each, match));
    if (!kept) return checkNoneWithdrawn(league, match);
    if (gameIdsOf(kept).length > 0) {
      if (wanted.some((each) => each !== match && each.laneNumber === kept.laneNumber)) {
        throw badInput(
          `The match on lane ${kept.laneNumber} has games, so it stays there. Move the match itself instead.`,
        );
      }
      return [];
    }
    const sides = match.sides.map((side) => ({
      ...(kept.sides.find(({ teamId }) => teamId === side.teamId) ?? side),
      lane: side.lane,
    }));
    return matchToStore({ ...kept, laneNumber: match.laneNumber, sides }, kept);
  });
  return { league: withWeeks(league, weeks), saved, deleted };
}

/** Returns how many weeks the league will have. */
function checkWeek(league: League, week: number, teamIds: readonly (string | null)[]): number {
  checkRange('The week', week, 1, league.weeks + 1);
  if (teamIds.length === 0) {
    if (week !== league.weeks)
      throw badInput(
        `Only the last week, ${league.weeks}, can be removed. For a week off, give [null].`,
      );
    if (league.adjustments?.some((each) => each.week === week))
      throw badInput(`Week ${week} has points carried over or awarded. Remove those first.`);
    return checkWeeks(week - 1);
  }
  checkRange('The number of lanes', teamIds.length, 1, 2 * MAX_TEAMS);
  checkFirstLane(league.firstLane, 2 * Math.ceil(teamIds.length / 2));
  teamIds.forEach((id, index) => {
    const team = id === null ? null : teamOf(league, id);
    if (team && teamIds.indexOf(id) < index) throw badInput(`${team.name} is on two lanes.`);
  });
  return checkWeeks(Math.max(week, league.weeks));
}

function checkNoneWithdrawn(league: League, match: LeagueMatch): LeagueMatch {
  const gone = match.sides.find(({ teamId }) => isWithdrawn(league, teamId, match.week));
  if (!gone) return match;
  const { name, withdrawnFromWeek } = teamOf(league, gone.teamId);
  throw badInput(
    `${name} has withdrawn from week ${withdrawnFromWeek}. Leave it out, or bring it back first.`,
  );
}

function meetingOf(match: LeagueMatch | undefined): string | undefined {
  return match?.sides
    .map(({ teamId }) => teamId)
    .sort()
    .join();
}
