import { type Fixture, type LeagueMatch, type MatchRecord, recordOf } from '../../league/fixture';
import { begunAfter, refigured, seasonAround } from '../../league/refigure';
import { figuredIn, type Season } from '../../league/season';
import { needsArgument } from '../../refusal/checks';
import type { Result, UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import type { UnitOfWork } from '../commit/unit-of-work';
import { COMPETITIONS } from '../queues';
import { type LockedMatch, lockMatch } from './lock';

/**
 * Twenty ordinary matches. Rolls wait for a transaction, so more take several. The key is spent with
 * the last, so a request that is sent again after a crash finishes the job.
 */
const PLACES_IN_A_STEP = 480;

export interface Refigured extends Result {
  /** The ids of the later matches that are left for another step. */
  readonly rest?: readonly string[];
}

/** After scores are entered: works later matches from paper out again, or asks whether to. */
export async function refigureLater(
  work: UnitOfWork,
  { season: before, match }: LockedMatch,
  { fixture }: MatchRecord,
  isWanted: boolean | null | undefined,
): Promise<Refigured> {
  const isNewlyComplete = fixture.status === 'COMPLETE' && !match.wasComplete;
  if (!(isWanted ?? isNewlyComplete)) return { id: match.id };
  const season = seasonAround(before, fixture);
  const later = begunAfter(season, fixture).map(({ matchId }) => matchId);
  if (isWanted) return refigureSome(work, season, fixture, later);

  for (const id of later) {
    const [changed] = await changedAmong(work, season, fixture, [id]);
    if (!changed) continue;
    throw needsArgument(
      'refigureLater',
      `These scores change the averages of matches that were entered before them, such as in week ${changed.week}. Give refigureLater: true if this match was bowled on time, or false if it was made up after those.`,
    );
  }
  return { id: match.id };
}

export function refigureStep(
  request: Request & { readonly matchId: string },
  rest: readonly string[] = [],
): UseCase<LockedMatch | undefined, Refigured> {
  const id = request.matchId;
  return {
    request,
    target: COMPETITIONS,
    lock: (work) => lockMatch(work, id, null),
    async apply(work, locked) {
      const fixture = locked?.season.fixtures.find(({ matchId }) => matchId === id);
      return locked && fixture
        ? refigureSome(work, seasonAround(locked.season, fixture), fixture, rest)
        : { id };
    },
  };
}

async function refigureSome(
  work: UnitOfWork,
  season: Season,
  entered: Fixture,
  ids: readonly string[],
): Promise<Refigured> {
  const { teamSize, games } = season.league.rules;
  const count = Math.ceil(PLACES_IN_A_STEP / (2 * teamSize * games));
  const changed = await changedAmong(work, season, entered, ids.slice(0, count));
  await work.transaction.saveMatches(
    changed.map((each) => recordOf(each, figuredIn(season, each), [])),
  );
  work.wakeUps.push({ kind: 'league', id: season.league.id });
  return { id: entered.matchId, isPartial: ids.length > count, rest: ids.slice(count) };
}

async function changedAmong(
  { transaction }: UnitOfWork,
  season: Season,
  entered: Fixture,
  ids: readonly string[],
): Promise<LeagueMatch[]> {
  const records = await transaction.matches(ids);
  return records.flatMap(({ match }) => refigured(season, match, entered.playerIds ?? []) ?? []);
}
