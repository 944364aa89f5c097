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
import type { Result } from '../commit/commit';
import { checkLaneExists } from '../commit/lane-rules';
import { save } from '../commit/save';
import type { UnitOfWork } from '../commit/unit-of-work';
import { dayOf } from '../days';
import { competitionName } from '../history/names';
import { newId } from '../ids';
import { MATCHES } from './keepers';
import { gamesWithNoBall, saveMatch } from './save-match';

// Changes to where and when a league's matches are bowled.

/** Rolls wait for a transaction, so a season of more than 32 teams and 36 weeks takes several. */
const MATCHES_AT_ONCE = 600;

/** The weeks of a new league that have yet to be stored, each with its teams lane by lane. */
export type NewWeeks = readonly (readonly [week: number, teamIds: readonly (string | null)[]])[];

/** Stores up to `most` of these weeks, and no more than fit in one transaction. */
export async function scheduleSeason(
  work: UnitOfWork,
  season: Season,
  weeks: NewWeeks,
  most = Infinity,
): Promise<Result> {
  const { league, storedFixtures } = season;
  const lanes = Math.max(...weeks.map(([, teamIds]) => teamIds.findLastIndex(Boolean) + 1));
  checkLaneExists(work, league.firstLane + lanes - 1);
  const fitting = Math.floor(MATCHES_AT_ONCE / Math.ceil(lanes / 2));
  const count = weeks.length <= fitting ? fitting : Math.min(fitting, most);
  // Somebody may have been quick enough to make one of them meanwhile.
  const made = new Set(storedFixtures.map(({ week }) => week));
  const due = weeks.slice(0, count).filter(([week]) => !made.has(week) && week <= league.weeks);
  await saveOnLanes(
    work,
    season,
    due.flatMap(([week, teamIds]) => matchesFor(league, week, teamIds, newId)),
  );
  const from = { id: league.id, weeks: weeks.slice(count) };
  return { id: league.id, rest: from.weeks.length > 0 ? { step: 'schedule', from } : undefined };
}

export async function scheduleWeek(
  work: UnitOfWork,
  season: Season,
  week: number,
  teamIds: readonly (string | null)[],
): Promise<League> {
  const before = await matchesOf(work, season, (fixture) => fixture.week === week);
  const { league, deleted, saved } = planWeek(
    season.league,
    week,
    teamIds,
    before.map(({ match }) => match),
    newId,
  );
  for (const record of before.filter(({ match }) => deleted.includes(match)))
    await save(work, MATCHES, { ...record, games: [], season }, undefined);
  await saveOnLanes(work, season, saved, before);
  return league;
}

export async function dropLineups(work: UnitOfWork, season: Season): Promise<void> {
  const matches = await matchesOf(
    work,
    season,
    ({ status, playerIds }) => status === 'SCHEDULED' && playerIds !== null,
  );
  for (const stored of matches)
    await saveMatch(work, { stored, games: [], season }, asScheduled(stored.match));
}

/** Shifts the matches still to be bowled. A week with a match under way on the lanes stays, so that no two share a pair. */
export async function moveSchedule(
  work: UnitOfWork,
  season: Season,
  firstLane: number,
): Promise<void> {
  const { league } = season;
  checkFirstLane(firstLane, 2 * Math.ceil(league.teams.length / 2));
  const before = await matchesOf(work, season, ({ status }) => status !== 'COMPLETE');
  const open = before.map(({ match }) => match);
  const underWay = new Set(
    open.filter((match) => gameIdsOf(match).length > 0).map(({ week }) => week),
  );
  const moved = open
    .filter(({ week }) => !underWay.has(week))
    .map((match) => ({ ...match, laneNumber: match.laneNumber + firstLane - league.firstLane }));
  for (const { laneNumber } of moved) checkFirstLane(laneNumber, 2);
  // The league's first lane tells the history of them all.
  await saveOnLanes(work, season, moved, before, false);
}

function matchesOf(
  { transaction }: UnitOfWork,
  { storedFixtures }: Season,
  isWanted: (fixture: Fixture) => boolean,
): Promise<MatchRecord[]> {
  return transaction.matches(storedFixtures.filter(isWanted).map(({ matchId }) => matchId));
}

/** Refuses lanes that the centre lacks now, rather than on the night. */
async function saveOnLanes(
  work: UnitOfWork,
  season: Season,
  matches: readonly LeagueMatch[],
  before: readonly MatchRecord[] = [],
  isTold = true,
): Promise<void> {
  const lanes = matches.map(({ laneNumber, sides }) => laneNumber + (sides.at(-1)?.lane ?? 0));
  checkLaneExists(work, Math.max(0, ...lanes));
  const stored = new Map(before.map((record) => [record.match.id, { ...record, games: [] }]));
  for (const match of matches)
    await save(work, MATCHES, stored.get(match.id), {
      ...recordIn(season, match),
      games: [],
      season: isTold ? season : undefined,
    });
}

function recordIn(season: Season, match: LeagueMatch): MatchRecord {
  return match.format
    ? recordOf(match, figuredIn(season, match), [])
    : { match, fixture: fixtureOf(match) };
}

/** A match that was started, and is moved to another day before its first ball, gives up its games and its pair. */
export async function reschedule(
  work: UnitOfWork,
  before: Season,
  request: Rescheduling,
): Promise<League> {
  const league = rescheduled(before.league, before.storedFixtures, request);
  const season = { ...before, league };
  const named = before.storedFixtures.filter(({ matchId, week }) =>
    request.matchId == null ? week === request.week : matchId === request.matchId,
  );
  const about = named.map(({ matchId }) => matchId);
  work.history.add({ about, title: competitionName(league), details: [] });
  const isPutOff = (fixture: Fixture): boolean =>
    fixture.status === 'IN_PROGRESS' &&
    ![dateOf(before.league, fixture), dayOf(Date.now())].includes(dateOf(league, fixture));
  for (const stored of await matchesOf(work, season, isPutOff)) {
    const games = await gamesWithNoBall(work, stored.match);
    if (!games || !isOnlyStarted(stored.match, games)) continue;
    for (const game of games) {
      const stopped = await appendTo(work, game, { kind: 'GAME_STOPPED', leavesMatch: true });
      if (isOnALane(work, stopped)) await appendTo(work, stopped, { kind: 'LANE_CLEARED' });
    }
    await saveMatch(
      work,
      { stored, games, season },
      withoutStart(stored.match, organiserOf(season, stored.match)),
    );
  }
  return league;
}
