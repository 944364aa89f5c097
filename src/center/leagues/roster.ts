import { parse } from 'papaparse';
import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import { isHeader, rosterOf, type RosterRow, type Row } from '../../league/roster';

const SEPARATORS = [',', ';', '\t'];
/** Room for the most members with their teams' headings, and a spreadsheet's empty rows. */
const MAX_LINES = 5000;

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
  const tables = SEPARATORS.map((separator) => tableOf(lines, separator));
  const table = tables.find(({ rows }) => rows.some(isHeader));
  const { brokenLine } = table ?? tables[0] ?? {};
  if (brokenLine) throw badInput(`Line ${brokenLine}: A quoted cell does not end with a quote.`);
  return rosterOf(table?.rows ?? tables.flatMap(({ rows }) => rows));
}

function tableOf(text: string, delimiter: string): Table {
  const table: Table = { rows: [] };
  let line = 1;
  parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data: cells, errors }) {
      if (errors.length > 0) table.brokenLine ??= line;
      if (cells.some((cell) => cell.trim())) table.rows.push({ line, cells });
      line += cells.join('').split('\n').length;
    },
  });
  return table;
}
