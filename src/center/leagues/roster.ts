import { parse } from 'papaparse';
import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import { isHeader, rosterOf, type RosterRow, type Row } from '../../league/roster';

const SEPARATORS = [',', ';', '\t'];
/** Room for the most members with their teams' headings, and a spreadsheet's empty rows. */
const MAX_LINES = 5000;
const HEADER_WITHIN_LINES = 100;

interface Table {
  readonly rows: Row[];
  /** The first line on which a quote is out of place. */
  brokenLine?: number;
}

/** Title rows mislead a guess at the separator, so the one that shows a header is taken. */
export function readRoster(text: string): RosterRow[] {
  const lines = text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .trimEnd();
  if (lines.split('\n', MAX_LINES + 1).length > MAX_LINES)
    throw new Refusal('LIMIT_EXCEEDED', `A roster can have at most ${MAX_LINES} lines.`);
  const openings = SEPARATORS.map((separator) => tableOf(lines, separator, HEADER_WITHIN_LINES));
  const separator = SEPARATORS[openings.findIndex(({ rows }) => rows.some(isHeader))];
  const table = separator ? tableOf(lines, separator, MAX_LINES) : undefined;
  const { brokenLine } = table ?? openings[0] ?? {};
  if (brokenLine) throw badInput(`Line ${brokenLine}: A quoted cell does not end with a quote.`);
  return rosterOf(table?.rows ?? openings.flatMap(({ rows }) => rows));
}

function tableOf(text: string, delimiter: string, preview: number): Table {
  const table: Table = { rows: [] };
  let line = 1;
  parse<string[]>(text, {
    delimiter,
    newline: '\n',
    preview,
    step({ data: cells, errors }) {
      if (errors.length > 0) table.brokenLine ??= line;
      if (cells.some((cell) => cell.trim())) table.rows.push({ line, cells });
      line += cells.join('').split('\n').length;
    },
  });
  return table;
}
