import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';

export const MAX_COLUMNS = 500;

/** A spreadsheet's row, and the line of the text on which it begins. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export type Use =
  'TEAM' | 'TEAM_NUMBER' | 'NAME' | 'FIRST_NAME' | 'LAST_NAME' | 'AVERAGE' | 'GAMES' | 'PINS';

/** Each use's column, from 0. */
export type Columns = Partial<Record<Use, number>>;

/** In lower case and without spaces. The first that a header has is used. */
const HEADINGS = {
  TEAM: ['teamname', 'team'],
  TEAM_NUMBER: ['team#', 'teamno', 'teamnumber'],
  NAME: ['name', 'bowler', 'player', 'bowlername', 'playername', 'fullname'],
  FIRST_NAME: ['first', 'firstname', 'forename', 'givenname'],
  LAST_NAME: ['last', 'lastname', 'surname', 'familyname'],
  GAMES: ['games', 'gms', 'totalgames', 'gamesbowled'],
  PINS: ['pins', 'totalpins', 'pinfall', 'scratchpins'],
};

const AVERAGE = /\b(entering|book)?(avg|ave|average)\b|^book$/;

/** A list of singles has no teams, and leaves out any column of them. */
export function isHeader(row: Row, hasTeams: boolean): boolean {
  return missingFrom(row, hasTeams).length === 0;
}

export function headerOf(rows: readonly Row[], hasTeams: boolean): Row {
  const header = rows.find((row) => isHeader(row, hasTeams));
  if (header && header.cells.filter((cell) => cell.trim()).length > MAX_COLUMNS)
    throw new Refusal('LIMIT_EXCEEDED', `A roster can have at most ${MAX_COLUMNS} columns.`);
  if (header) return header;
  const nearest = rows.find((row) => missingFrom(row, hasTeams).length === 1) ?? {
    line: 1,
    cells: [],
  };
  throw badInput(
    `Line ${nearest.line}: There is no heading for ${missingFrom(nearest, hasTeams).join(' or ')}.`,
  );
}

export function columnsOf(header: Row, hasTeams: boolean): Columns {
  const { NAME, GAMES, PINS, TEAM, TEAM_NUMBER, ...found } = namedColumnsOf(header);
  const [average] = header.cells
    .map((cell, column) => ({ words: wordsIn(cell), column }))
    .filter(({ words }) => AVERAGE.test(words))
    .sort((a, b) => meritOf(b.words) - meritOf(a.words));
  // Beside only one part of a name, Name is the other.
  const hasFirst = found.FIRST_NAME !== undefined;
  const nameUse =
    hasFirst === (found.LAST_NAME !== undefined) ? 'NAME' : hasFirst ? 'LAST_NAME' : 'FIRST_NAME';
  return {
    ...(hasTeams && { TEAM, TEAM_NUMBER }),
    ...found,
    [nameUse]: NAME,
    AVERAGE: average?.column,
    ...(GAMES !== undefined && PINS !== undefined && { GAMES, PINS }),
  };
}

/** How likely a heading with the word "average" is to be the entering one. Of two seasons, the later is. */
function meritOf(words: string): number {
  if (/\b(team|high|week)/.test(words)) return -1;
  if (/\bentering/.test(words)) return 300;
  if (/\b(book|starting|last)/.test(words)) return 200;
  const year = /\b\d\d(\d\d)\b|\b(\d\d) \d\d\b/.exec(words);
  return year ? 1 + Number(year[1] ?? year[2]) : 0;
}

function namedColumnsOf({ cells }: Row): Columns {
  const headings = cells.map(
    (cell) =>
      cell &&
      cell
        .normalize('NFKC')
        .toLowerCase()
        .replace(/[\s._:\-\p{Cf}]/gu, ''),
  );
  const columns: Columns = {};
  for (const [use, names] of Object.entries(HEADINGS)) {
    const name = names.find((each) => headings.includes(each));
    if (name) columns[use as Use] = headings.indexOf(name);
  }
  return columns;
}

/** `2025-26 BookAvg.` is `2025 26 book avg`. */
function wordsIn(heading: string): string {
  const spaced = heading
    .normalize('NFKC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase();
  return (spaced.match(/\p{L}+|\d+/gu) ?? []).join(' ');
}

function missingFrom(row: Row, hasTeams: boolean): string[] {
  const columns = namedColumnsOf(row);
  const has = (use: Use): boolean => use in columns;
  return [
    ...(!hasTeams || has('TEAM') || has('TEAM_NUMBER') ? [] : ['the team (Team)']),
    ...(has('NAME') || (has('FIRST_NAME') && has('LAST_NAME'))
      ? []
      : ['the name (Name, or First and Last)']),
  ];
}
