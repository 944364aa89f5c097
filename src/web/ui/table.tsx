import type { ComponentChildren, JSX } from 'preact';

/** The title of a column of buttons, which on a phone go below the rest of their row. */
const TOOLS = 'Change';

export interface Column<Row> {
  readonly title: string;
  readonly cell: (row: Row) => ComponentChildren;
  /** Figures go to the right, and text to the left. */
  readonly isText?: boolean;
}

interface TableProps<Row> {
  name: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  /** What to say instead, if there are none. */
  empty?: string;
  /** Adds rows; undefined if there are no more. */
  more?: () => void;
}

/** On a narrow screen it scrolls sideways by itself, and leaves the page whole. */
export function Table<Row extends { readonly id: string | number }>({
  name,
  columns,
  rows,
  empty,
  more,
}: TableProps<Row>): JSX.Element {
  if (rows.length === 0) return <p class="quiet">{empty}</p>;
  const kindOf = ({ isText, title }: Column<Row>): string | undefined =>
    title === TOOLS ? 'change' : isText ? 'text' : undefined;
  return (
    <div class="scrolls" role="group" aria-label={name} tabIndex={0}>
      <table class={columns.some(({ title }) => title === TOOLS) ? 'has-tools' : undefined}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.title} scope="col" class={kindOf(column)}>
                {column.title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              {columns.map((column) => (
                <td key={column.title} class={kindOf(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more && (
        <button type="button" onClick={more}>
          Show more
        </button>
      )}
    </div>
  );
}
