import { badInput } from '../../refusal/checks';
import { checkName } from '../../game/checks';
import { type Fixture, fixtureOf, type LeagueMatch } from '../../league/fixture';
import { checkFirstLane, checkWeeks, type League, teamOf } from '../../league/league';
import { organiserOf, type Season } from '../../league/season';
import { fixFigures } from '../../match/lineups';
import { asScheduled } from '../../match/match';
import { recapOf } from '../../match/recap';
import { amendRules, DEFAULT_RULES, type RulesInput } from '../../league/rules';
import { seasonFor } from '../../league/schedule/season';
import { matchesFor, planWeek } from '../../league/schedule/week';
import { checkRosterSize, checkTeamCount, withMember, withTeam } from '../../league/teams';
import { isId, newId, noSuch } from '../ids';
import { loadSeason } from './seasons';
import type { UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import type { UnitOfWork } from '../commit/unit-of-work';
import { admitMembers, type MemberInput } from './members';

interface TeamInput {
  readonly name: string;
  readonly roster: readonly MemberInput[];
}

type Create = Readonly<{
  kind: 'createLeague';
  name: string;
  teams: readonly TeamInput[];
  weeks: number;
  firstLane: number;
  isPublic?: boolean | null;
  rules?: RulesInput | null;
}>;
type Update = Readonly<{
  kind: 'updateLeague';
  name?: string | null;
  isPublic?: boolean | null;
  rules?: RulesInput | null;
}>;
type Amend = { readonly leagueId: string } & Readonly<
  | Update
  | { kind: 'saveTeam'; teamId?: string | null; team: TeamInput }
  | { kind: 'saveMember'; member: MemberInput }
  | { kind: 'scheduleWeek'; week: number; teamIds: readonly (string | null)[] }
>;

export type LeagueRequest = Request & (Create | Amend);

export interface DeleteLeagueRequest {
  readonly kind: 'deleteLeague';
  readonly leagueId: string;
}

type Locked = { readonly season?: Season };

/** Each change to a league or a match reads a whole season. In one queue, a roll never waits for more than one. */
export const LEAGUES = 'leagues';

const LEAGUE_NAME = "A league's name";

export function changeLeague(request: LeagueRequest): UseCase<Locked> {
  const id = request.kind === 'createLeague' ? null : request.leagueId;
  return {
    request,
    target: LEAGUES,
    lock: (work) => lock(work, id),
    async apply(work, { season }) {
      if (request.kind === 'createLeague') return saveLeague(work, await create(work, request));
      if (!season) throw noSuch('league', request.leagueId);
      return saveLeague(work, await amend(work, season, request));
    },
  };
}

export function deleteLeague(
  request: DeleteLeagueRequest,
): UseCase<Locked, { id: string; existed: boolean }> {
  const id = request.leagueId;
  return {
    request,
    target: LEAGUES,
    lock: (work) => lock(work, id),
    async apply(work, { season }) {
      if (!season) return { id, existed: false };
      const begun = season.fixtures.find(({ status }) => status !== 'SCHEDULED');
      if (begun)
        throw badInput(
          `A match of week ${begun.week} has begun, so the league cannot be deleted. Reset that match first.`,
        );
      await work.transaction.deleteLeague(id);
      work.wakeUps.push({ kind: 'league', id });
      return { id, existed: true };
    },
  };
}

async function lock({ transaction }: UnitOfWork, id: string | null): Promise<Locked> {
  if (id === null || !isId(id)) return {};
  await transaction.lock('league', [id]);
  return { season: await loadSeason(transaction, id) };
}

async function create(
  work: UnitOfWork,
  { name, teams, weeks, firstLane, rules, isPublic }: Create,
): Promise<League> {
  checkTeamCount(teams.length);
  for (const { roster } of teams) checkRosterSize(roster.length);
  let league: League = {
    id: newId(),
    name: checkName(name, LEAGUE_NAME),
    isPublic: isPublic === true,
    firstLane: checkFirstLane(firstLane, 2 * Math.ceil(teams.length / 2)),
    weeks: checkWeeks(weeks),
    rules: amendRules(DEFAULT_RULES, rules),
    teams: [],
    entries: {},
  };
  const season = { league, fixtures: [], players: new Map() };
  const joinerOf = await admitMembers(
    work,
    season,
    teams.flatMap(({ roster }) => roster),
  );
  for (const team of teams)
    league = withTeam(league, newId(), team.name, team.roster.map(joinerOf));

  const matches = seasonFor(teams.length, weeks).flatMap((lanes, index) =>
    matchesFor(
      league,
      index + 1,
      lanes.map((team) => (team === null ? null : (league.teams[team]?.id ?? null))),
      newId,
    ),
  );
  await saveMatches(work, season, matches);
  return league;
}

async function amend(work: UnitOfWork, season: Season, request: Amend): Promise<League> {
  const { league } = season;
  switch (request.kind) {
    case 'updateLeague':
      return update(work, season, request);
    case 'saveTeam': {
      const { name, roster } = request.team;
      const id = request.teamId == null ? newId() : teamOf(league, request.teamId).id;
      checkRosterSize(roster.length);
      return withTeam(league, id, name, roster.map(await admitMembers(work, season, roster)));
    }
    case 'saveMember':
      return withMember(
        league,
        (await admitMembers(work, season, [request.member]))(request.member),
      );
    case 'scheduleWeek': {
      const before = await matchesOf(work, season, ({ week }) => week === request.week);
      const plan = planWeek(league, request.week, request.teamIds, before, newId);
      await work.transaction.deleteMatches(
        league.id,
        plan.deleted.map(({ id }) => id),
      );
      await saveMatches(work, season, plan.saved);
      return plan.league;
    }
  }
}

async function update(
  work: UnitOfWork,
  season: Season,
  { name, rules: input, isPublic }: Update,
): Promise<League> {
  const { league } = season;
  const rules = amendRules(league.rules, input);
  if (rules.teamSize !== league.rules.teamSize || rules.games !== league.rules.games) {
    const withLineups = await matchesOf(
      work,
      season,
      ({ status, playerIds }) => status === 'SCHEDULED' && playerIds !== null,
    );
    await saveMatches(work, season, withLineups.map(asScheduled));
  }
  return {
    ...league,
    name: name == null ? league.name : checkName(name, LEAGUE_NAME),
    rules,
    isPublic: isPublic ?? league.isPublic,
  };
}

async function matchesOf(
  { transaction }: UnitOfWork,
  { fixtures }: Season,
  isWanted: (fixture: Fixture) => boolean,
): Promise<LeagueMatch[]> {
  return (await transaction.matches(fixtures.filter(isWanted).map(({ matchId }) => matchId))).map(
    ({ match }) => match,
  );
}

/** Only for matches without games, which no ball can change meanwhile. */
function saveMatches(
  { transaction }: UnitOfWork,
  season: Season,
  matches: readonly LeagueMatch[],
): Promise<void> {
  return transaction.saveMatches(
    matches.map((match) => ({
      match,
      fixture: fixtureOf(
        match,
        match.format ? recapOf(fixFigures(match, organiserOf(season, match.week)), []) : [],
      ),
    })),
  );
}

export async function saveLeague(
  { transaction, wakeUps }: UnitOfWork,
  league: League,
): Promise<{ id: string }> {
  await transaction.saveLeague(league);
  wakeUps.push({ kind: 'league', id: league.id });
  return { id: league.id };
}
