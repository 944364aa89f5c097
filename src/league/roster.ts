import { badInput } from '../refusal/checks';
import { checkName } from '../game/checks';
import { quote } from '../refusal/quote';
import { Refusal } from '../refusal/refusal';
import { MAX_MEMBERS } from './league';
import { checkPins } from '../match/rules';

/** A spreadsheet's row, and the line of the text on which it begins. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface RosterRow {
  readonly line: number;
  /** Null for a substitute. */
  readonly team: string | null;
  readonly name: string;
  readonly enteringAverage: number | null;
}

/** In lower case and without spaces. The first that a header has is used. */
const HEADINGS = {
  team: ['teamname', 'team', 'team#'],
  teamNumber: ['team#'],
  name: ['name', 'bowler', 'player', 'bowlername', 'playername'],
  first: ['first', 'firstname'],
  last: ['last', 'lastname'],
  average: ['enteringaverage', 'enteringavg', 'average', 'avg', 'book', 'bookaverage', 'bookavg'],
};

type Cells = Partial<Record<keyof typeof HEADINGS, string>>;

const NO_TEAM = /^(0+(\.0+)?|subs?|substitutes?)$/i;
const AVERAGE = /^(?:bk *)?(\d+)(?:[.,]\d*)?$/i;

export function isHeader(row: Row): boolean {
  return missingFrom(row).length === 0;
}

export function rosterOf(rows: readonly Row[]): RosterRow[] {
  const header = rows.find(isHeader);
  if (!header) throw noHeader(rows);
  const read = readerFor(header);
  const roster: RosterRow[] = [];
  let team: string | null | undefined;
  let teamNumber: string | undefined;
  for (const row of rows) {
    if (row.line <= header.line || isHeader(row)) continue;
    onLine(row.line, () => {
      const cells = read(row);
      if (Object.values(cells).join().includes('\ufffd'))
        throw badInput('A letter could not be read. Save the file as CSV UTF-8.');
      if (NO_TEAM.test(cells.team ?? '') || NO_TEAM.test(cells.teamNumber ?? '')) team = null;
      else if (cells.team) team = checkName(cells.team, "A team's name");
      else if (cells.teamNumber && cells.teamNumber !== teamNumber)
        team = checkName(cells.teamNumber, "A team's name");
      teamNumber = cells.teamNumber || teamNumber;
      const name = cells.name || [cells.first, cells.last].join(' ').trim();
      if (/^vacant$/i.test(name) || (!name && !cells.average)) return;
      if (roster.length === MAX_MEMBERS)
        throw new Refusal('LIMIT_EXCEEDED', `A roster can have at most ${MAX_MEMBERS} bowlers.`);
      if (team === undefined) throw badInput(`${quote(name)} has no team. Write one, or Sub.`);
      roster.push({
        line: row.line,
        team,
        name: checkName(name),
        enteringAverage: readAverage(cells.average ?? ''),
      });
    });
  }
  if (roster.length === 0)
    throw badInput(`Line ${header.line}: There are no bowlers below the headings.`);
  return roster;
}

/** Returns the function that picks a row's cells by this header's headings. */
function readerFor(header: Row): (row: Row) => Cells {
  const headings = headingsIn(header);
  const columns = Object.entries(HEADINGS).flatMap(([field, names]) => {
    const name = names.find((each) => headings.includes(each));
    return name === undefined ? [] : [[field, headings.indexOf(name)] as const];
  });
  return ({ cells }) =>
    Object.fromEntries(
      columns.map(([field, column]) => [field, (cells[column] ?? '').replace(/\s+/g, ' ').trim()]),
    );
}

function headingsIn({ cells }: Row): string[] {
  return cells.map(
    (cell) =>
      cell &&
      cell
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[\s._:-]/g, ''),
  );
}

function missingFrom(row: Row): string[] {
  const headings = headingsIn(row);
  const has = (names: readonly string[]): boolean => names.some((name) => headings.includes(name));
  const { team, name, first, last } = HEADINGS;
  return [
    ...(has(team) ? [] : ['the team (Team)']),
    ...(has(name) || (has(first) && has(last)) ? [] : ['the name (Name, or First and Last)']),
  ];
}

function noHeader(rows: readonly Row[]): Refusal {
  const nearest = rows.find((row) => missingFrom(row).length === 1) ?? { line: 1, cells: [] };
  return badInput(
    `Line ${nearest.line}: There is no heading for ${missingFrom(nearest).join(' or ')}.`,
  );
}

function readAverage(cell: string): number | null {
  const digits = cell ? AVERAGE.exec(cell.normalize('NFKC'))?.[1] : '0';
  if (digits === undefined)
    throw badInput(`${quote(cell)} is not an average. Write a number, or leave it empty.`);
  return checkPins('An average', Number(digits)) || null;
}

function onLine(line: number, read: () => void): void {
  try {
    read();
  } catch (error) {
    throw error instanceof Refusal && error.code !== 'LIMIT_EXCEEDED'
      ? badInput(`Line ${line}: ${error.message}`)
      : error;
  }
}
