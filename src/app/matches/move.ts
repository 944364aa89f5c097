import { currentWeekOf, dateOf, isIdleBye } from '../../league/calendar';
import type { Fixture } from '../../league/fixture';
import { teamOf } from '../../league/league';
import { gameIdsOf, type Match } from '../../match/match';
import { moveOffPair, pairIsNeeded } from '../commit/pair';
import type { UnitOfWork } from '../commit/unit-of-work';
import { dayOf } from '../days';
import type { LockedMatch } from '../leagues/save-match';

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
    (own?.status === 'SCHEDULED' &&
      own.week ===
        currentWeekOf(
          league,
          fixtures.filter((each) => each === own || !isIdleBye(each)),
        ));
  if (own && lane !== match.laneNumber) {
    const dateOrWeekOf = (fixture: Fixture): string | number =>
      dateOf(league, fixture) ?? fixture.week;
    const other = fixtures.find(
      (each) =>
        each.laneNumber === lane &&
        each.status !== 'COMPLETE' &&
        dateOrWeekOf(each) === dateOrWeekOf(own),
    );
    if (other)
      throw pairIsNeeded(
        lane,
        `the match of ${other.teamIds.map((id) => teamOf(league, id).name).join(' and ')} that night`,
      );
    const date = dateOf(league, own) ?? (own.status === 'IN_PROGRESS' ? dayOf(Date.now()) : null);
    if (date && !own.outcome) await checkNoOtherLeague(work, league.id, date, lane);
  }
  const moves = match.sides.map((side) => ({
    from: match.laneNumber + side.lane,
    to: lane + side.lane,
    game: games.find(({ id }) => id === side.lastGameId),
  }));
  await moveOffPair(work, { ownerId: match.id, gameIds: gameIdsOf(match) }, moves, isDue);
  return { ...match, laneNumber: lane };
}

async function checkNoOtherLeague(
  work: UnitOfWork,
  ownId: string,
  date: string,
  pair: number,
): Promise<void> {
  for (const id of await work.transaction.leaguesOn(date)) {
    const season = id === ownId ? undefined : await work.readSeason(id);
    const needsPair = season?.fixtures.some(
      (each) => each.laneNumber === pair && !each.outcome && dateOf(season.league, each) === date,
    );
    if (season && needsPair) throw pairIsNeeded(pair, `a match of ${season.league.name} that day`);
  }
}
