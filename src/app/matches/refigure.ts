import type { Fixture, MatchRecord } from '../../league/fixture';
import { begunAfter, refigured, seasonAround } from '../../league/refigure';
import type { Season } from '../../league/season';
import { needsArgument } from '../../refusal/checks';
import type { Result, Step } from '../commit/commit';
import type { UnitOfWork } from '../commit/unit-of-work';
import { gamesWithNoBall, type LockedMatch, saveMatch } from '../leagues/save-match';
import { COMPETITIONS } from '../queues';
import { lockMatch } from './lock';

/** Twenty ordinary matches. Rolls wait for a transaction, so more take several. */
const PLACES_IN_A_STEP = 480;

/**
 * After a change to a match: works later matches that have no ball out again, or asks whether to. Those
 * that have only been started follow without being asked, as they would if they had not been.
 */
export async function refigureLater(
  work: UnitOfWork,
  { season: before, match }: LockedMatch,
  { fixture }: MatchRecord,
  isWanted: boolean | null | undefined,
): Promise<Result> {
  const isNewlyComplete = fixture.status === 'COMPLETE' && !match.wasComplete;
  if (!isWanted && !isNewlyComplete) return { id: match.id };
  const season = seasonAround(before, fixture);
  const later = begunAfter(season, fixture);
  for (const { matchId, week } of isWanted == null ? later.filter(({ outcome }) => outcome) : []) {
    if ((await changedAmong(work, season, fixture, [matchId])).length === 0) continue;
    throw needsArgument(
      'refigureLater',
      `These scores change the averages of matches that were entered before them, such as in week ${week}. Give refigureLater: true if this match was bowled on time, or false if it was made up after those.`,
    );
  }
  const ids = later.filter(({ outcome }) => isWanted || !outcome).map(({ matchId }) => matchId);
  return refigureSome(work, season, fixture, ids);
}

export function refigureStep({
  id,
  rest,
}: {
  id: string;
  rest: readonly string[];
}): Step<LockedMatch | undefined> {
  return {
    target: COMPETITIONS,
    lock: (work) => lockMatch(work, id),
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
): Promise<Result> {
  const { teamSize, games } = season.league.rules;
  const count = Math.ceil(PLACES_IN_A_STEP / (2 * teamSize * games));
  for (const { match, ...locked } of await changedAmong(work, season, entered, ids.slice(0, count)))
    await saveMatch(work, locked, match);
  const [id, rest] = [entered.matchId, ids.slice(count)];
  return { id, rest: rest.length > 0 ? { step: 'refigure', from: { id, rest } } : undefined };
}

async function changedAmong(
  work: UnitOfWork,
  season: Season,
  entered: Fixture,
  ids: readonly string[],
): Promise<LockedMatch[]> {
  const changed: LockedMatch[] = [];
  for (const stored of await work.transaction.matches(ids)) {
    const match = refigured(season, stored.match, entered.playerIds ?? []);
    const games = match && (await gamesWithNoBall(work, stored.match));
    if (games) changed.push({ match, stored, games, season });
  }
  return changed;
}
