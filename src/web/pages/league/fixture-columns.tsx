import { To } from '../../shell/page';
import type { Column } from '../../ui/table';
import { dayOf } from '../../ui/words';
import { dateOfWeek, type Fixture, type League, titleOf } from './season';

export const LANES_COLUMN: Column<Fixture> = {
  title: 'Lanes',
  cell: ({ laneNumber }) => `${laneNumber}–${laneNumber + 1}`,
};

export function matchColumn(league: League, week: number): Column<Fixture> {
  const night = dateOfWeek(league, week);
  return {
    title: 'Match',
    isText: true,
    cell: (fixture) => (
      <>
        <To path={`matches/${fixture.matchId}`}>{titleOf(league, fixture)}</To>
        {fixture.date && fixture.date !== night && (
          <small class="quiet">On {dayOf(fixture.date)}</small>
        )}
      </>
    ),
  };
}
