import { CsvError, parse } from 'csv-parse/sync';
import { columnsOf, headerOf, isHeader, MAX_COLUMNS, type Row } from '../../league/roster/columns';
import type { Use } from '../../league/roster/headings';
import { rosterOf, type RosterRow } from '../../league/roster/rows';
import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';

const SEPARATORS = [',', ';', '\t'];
/** Room for the most members with their teams' headings, and a spreadsheet's empty rows. */
const MAX_LINES = 5000;
const HEADER_WITHIN_LINES = 100;

interface Table {
  readonly rows: Row[];
  /** The line of a quote that never ends. */
  brokenLine?: number;
}

export function readRoster(text: string, hasTeams = true): RosterRow[] {
  return rosterOf(rowsOf(text, hasTeams), hasTeams);
}

export function rosterColumns(text: string, hasTeams = true): { heading: string; use?: Use }[] {
  const rows = rowsOf(text, hasTeams);
  const header = headerOf(rows, hasTeams);
  const bowlers = columnsOf(header, rows[rows.indexOf(header) + 1], hasTeams);
  const uses = bowlers.flatMap((columns) => Object.entries(columns)) as [Use, number][];
  // A column with no heading may hold names, so it is listed by what it has.
  const unheaded: string[] = [];
  let headings = header.cells;
  for (const row of rows.slice(rows.indexOf(header) + 1)) {
    if (isHeader(row, hasTeams)) headings = row.cells;
    for (const [index, cell] of row.cells.slice(0, MAX_COLUMNS).entries())
      if (!headings[index]?.trim() && /\p{L}/u.test(cell))
        unheaded[index] ??= `${cell.trim()}, in column ${index + 1}, which has no heading`;
  }
  return Array.from({ length: Math.max(header.cells.length, unheaded.length) }, (_, index) => ({
    heading: header.cells[index]?.trim() || (unheaded[index] ?? ''),
    use: uses.find(([, column]) => column === index)?.[0],
  })).filter(({ heading }) => heading);
}

/** Title rows mislead a guess at the separator, so the one that shows a header is taken. */
function rowsOf(text: string, hasTeams: boolean): Row[] {
  const lines = text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    // A list that is copied from a chat comes between fences.
    .replace(/^ *```\w* *$/gm, '')
    .trimEnd();
  if (lines.split('\n', MAX_LINES + 1).length > MAX_LINES)
    throw new Refusal('LIMIT_EXCEEDED', `A roster can have at most ${MAX_LINES} lines.`);
  const openings = SEPARATORS.map((separator) => tableOf(lines, separator, HEADER_WITHIN_LINES));
  const showsHeader = ({ rows }: Table): boolean => rows.some((row) => isHeader(row, hasTeams));
  // A lone column of names shows one with any separator, and only a tab leaves "Smith, Jo" whole.
  const separator = SEPARATORS[openings.findLastIndex(showsHeader)];
  const table = separator ? tableOf(lines, separator, MAX_LINES) : undefined;
  const { brokenLine } = table ?? openings[0] ?? {};
  if (brokenLine) throw badInput(`Line ${brokenLine}: A quoted cell does not end with a quote.`);
  return table?.rows ?? openings.flatMap(({ rows }) => rows);
}

function tableOf(text: string, delimiter: string, lastLine: number): Table {
  const rows: Row[] = [];
  let line = 1;
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      to_line: lastLine,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      on_record(cells: string[], { lines }) {
        // A space after the closing quote leaves the quotes on the cell.
        const unquoted = cells.map((cell) => cell.replace(/^"(.*)" +$/s, '$1'));
        if (cells.some((cell) => cell.trim())) rows.push({ line, cells: unquoted });
        line = lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (error instanceof CsvError) return { rows, brokenLine: line };
    throw error;
  }
  return { rows };
}
