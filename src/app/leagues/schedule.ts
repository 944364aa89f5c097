import { checkFirstLane } from '../../game/checks';
import { dateOf, rescheduled, type Rescheduling } from '../../league/calendar';
import {
  type Fixture,
  fixtureOf,
  type LeagueMatch,
  type MatchRecord,
  recordOf,
} from '../../league/fixture';
import type { League } from '../../league/league';
import { matchesFor, planWeek } from '../../league/schedule/week';
import { figuredIn, organiserOf, type Season } from '../../league/season';
import { asScheduled, gameIdsOf } from '../../match/match';
import { isOnlyStarted, withoutStart } from '../../match/no-ball';
import { appendTo, isOnALane } from '../commit/append';
import { checkLaneExists } from '../commit/lane-rules';
import type { LockPlan } from '../commit/lock-plan';
import type { UnitOfWork } from '../commit/unit-of-work';
import { dayOf } from '../days';
import { newId } from '../ids';
import { gamesWithNoBall, saveMatch } from './save-match';

// Changes to where and when a league's matches are bowled.

/** `weeks` are as `seasonFor` gives them. */
export function scheduleSeason(
  work: UnitOfWork,
  season: Season,
  weeks: readonly (number | null)[][],
  firstWeek: number,
): Promise<void> {
  const { league } = season;
  const matches = weeks.flatMap((lanes, index) => {
    const teamIds = lanes.map((team) => (team === null ? null : (league.teams[team]?.id ?? null)));
    return index + 1 < firstWeek ? [] : matchesFor(league, index + 1, teamIds, newId);
  });
  return saveOnLanes(work, season, matches);
}

export async function scheduleWeek(
  work: UnitOfWork,
  season: Season,
  week: number,
  teamIds: readonly (string | null)[],
): Promise<League> {
  const before = await matchesOf(work, season, (fixture) => fixture.week === week);
  const { league, deleted, saved } = planWeek(season.league, week, teamIds, before, newId);
  await work.transaction.deleteMatches(
    league.id,
    deleted.map(({ id }) => id),
  );
  await saveOnLanes(work, season, saved);
  return league;
}

export async function dropLineups(work: UnitOfWork, season: Season): Promise<void> {
  const matches = await matchesOf(
    work,
    season,
    ({ status, playerIds }) => status === 'SCHEDULED' && playerIds !== null,
  );
  await work.transaction.saveMatches(matches.map((match) => recordIn(season, asScheduled(match))));
}

/** Shifts the matches still to be bowled. A week with a match under way on the lanes stays, so that no two share a pair. */
export async function moveSchedule(
  work: UnitOfWork,
  season: Season,
  firstLane: number,
): Promise<void> {
  const { league } = season;
  checkFirstLane(firstLane, 2 * Math.ceil(league.teams.length / 2));
  const open = await matchesOf(work, season, ({ status }) => status !== 'COMPLETE');
  const underWay = new Set(
    open.filter((match) => gameIdsOf(match).length > 0).map(({ week }) => week),
  );
  const moved = open
    .filter(({ week }) => !underWay.has(week))
    .map((match) => ({ ...match, laneNumber: match.laneNumber + firstLane - league.firstLane }));
  for (const { laneNumber } of moved) checkFirstLane(laneNumber, 2);
  await saveOnLanes(work, season, moved);
}

async function matchesOf(
  { transaction }: UnitOfWork,
  { storedFixtures }: Season,
  isWanted: (fixture: Fixture) => boolean,
): Promise<LeagueMatch[]> {
  const ids = storedFixtures.filter(isWanted).map(({ matchId }) => matchId);
  return (await transaction.matches(ids)).map(({ match }) => match);
}

/** Refuses lanes that the centre lacks now, rather than on the night. */
function saveOnLanes(
  work: UnitOfWork,
  season: Season,
  matches: readonly LeagueMatch[],
): Promise<void> {
  const lanes = matches.map(({ laneNumber, sides }) => laneNumber + (sides.at(-1)?.lane ?? 0));
  checkLaneExists(work, Math.max(0, ...lanes));
  return work.transaction.saveMatches(matches.map((match) => recordIn(season, match)));
}

function recordIn(season: Season, match: LeagueMatch): MatchRecord {
  return match.format
    ? recordOf(match, figuredIn(season, match), [])
    : { match, fixture: fixtureOf(match) };
}

/** A match that was started, and is moved to another day before its first ball, gives up its games and its pair. */
export async function reschedule(
  work: UnitOfWork,
  plan: LockPlan,
  before: Season,
  request: Rescheduling,
): Promise<League> {
  const league = rescheduled(before.league, before.storedFixtures, request);
  const season = { ...before, league };
  const isPutOff = (fixture: Fixture): boolean =>
    fixture.status === 'IN_PROGRESS' &&
    ![dateOf(before.league, fixture), dayOf(Date.now())].includes(dateOf(league, fixture));
  for (const stored of await matchesOf(work, season, isPutOff)) {
    const games = await gamesWithNoBall(work, plan, stored);
    if (!games || !isOnlyStarted(stored, games)) continue;
    for (const game of games) {
      const stopped = await appendTo(work, game, { kind: 'GAME_STOPPED', leavesMatch: true });
      if (isOnALane(work, stopped)) await appendTo(work, stopped, { kind: 'LANE_CLEARED' });
    }
    await saveMatch(
      work,
      { stored, games, season },
      withoutStart(stored, organiserOf(season, stored)),
    );
  }
  return league;
}
