import {
  addDays,
  addMonths,
  addWeeks,
  format,
  parseISO,
  startOfDay,
  startOfISOWeek,
  startOfMonth,
} from 'date-fns';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useRead } from '../../connection/hooks';
import { Card } from '../../shell/page';
import { columnsOf, CsvButton, type Figure } from '../../ui/csv';
import { SelectField, TextField } from '../../ui/fields';
import { Table } from '../../ui/table';
import { GetLaneUseDocument, type GetLaneUseQuery } from './operations.generated';

type Row = Omit<GetLaneUseQuery['laneUse'][number], 'laneNumber'> & { laneNumber: number | string };

const SPANS = {
  Day: [startOfDay, addDays],
  'Week, from Monday': [startOfISOWeek, addWeeks],
  Month: [startOfMonth, addMonths],
} as const;

const COUNTS = {
  visits: 'Visits',
  minutes: 'Minutes',
  openPlayGames: 'Open',
  leagueGames: 'League',
  tournamentGames: 'Tournament',
};
const NAMES = Object.keys(COUNTS) as (keyof typeof COUNTS)[];

const FIGURES: Figure<Row>[] = [
  { title: 'Lane', value: ({ laneNumber }) => laneNumber },
  ...NAMES.map((name) => ({ title: COUNTS[name], value: (row: Row) => row[name] })),
];

export function LaneUse({ revision }: { revision: number }): JSX.Element {
  const [span, setSpan] = useState<keyof typeof SPANS>('Day');
  const [day, setDay] = useState('');
  const [startOf, add] = SPANS[span];
  const since = startOf(day ? parseISO(day) : new Date());
  const period = { since: since.toISOString(), until: add(since, 1).toISOString() };
  const lanes = useRead(
    (ask) => ask(GetLaneUseDocument, period),
    [revision, period.since, period.until],
  )?.laneUse;
  const totals = Object.fromEntries(
    NAMES.map((name) => [name, lanes?.reduce((sum, row) => sum + row[name], 0)]),
  );
  const rows = lanes?.length ? [...lanes, { ...totals, id: 'all', laneNumber: 'All' } as Row] : [];
  const file = `Lane use ${format(since, 'yyyy-MM-dd')} to ${format(addDays(add(since, 1), -1), 'yyyy-MM-dd')}`;
  return (
    <Card title="Lanes' use" tools={<CsvButton file={file} rows={rows} figures={FIGURES} />}>
      <div class="fields">
        <SelectField
          label="Over a"
          value={span}
          onChoose={setSpan}
          choices={(Object.keys(SPANS) as (typeof span)[]).map((each) => [each, each] as const)}
        />
        <TextField
          label="Which has the day"
          type="date"
          max="9999-12-31"
          value={day || format(new Date(), 'yyyy-MM-dd')}
          onText={setDay}
        />
      </div>
      <Table
        name="Use of each lane"
        rows={rows}
        columns={columnsOf(FIGURES)}
        empty={lanes ? 'No lane was used.' : 'Waiting for the server…'}
      />
      <p class="quiet">The last three are games: one for each bowler who threw a ball.</p>
    </Card>
  );
}
