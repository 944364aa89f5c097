import { isDeepStrictEqual } from 'node:util';
import type { Game } from '../../game/game';
import { sum } from '../../game/totals';
import type { MatchRecord } from '../../league/fixture';
import type { League } from '../../league/league';
import { memberIdsOf } from '../../league/members';
import type { Season } from '../../league/season';
import { fixturesToBowl } from '../../league/withdrawals';
import { gameIdsOf } from '../../match/match';
import { type Keeper, save } from '../commit/save';
import type { UnitOfWork } from '../commit/unit-of-work';
import { leagueDetails, leagueName } from '../history/of-league';
import { describeMatch } from '../history/of-match';

/** `version` is as it was read under the lock, for a request that expects one. */
export type LeagueState = Season & { readonly version?: number };

const seasonsSaved = new WeakMap<LeagueState, Season | undefined>();

/** With the matches and players that the transaction has left it. A large one takes 20 ms to read. */
async function seasonAfter(work: UnitOfWork, after: LeagueState): Promise<Season | undefined> {
  const { league, storedFixtures, players } = after;
  // Whatever saves a match leaves a wake-up.
  const isAllKnown =
    work.wakeUps.length === 0 && [...memberIdsOf(league, [])].every((id) => players.has(id));
  const season =
    seasonsSaved.get(after) ??
    (isAllKnown
      ? { ...after, fixtures: fixturesToBowl(league, storedFixtures) }
      : await work.readSeason(league.id));
  seasonsSaved.set(after, season);
  return season && { ...season, league };
}

export const LEAGUES: Keeper<LeagueState> = {
  versionFor: (_work, { version }) => (version ? ['The league', version] : undefined),

  async write(work, { before, after, latest }) {
    const { transaction } = work;
    const { id } = latest.league;
    await (after ? transaction.saveLeague(after.league) : transaction.deleteLeague(id));
    const season =
      before && after && before.league !== after.league && (await seasonAfter(work, after));
    if (season)
      await transaction.setMembers('league', id, memberIdsOf(season.league, season.storedFixtures));
    return { kind: 'league', id };
  },

  async describe(work, { before, after, latest: { league } }) {
    const details =
      before && work.history.takesDetails
        ? leagueDetails(before, after && (await seasonAfter(work, after)))
        : [];
    const members = before ? [] : memberIdsOf(league, []);
    return { about: [league.id, ...members], title: leagueName(league), details };
  },
};

/** Only the history needs the season, so a ball need not read it. */
export type MatchState = MatchRecord & {
  readonly games: readonly Game[];
  readonly season?: Season;
};

export const MATCHES: Keeper<MatchState> = {
  versionFor({ request }, { match }) {
    const side = match.sides.find(({ teamId }) => 'teamId' in request && teamId === request.teamId);
    return request.kind === 'setLineup' &&
      side &&
      'matchId' in request &&
      request.matchId === match.id
      ? ['The line-up', side.lineupVersion ?? 1]
      : undefined;
  },

  async write({ transaction }, { before, after, latest: { match } }) {
    if (isDeepStrictEqual([before?.match, before?.fixture], [after?.match, after?.fixture])) return;
    // A match's version counts those of its games, and must not fall when it lets go of them.
    const released = after?.games.filter(({ id }) => !gameIdsOf(match).includes(id)) ?? [];
    await (after
      ? transaction.saveMatch(after, 1 + sum(released.map(({ version }) => version)))
      : transaction.deleteMatch(match.leagueId, match.id));
    return { kind: 'league', id: match.leagueId };
  },

  describe: ({ history }, { before, after, latest: { season, match } }) =>
    season && history.takesDetails ? describeMatch(season, match, before, after) : undefined,
};

export function saveLeague(work: UnitOfWork, before: LeagueState, league: League): Promise<void> {
  return save(work, LEAGUES, before, { ...before, league });
}
