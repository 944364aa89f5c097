import { unparse } from 'papaparse';
import type { ComponentChildren, JSX } from 'preact';
import type { Column } from './table';

/** A column that can also go into a spreadsheet. */
export interface Figure<Row> extends Omit<Column<Row>, 'cell'> {
  readonly value: (row: Row) => string | number | null | undefined;
  readonly cell?: (row: Row) => ComponentChildren;
}

export function columnsOf<Row>(figures: readonly Figure<Row>[]): Column<Row>[] {
  return figures.map((figure) => ({ cell: figure.value, ...figure }));
}

interface CsvProps<Row> {
  file: string;
  rows: readonly Row[];
  figures: readonly Figure<Row>[];
}

export function downloadCsv<Row>({ file, rows, figures }: CsvProps<Row>): void {
  const cells = [
    figures.map(({ title }) => title),
    ...rows.map((row) => figures.map(({ value }) => value(row))),
  ];
  // Without the byte-order mark, Excel misreads every accent.
  const csv = new Blob(['\ufeff', unparse(cells, { escapeFormulae: true })], {
    type: 'text/csv',
  });
  Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(csv),
    download: `${file}.csv`,
  }).click();
}

export function CsvButton<Row>(props: CsvProps<Row>): JSX.Element {
  return (
    <button
      type="button"
      aria-label={`Download ${props.file} as CSV`}
      onClick={() => downloadCsv(props)}
    >
      CSV
    </button>
  );
}
