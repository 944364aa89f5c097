import type { LeagueMatch } from '../../league/fixture';
import { matchToBowl } from '../../league/withdrawals';
import { gameIdsOf } from '../../match/match';
import type { LockPlan } from '../commit/lock-plan';
import type { UnitOfWork } from '../commit/unit-of-work';
import { isId } from '../ids';
import type { LockedMatch } from '../leagues/save-match';

/** With its league, its games and their lanes. */
export async function lockMatch(
  work: UnitOfWork,
  plan: LockPlan,
  id: string,
): Promise<LockedMatch | undefined> {
  const { transaction } = work;
  const read = async (): Promise<LeagueMatch | undefined> =>
    isId(id) ? (await transaction.matches([id]))[0]?.match : undefined;
  const guess = await read();
  if (!guess) return undefined;
  // Only a change that holds the league's lock alters a match's teams, lanes or games.
  await plan.expect([guess.laneNumber], gameIdsOf(guess)).take(work, [guess.leagueId]);
  // A change to one of its games may alter the rest.
  await transaction.lock('match', [id]);
  const stored = await read();
  if (!stored) return undefined;
  const games = plan.needs([stored.laneNumber], gameIdsOf(stored));
  const season = await work.readSeason(stored.leagueId);
  const match = season && matchToBowl(season.league, stored);
  return match && { match, stored, games, season };
}
