import type { Fixture, MatchRecord } from '../../league/fixture';
import { begunAfter, refigured, seasonAround } from '../../league/refigure';
import type { Season } from '../../league/season';
import { needsArgument } from '../../refusal/checks';
import type { Result, UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import { LockPlan } from '../commit/lock-plan';
import type { UnitOfWork } from '../commit/unit-of-work';
import { gamesWithNoBall, type LockedMatch, saveMatch } from '../leagues/save-match';
import { COMPETITIONS } from '../queues';
import { lockMatch } from './lock';

/**
 * Twenty ordinary matches. Rolls wait for a transaction, so more take several. The key is spent with
 * the last, so a request that is sent again after a crash finishes the job.
 */
const PLACES_IN_A_STEP = 480;

export interface Refigured extends Result {
  /** The ids of the later matches that are left for another step. */
  readonly rest?: readonly string[];
}

/**
 * After a change to a match: works later matches that have no ball out again, or asks whether to. Those
 * that have only been started follow without being asked, as they would if they had not been.
 */
export async function refigureLater(
  work: UnitOfWork,
  plan: LockPlan,
  { season: before, match }: LockedMatch,
  { fixture }: MatchRecord,
  isWanted: boolean | null | undefined,
): Promise<Refigured> {
  const isNewlyComplete = fixture.status === 'COMPLETE' && !match.wasComplete;
  if (!isWanted && !isNewlyComplete) return { id: match.id };
  const season = seasonAround(before, fixture);
  const later = begunAfter(season, fixture);
  for (const { matchId, week } of isWanted == null ? later.filter(({ outcome }) => outcome) : []) {
    if ((await changedAmong(work, plan, season, fixture, [matchId])).length === 0) continue;
    throw needsArgument(
      'refigureLater',
      `These scores change the averages of matches that were entered before them, such as in week ${week}. Give refigureLater: true if this match was bowled on time, or false if it was made up after those.`,
    );
  }
  const ids = later.filter(({ outcome }) => isWanted || !outcome).map(({ matchId }) => matchId);
  return refigureSome(work, plan, season, fixture, ids);
}

export function refigureStep(
  request: Request & { readonly matchId: string },
  rest: readonly string[] = [],
): UseCase<LockedMatch | undefined, Refigured> {
  const id = request.matchId;
  const plan = new LockPlan();
  return {
    request,
    target: COMPETITIONS,
    lock: (work) => lockMatch(work, plan, id),
    async apply(work, locked) {
      const fixture = locked?.season.fixtures.find(({ matchId }) => matchId === id);
      return locked && fixture
        ? refigureSome(work, plan, seasonAround(locked.season, fixture), fixture, rest)
        : { id };
    },
  };
}

async function refigureSome(
  work: UnitOfWork,
  plan: LockPlan,
  season: Season,
  entered: Fixture,
  ids: readonly string[],
): Promise<Refigured> {
  const { teamSize, games } = season.league.rules;
  const count = Math.ceil(PLACES_IN_A_STEP / (2 * teamSize * games));
  for (const { match, ...locked } of await changedAmong(
    work,
    plan,
    season,
    entered,
    ids.slice(0, count),
  ))
    await saveMatch(work, locked, match);
  return { id: entered.matchId, isPartial: ids.length > count, rest: ids.slice(count) };
}

async function changedAmong(
  work: UnitOfWork,
  plan: LockPlan,
  season: Season,
  entered: Fixture,
  ids: readonly string[],
): Promise<LockedMatch[]> {
  const changed: LockedMatch[] = [];
  for (const { match: stored } of await work.transaction.matches(ids)) {
    const match = refigured(season, stored, entered.playerIds ?? []);
    const games = match && (await gamesWithNoBall(work, plan, stored));
    if (games) changed.push({ match, stored, games, season });
  }
  return changed;
}
