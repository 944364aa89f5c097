import type { JSX } from 'preact';
import { Card } from '../../../shell/page';
import { type Column, Table } from '../../../ui/table';
import { dayOf } from '../../../ui/words';
import { LANES_COLUMN, matchColumn } from '../fixture-columns';
import { dateOfWeek, type Fixture, fixturesOf, type League } from '../season';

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
        columns={[matchColumn(league, week), ...columns]}
      />
    </Card>
  );
}

export function NextLanes({ league, week }: WeekProps): JSX.Element {
  const night = dateOfWeek(league, week);

  return (
    <Card title={`Lanes for week ${week}${night ? ` · ${dayOf(night)}` : ''}`}>
      <Table
        name={`Lanes for week ${week}`}
        rows={fixturesOf(league, week)}
        columns={[matchColumn(league, week), LANES_COLUMN]}
      />
    </Card>
  );
}
