import type { JSX } from 'preact';
import { PinDiagram } from '../bowling/pin-diagram';
import { Table } from '../ui/table';
import type { GetPlayerStatsQuery } from './operations.generated';

type Stats = GetPlayerStatsQuery['playerStats'];

export function Headlines({ stats }: { stats: Stats }): JSX.Element {
  if (stats.average == null) return <p class="quiet">No finished standard game yet.</p>;
  const figures = {
    Average: stats.average.toFixed(1),
    Games: stats.games,
    'High game': stats.highGame,
    Strikes: percent(stats.strikes, stats.strikeChances),
    Spares: percent(stats.spares, stats.spareChances),
  };
  return (
    <dl>
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt class="quiet">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Leaves({ leaves }: Pick<Stats, 'leaves'>): JSX.Element {
  if (leaves.length === 0)
    return <p class="quiet">None yet. Leaves come from games scored pin by pin.</p>;
  return (
    <ul class="leaves">
      {leaves.map(({ id, standing, isSplit, attempts, conversions }) => (
        <li key={id}>
          <PinDiagram standing={standing} />
          <b>
            {standing.join('-')}
            {isSplit && ' split'}
          </b>
          <small class="quiet">
            {conversions} of {attempts} · {percent(conversions, attempts)}
          </small>
        </li>
      ))}
    </ul>
  );
}

function percent(part: number, whole: number): string {
  return whole > 0 ? `${Math.round((100 * part) / whole)}%` : '–';
}

/** This month's, and last month's. */
export function Months({ months }: { months: readonly Stats[] }): JSX.Element | null {
  if (months.every(({ games }) => games === 0)) return null;
  return (
    <Table
      name="This month and last"
      rows={months.map((stats, index) => ({ ...stats, id: index }))}
      columns={[
        { title: 'Month', cell: ({ id }) => (id === 0 ? 'This' : 'Last') },
        { title: 'Games', cell: ({ games }) => games },
        { title: 'Average', cell: ({ average }) => average?.toFixed(1) ?? '–' },
        { title: 'Strikes', cell: (stats) => percent(stats.strikes, stats.strikeChances) },
        { title: 'Spares', cell: (stats) => percent(stats.spares, stats.spareChances) },
      ]}
    />
  );
}
