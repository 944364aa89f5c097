import { checkFirstLane, checkName } from '../../game/checks';
import { withAdjustments } from '../../league/adjustments';
import { withDatesFrom } from '../../league/calendar';
import { withDepartures } from '../../league/departures';
import { checkWeeks, type League, teamOf } from '../../league/league';
import { amendRules, DEFAULT_RULES } from '../../league/rules';
import { seasonFor } from '../../league/schedule/season';
import type { Season } from '../../league/season';
import {
  checkRosterSize,
  checkTeamCount,
  withMember,
  withMove,
  withTeams,
} from '../../league/teams';
import { withWithdrawal } from '../../league/withdrawals';
import { badInput, checkRange } from '../../refusal/checks';
import type { Result, Step, UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import { save } from '../commit/save';
import type { UnitOfWork } from '../commit/unit-of-work';
import { revokeTokensOf } from '../commit/visits';
import { isId, newId, noSuch } from '../ids';
import { COMPETITIONS } from '../queues';
import { LEAGUES, type LeagueState, saveLeague } from './keepers';
import { admitMembers } from './members';
import type { AmendLeague, CreateLeague, UpdateLeague } from './requests';
import {
  dropLineups,
  moveSchedule,
  type NewWeeks,
  reschedule,
  scheduleSeason,
  scheduleWeek,
} from './schedule';

const LEAGUE_NAME = "A league's name";

export function createLeague(request: Request & CreateLeague): UseCase {
  checkTeamCount(request.teams.length);
  // Before the transaction, which rolls may wait for.
  const weeks = seasonFor(request.teams.length, checkWeeks(request.weeks));
  return {
    request,
    target: COMPETITIONS,
    lock: () => Promise.resolve({}),
    apply: (work) => create(work, request, weeks),
  };
}

export function scheduleStep({
  id,
  weeks,
}: {
  id: string;
  weeks: NewWeeks;
}): Step<LeagueState | undefined> {
  return {
    target: COMPETITIONS,
    lock: (work) => lock(work, id),
    async apply(work, season) {
      if (!season) return { id };
      // A new match does not raise its league's version by itself.
      await saveLeague(work, season, season.league);
      return scheduleSeason(work, season, weeks);
    },
  };
}

export function amendLeague(request: Request & AmendLeague): UseCase<LeagueState | undefined> {
  const id = request.leagueId;
  return {
    request,
    target: COMPETITIONS,
    prepare: ({ seasons }) => seasons.one(id),
    isOwn: (_work, _season, { leagueId }) => leagueId === id,
    lock: (work) => lock(work, id),
    async apply(work, season) {
      if (!season) throw noSuch('league', id);
      await saveLeague(work, season, withDepartures(season, await amend(work, season, request)));
      return { id };
    },
  };
}

export function deleteLeague(
  id: string,
): UseCase<LeagueState | undefined, Result & { existed: boolean }> {
  return {
    request: { kind: 'deleteLeague' },
    target: COMPETITIONS,
    lock: (work) => lock(work, id),
    async apply(work, season) {
      const begun = season?.fixtures.find(({ status }) => status !== 'SCHEDULED');
      if (begun)
        throw badInput(
          `A match of week ${begun.week} has begun, so the league cannot be deleted. Reset that match first.`,
        );
      await save(work, LEAGUES, season, undefined);
      if (season) await revokeTokensOf(work, id);
      return { id, existed: season !== undefined };
    },
  };
}

async function lock(
  { locks, transaction, readSeason, request }: UnitOfWork,
  id: string,
): Promise<LeagueState | undefined> {
  if (!isId(id)) return undefined;
  await locks.take({}, [id]);
  const [head] = request.expectedVersion == null ? [] : await transaction.leagueHeads([id]);
  const season = await readSeason(id);
  return season && { ...season, version: head?.version };
}

async function create(
  work: UnitOfWork,
  request: CreateLeague,
  schedule: readonly (number | null)[][],
): Promise<Result> {
  const { teams, weeks, startsOn } = request;
  for (const { roster } of teams) checkRosterSize(roster.length);
  let league: League = {
    id: newId(),
    name: checkName(request.name, LEAGUE_NAME),
    isPublic: request.isPublic === true,
    firstLane: checkFirstLane(request.firstLane, 2 * Math.ceil(teams.length / 2)),
    weeks,
    rules: amendRules(DEFAULT_RULES, request.rules),
    teams: [],
    entries: {},
  };
  const firstWeek = checkRange('firstWeek', request.firstWeek ?? 1, 1, weeks);
  if (startsOn != null) league = withDatesFrom(league, firstWeek, startsOn);

  const season = { league, fixtures: [], storedFixtures: [], players: new Map() };
  const joinerOf = await admitMembers(
    work,
    season,
    teams.flatMap(({ roster }) => roster),
  );
  league = withTeams(
    league,
    teams.map(({ name, number, roster }) => ({
      id: newId(),
      name,
      number,
      joiners: roster.map(joinerOf),
    })),
  );
  await save(work, LEAGUES, undefined, { ...season, league });
  const idOf = (team: number | null): string | null => league.teams[team ?? -1]?.id ?? null;
  const numbered = schedule.map((lanes, index) => [index + 1, lanes.map(idOf)] as const);
  // Its members have taken much of this transaction's time.
  return scheduleSeason(work, { ...season, league }, numbered.slice(firstWeek - 1), 1);
}

async function amend(work: UnitOfWork, season: Season, request: AmendLeague): Promise<League> {
  const { league } = season;
  switch (request.kind) {
    case 'updateLeague':
      return update(work, season, request);
    case 'saveTeam': {
      const { name, number, roster } = request.team;
      const id = request.teamId == null ? newId() : teamOf(league, request.teamId).id;
      checkRosterSize(roster.length);
      const joiners = roster.map(await admitMembers(work, season, roster));
      return withTeams(league, [{ id, name, number, joiners }]);
    }
    case 'withdrawTeam':
      return withWithdrawal(league, request.teamId, request.fromWeek ?? null);
    case 'saveMember':
      return withMember(
        league,
        (await admitMembers(work, season, [request.member]))(request.member),
      );
    case 'moveMember':
    case 'removeMember': {
      const player = season.players.get(request.playerId);
      if (!player) throw noSuch('member', request.playerId);
      if (request.kind === 'removeMember') return withMove(league, player, 'nowhere');
      return withMove(
        league,
        player,
        request.teamId == null ? 'substitutes' : teamOf(league, request.teamId),
      );
    }
    case 'scheduleWeek':
      return scheduleWeek(work, season, request.week, request.teamIds);
    case 'reschedule':
      return reschedule(work, season, request);
    case 'adjustStandings':
      return withAdjustments(league, request.adjustments);
  }
}

async function update(work: UnitOfWork, season: Season, request: UpdateLeague): Promise<League> {
  const { league } = season;
  const rules = amendRules(league.rules, request.rules);
  const firstLane = request.firstLane ?? league.firstLane;
  if (rules.teamSize !== league.rules.teamSize || rules.games !== league.rules.games)
    await dropLineups(work, season);
  if (firstLane !== league.firstLane) await moveSchedule(work, season, firstLane);
  return {
    ...league,
    name: request.name == null ? league.name : checkName(request.name, LEAGUE_NAME),
    rules,
    firstLane,
    isPublic: request.isPublic ?? league.isPublic,
  };
}
