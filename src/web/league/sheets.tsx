import { unparse } from 'papaparse';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GetStandingsDocument, type SeasonFragment } from '../../../schema/documents';
import { useRead } from '../shared/connection/hooks';
import { NumberField } from '../shared/ui/fields';
import { Card, To } from '../shared/ui/page';
import { type Column, Table } from '../shared/ui/table';

/** A column that can also go into a spreadsheet. */
interface Figure<Row> extends Partial<Column<Row>> {
  readonly title: string;
  readonly value: (row: Row) => string | number | null | undefined;
}

export function Standings({ league }: { league: SeasonFragment }): JSX.Element {
  const [span, setSpan] = useState<{ fromWeek?: number; toWeek?: number }>({});
  const isWhole = !span.fromWeek && !span.toWeek;
  const part = useRead(
    async (ask) => (isWhole ? undefined : ask(GetStandingsDocument, { id: league.id, ...span })),
    [span, league.version],
  );
  const rows = isWhole ? league.standings : (part?.league?.standings ?? []);
  const lastBowled = Math.max(
    0,
    ...league.schedule.filter(({ points }) => points).map(({ week }) => week),
  );

  const weekField = (label: string, name: keyof typeof span): JSX.Element => (
    <NumberField
      label={label}
      min={1}
      max={league.weeks}
      onInput={(event) =>
        setSpan({ ...span, [name]: Math.floor(event.currentTarget.valueAsNumber) || undefined })
      }
    />
  );
  return (
    <Sheet
      title={
        isWhole
          ? `Standings${lastBowled ? ` to week ${lastBowled}` : ''}`
          : `Standings, weeks ${span.fromWeek ?? 1} to ${span.toWeek ?? league.weeks}`
      }
      file={`${league.name} standings`}
      rows={rows}
      tools={
        <>
          {weekField('From week', 'fromWeek')}
          {weekField('To week', 'toWeek')}
        </>
      }
      columns={[
        { title: 'Rank', value: ({ rank }) => rank },
        { title: 'Team', isText: true, value: ({ team }) => team.name },
        { title: 'Won', value: ({ won }) => won },
        { title: 'Lost', value: ({ lost }) => lost },
        ...(rows.some(({ unearned }) => unearned > 0)
          ? [{ title: 'Unearned', value: ({ unearned }: (typeof rows)[number]) => unearned }]
          : []),
        { title: 'Pins with hcp', value: ({ pinsWithHandicap }) => pinsWithHandicap },
        { title: 'Pins', value: ({ pins }) => pins },
      ]}
    />
  );
}

export function Averages({ league }: { league: SeasonFragment }): JSX.Element {
  return (
    <Sheet
      title="Averages"
      file={`${league.name} averages`}
      rows={league.members}
      columns={[
        {
          title: 'Bowler',
          isText: true,
          value: ({ player }) => player.name,
          cell: ({ player }) => <To path={`players/${player.id}`}>{player.name}</To>,
        },
        { title: 'Average', value: ({ average }) => average },
        { title: 'Hcp', value: ({ handicap }) => handicap },
        {
          title: 'Team',
          isText: true,
          value: ({ teamId }) => league.teams.find(({ id }) => id === teamId)?.name ?? 'Substitute',
        },
        { title: 'Games', value: ({ games }) => games },
        { title: 'Pins', value: ({ pins }) => pins },
        { title: 'High game', value: ({ highGame }) => highGame },
        { title: 'High series', value: ({ highSeries }) => highSeries },
      ]}
    />
  );
}

interface SheetProps<Row> {
  title: string;
  file: string;
  rows: readonly Row[];
  columns: readonly Figure<Row>[];
  tools?: JSX.Element;
}

function Sheet<Row extends { readonly id: string }>({
  title,
  file,
  rows,
  columns,
  tools,
}: SheetProps<Row>): JSX.Element {
  const download = (): void => {
    const cells = [
      columns.map((column) => column.title),
      ...rows.map((row) => columns.map(({ value }) => value(row))),
    ];
    // Without the byte-order mark, Excel misreads every accent.
    const csv = new Blob(['\ufeff', unparse(cells, { escapeFormulae: true })], {
      type: 'text/csv',
    });
    Object.assign(document.createElement('a'), {
      href: URL.createObjectURL(csv),
      download: `${file}.csv`,
    }).click();
  };
  return (
    <Card
      title={title}
      tools={
        <>
          {tools}
          <button type="button" aria-label={`Download ${file} as CSV`} onClick={download}>
            CSV
          </button>
        </>
      }
    >
      <Table
        name={file}
        rows={rows}
        empty="Nothing to show."
        columns={columns.map((column) => ({ cell: column.value, ...column }))}
      />
    </Card>
  );
}
