import type { Game } from '../../game/game';
import { type LeagueMatch, type MatchRecord, recordOf } from '../../league/fixture';
import { figuredIn, type Season } from '../../league/season';
import { matchToStore } from '../../league/withdrawals';
import { changesInStep } from '../../match/in-step';
import { gameIdsOf } from '../../match/match';
import { hasBall } from '../../match/no-ball';
import { recapOf } from '../../match/recap';
import { appendTo } from '../commit/append';
import type { LockPlan } from '../commit/lock-plan';
import { latestOf } from '../commit/pair';
import type { UnitOfWork } from '../commit/unit-of-work';

/** A match with all that a change to it needs. Its league, its games and their lanes are locked. */
export interface LockedMatch {
  /** As it will be bowled. */
  readonly match: LeagueMatch;
  /** The same with any withdrawn team. */
  readonly stored: LeagueMatch;
  readonly games: readonly Game[];
  readonly season: Season;
}

/** Brings a match's games into step with it, and stores it. */
export async function saveMatch(
  work: UnitOfWork,
  locked: Omit<LockedMatch, 'match'>,
  match: LeagueMatch,
): Promise<MatchRecord> {
  const { season, stored } = locked;
  const figured = figuredIn(season, match);
  const before = latestOf(work, locked.games, gameIdsOf(match));
  for (const { side, games } of before.length > 0 ? recapOf(figured, before) : []) {
    for (const { gameId, places } of games) {
      let game = before.find(({ id }) => id === gameId);
      for (const change of game ? changesInStep(game, side, places, season.players) : []) {
        game &&= await appendTo(work, game, change);
      }
    }
  }
  const games = latestOf(work, before);
  const record = recordOf(matchToStore(withoutRebookedTeam(season, match), stored), figured, games);
  // A match's version counts those of its games, and must not fall when it lets go of them.
  const released = games.filter(({ id }) => !gameIdsOf(match).includes(id));
  await work.transaction.saveMatches(
    [record],
    released.reduce((sum, { version }) => sum + version, 1),
  );
  work.wakeUps.push({ kind: 'league', id: match.leagueId });
  return record;
}

/** A withdrawn team that has come back to another match that week has no place left in this one. */
function withoutRebookedTeam({ storedFixtures }: Season, match: LeagueMatch): LeagueMatch {
  const { withdrawnTeamId: id } = match;
  const isRebooked =
    id && storedFixtures.some(({ week, teamIds }) => week === match.week && teamIds.includes(id));
  return isRebooked ? { ...match, withdrawnTeamId: undefined } : match;
}

/** A match's games, locked, if none has a ball. Otherwise it locks nothing. */
export async function gamesWithNoBall(
  work: UnitOfWork,
  plan: LockPlan,
  match: LeagueMatch,
): Promise<Game[] | undefined> {
  for (const id of gameIdsOf(match)) {
    const game = await work.locks.readGame(id);
    if (game && hasBall(game)) return undefined;
  }
  return plan.needs([], gameIdsOf(match));
}
