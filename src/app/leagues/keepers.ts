import { isDeepStrictEqual } from 'node:util';
import type { Game } from '../../game/game';
import { sum } from '../../game/totals';
import type { MatchRecord } from '../../league/fixture';
import type { League } from '../../league/league';
import { memberIdsOf } from '../../league/members';
import type { Season } from '../../league/season';
import { gameIdsOf } from '../../match/match';
import { type Keeper, save } from '../commit/save';
import type { UnitOfWork } from '../commit/unit-of-work';
import { competitionName, withPlayersOf } from '../history/names';
import { leagueDetails } from '../history/of-league';
import { describeMatch } from '../history/of-match';

/** `version` is as it was read under the lock, for a request that expects one. */
export type LeagueState = Season & { readonly version?: number };

/** Those that have changed whom a match names. Only they must read their season again, which for a large one takes 20 ms. */
const withNewLineups = new WeakSet<UnitOfWork>();

export const LEAGUES: Keeper<LeagueState> = {
  versionFor: (_work, { version }) => (version ? ['The league', version] : undefined),

  async write(work, { before, after, latest }) {
    const { transaction } = work;
    const { id } = latest.league;
    await (after ? transaction.saveLeague(after.league) : transaction.deleteLeague(id));
    const [was, now] = [before?.league, after?.league];
    const isStale = withNewLineups.has(work);
    if (was && now && (isStale || was.teams !== now.teams || was.entries !== now.entries)) {
      const season = isStale ? await work.readSeason(id) : before;
      await transaction.setMembers('league', id, memberIdsOf(now, season?.storedFixtures ?? []));
    }
    return { kind: 'league', id };
  },

  async describe({ history, transaction }, { before, after, latest: { league } }) {
    const members = [...memberIdsOf(league, [])];
    const [about, title] = [[league.id, ...(before ? [] : members)], competitionName(league)];
    if (!before || !history.takesDetails) return { about, title, details: [] };
    const players = await withPlayersOf(transaction, before.players, members);
    return { about, title, details: leagueDetails({ ...before, players }, after?.league) };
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

  async write(work, { before, after, latest: { match } }) {
    const { transaction } = work;
    if (
      isDeepStrictEqual(before?.match, after?.match) &&
      isDeepStrictEqual(before?.fixture, after?.fixture)
    )
      return;
    if (before?.fixture.playerIds?.join() !== after?.fixture.playerIds?.join())
      withNewLineups.add(work);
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
