import { type MatchRecord, recordOf } from '../../league/fixture';
import { begunAfter, refigured, seasonAround } from '../../league/refigure';
import { figuredIn } from '../../league/season';
import { needsArgument } from '../../refusal/checks';
import type { UnitOfWork } from '../commit/unit-of-work';
import type { LockedMatch } from './lock';

/** After scores are entered: works later matches from paper out again, or asks whether to. */
export async function refigureLater(
  { transaction }: UnitOfWork,
  { season: before, match }: LockedMatch,
  { fixture }: MatchRecord,
  isWanted: boolean | null | undefined,
): Promise<void> {
  const isNewlyComplete = fixture.status === 'COMPLETE' && !match.wasComplete;
  if (!(isWanted ?? isNewlyComplete)) return;

  const season = seasonAround(before, fixture);
  const later = await transaction.matches(
    begunAfter(season, fixture).map(({ matchId }) => matchId),
  );
  const changed = later.flatMap(
    (each) => refigured(season, each.match, fixture.playerIds ?? []) ?? [],
  );
  if (changed.length > 0 && !isWanted) {
    const week = Math.min(...changed.map((each) => each.week));
    throw needsArgument(
      'refigureLater',
      `These scores change the averages of matches that were entered before them, from week ${week}. Give refigureLater: true if this match was bowled on time, or false if it was made up after those.`,
    );
  }
  await transaction.saveMatches(changed.map((each) => recordOf(each, figuredIn(season, each), [])));
}
