import type { JSX } from 'preact';
import { Card, To } from '../../../shell/page';
import { type Column, Table } from '../../../ui/table';
import { dayOf } from '../../../ui/words';
import { dateOfWeek, type Fixture, fixturesOf, type League, titleOf } from '../season';

interface WeekProps {
  league: League;
  week: number;
}

export function Results({ league, week }: WeekProps): JSX.Element {
  const title = `Results of week ${week}`;
  const columns: Column<Fixture>[] = [
    {
      title: league.rules.handicapPercent > 0 ? 'Pins with hcp' : 'Pins',
      cell: ({ pinsWithHandicap }) => pinsWithHandicap?.join(' – '),
    },
    { title: 'Points', cell: ({ points }) => points?.join(' – ') ?? 'To come' },
  ];
  return (
    <Card title={title}>
      <Table
        name={title}
        rows={fixturesOf(league, week)}
        empty="No matches."
        columns={[matchColumn({ league, week }), ...columns]}
      />
    </Card>
  );
}

export function NextLanes({ league, week }: WeekProps): JSX.Element {
  const night = dateOfWeek(league, week);
  const lanes: Column<Fixture> = {
    title: 'Lanes',
    cell: ({ laneNumber }) => `${laneNumber}–${laneNumber + 1}`,
  };
  return (
    <Card title={`Lanes for week ${week}${night ? ` · ${dayOf(night)}` : ''}`}>
      <Table
        name={`Lanes for week ${week}`}
        rows={fixturesOf(league, week)}
        columns={[matchColumn({ league, week }), lanes]}
      />
    </Card>
  );
}

function matchColumn({ league, week }: WeekProps): Column<Fixture> {
  const night = dateOfWeek(league, week);
  return {
    title: 'Match',
    isText: true,
    cell: (fixture) => (
      <>
        <To path={`matches/${fixture.matchId}`}>{titleOf(league, fixture)}</To>
        {fixture.date && fixture.date !== night && <i class="quiet"> {dayOf(fixture.date)}</i>}
      </>
    ),
  };
}
