import type { Game } from '../../game/game';
import { type LeagueMatch, type MatchRecord, recordOf } from '../../league/fixture';
import { memberIdsOf } from '../../league/members';
import { figuredIn, organiserOf, type Season } from '../../league/season';
import { matchToStore } from '../../league/withdrawals';
import { changesInStep } from '../../match/in-step';
import { withLineupVersions } from '../../match/lineups';
import { gameIdsOf } from '../../match/match';
import { hasBall } from '../../match/no-ball';
import { recapOf } from '../../match/recap';
import { appendTo } from '../commit/append';
import { latestOf } from '../commit/pair';
import { save } from '../commit/save';
import type { UnitOfWork } from '../commit/unit-of-work';
import { MATCHES } from './keepers';

/** A match with all that a change to it needs. Its league, its games and their lanes are locked. */
export interface LockedMatch {
  /** As it will be bowled. */
  readonly match: LeagueMatch;
  /** The same with any withdrawn team. */
  readonly stored: MatchRecord;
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
  const kept = matchToStore(withoutRebookedTeam(season, match), stored.match);
  const record = recordOf(
    withLineupVersions(stored.match, kept, organiserOf(season, match)),
    figured,
    games,
  );
  await save(work, MATCHES, { ...stored, games: locked.games }, { ...record, games, season });
  if (String(record.fixture.playerIds) !== String(stored.fixture.playerIds)) {
    const others = season.storedFixtures.filter(({ matchId }) => matchId !== match.id);
    await work.transaction.setMembers(
      'league',
      match.leagueId,
      memberIdsOf(season.league, [...others, record.fixture]),
    );
  }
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
  match: LeagueMatch,
): Promise<Game[] | undefined> {
  for (const id of gameIdsOf(match)) {
    const game = await work.locks.readGame(id);
    if (game && hasBall(game)) return undefined;
  }
  return work.locks.needs({ gameIds: gameIdsOf(match) });
}
