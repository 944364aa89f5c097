import { currentWeekOf, dateOf } from '../../league/calendar';
import type { Fixture } from '../../league/fixture';
import { teamOf } from '../../league/league';
import type { Match } from '../../match/match';
import { Refusal } from '../../refusal/refusal';
import type { UnitOfWork } from '../commit/unit-of-work';
import type { LockedMatch } from './lock';
import { moveToPair } from './pair';

export async function moveMatch(
  work: UnitOfWork,
  locked: LockedMatch,
  lane: number,
): Promise<Match> {
  const { match, games, season } = locked;
  const { league, fixtures } = season;
  const own = fixtures.find(({ matchId }) => matchId === match.id);
  const isDue =
    own?.status === 'IN_PROGRESS' ||
    (own?.status === 'SCHEDULED' && own.week === currentWeekOf(league, fixtures));
  if (own && lane !== match.laneNumber) {
    const nightOf = (fixture: Fixture): string | number => dateOf(league, fixture) ?? fixture.week;
    const other = fixtures.find(
      (each) =>
        each.laneNumber === lane && each.status !== 'COMPLETE' && nightOf(each) === nightOf(own),
    );
    if (other)
      throw pairIsNeeded(
        lane,
        `the match of ${other.teamIds.map((id) => teamOf(league, id).name).join(' and ')} that night`,
      );
    if (isDue) await checkNoMatchBetweenGames(work, match, lane);
  }
  return moveToPair(work, match, games, lane, isDue);
}

/** Of any league. Its lanes look free, as its last game is over. */
async function checkNoMatchBetweenGames(
  work: UnitOfWork,
  match: Match,
  lane: number,
): Promise<void> {
  for (const each of [lane, lane + 1].filter((number) => !work.locks.abandoned.has(number))) {
    const id = (await work.locks.gameOn(each))?.match?.id;
    const [other] = id && id !== match.id ? await work.transaction.matches([id]) : [];
    if (other?.fixture.status === 'IN_PROGRESS' && other.match.laneNumber === lane)
      throw pairIsNeeded(
        lane,
        'another match, which is not over. If it has gone home, clear its lanes',
      );
  }
}

function pairIsNeeded(lane: number, byWhat: string): Refusal {
  return new Refusal('LANE_BUSY', `Lanes ${lane} and ${lane + 1} are needed for ${byWhat}.`);
}
