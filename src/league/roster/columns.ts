import { badInput } from '../../refusal/checks';
import { quote } from '../../refusal/quote';
import { Refusal } from '../../refusal/refusal';
import { type Heading, headingsIn, type Use } from './headings';

export const MAX_COLUMNS = 500;

/** A spreadsheet's row, and the line of the text on which it begins. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** For one of the bowlers of a row: each use's column, from 0. */
export type Columns = Partial<Record<Use, number>>;

const NAME_USES: readonly (Use | undefined)[] = ['NAME', 'FIRST_NAME', 'LAST_NAME'];

/** A list of singles has no teams, and leaves out any column of them. */
export function isHeader(row: Row, hasTeams: boolean): boolean {
  return missingFrom(row, hasTeams).length === 0;
}

export function headerOf(rows: readonly Row[], hasTeams: boolean): Row {
  const header = rows.find((row) => isHeader(row, hasTeams));
  if (header) return header;
  const nearest = rows.find((row) => missingFrom(row, hasTeams).length === 1) ?? {
    line: 1,
    cells: [],
  };
  throw badInput(
    `Line ${nearest.line}: There is no heading for ${missingFrom(nearest, hasTeams).join(' or ')}.`,
  );
}

/** One for each bowler on a row. `next` is the row below the header. */
export function columnsOf(header: Row, next: Row | undefined, hasTeams: boolean): Columns[] {
  const all = headingsIn(header.cells);
  if (all.length > MAX_COLUMNS)
    throw new Refusal('LIMIT_EXCEEDED', `A roster can have at most ${MAX_COLUMNS} columns.`);
  const headings = all.filter((each) => !isSomethingElse(each, all, next));

  let team: Columns = {};
  const bowlers = (byNumber(headings) ?? byPlace(headings, header.line)).map((own) => {
    const { TEAM, TEAM_NUMBER, ...rest } = bestOf(own);
    // Side by side, a list without a column for the team shares that of the list before.
    if (hasTeams && (TEAM ?? TEAM_NUMBER) !== undefined) team = { TEAM, TEAM_NUMBER };
    return { ...team, ...rest };
  });
  if (new Set(bowlers.map(({ AVERAGE }) => AVERAGE === undefined)).size > 1)
    throw badInput(
      `Line ${header.line}: It is not clear whose each average is. Put one after each column of names.`,
    );
  return bowlers.map((own) => ({ ...team, ...own }));
}

/** Some headings have two meanings, which the other headings or the row below tell apart. */
function isSomethingElse(
  heading: Heading,
  all: readonly Heading[],
  next: Row | undefined,
): boolean {
  const { use, key, column, person } = heading;
  const cell = next?.cells[column] ?? '';
  const names = all.filter((each) => each !== heading && NAME_USES.includes(each.use));
  // HS is also a high school.
  if (use === 'HIGH_GAME' || use === 'HIGH_SERIES')
    return /\p{L}{2}/u.test(cell) && !/\d/.test(cell);
  if (use === 'TEAM')
    return !key.startsWith('team') && all.some((each) => each.use === 'TEAM_NUMBER');
  if (use !== 'NAME' || names.length === 0) return false;
  // Beside the first bowler's name, these two are a flag or a number.
  if (
    !person &&
    ['member', 'captain'].includes(key) &&
    names.some((each) => (each.person ?? '1') === '1' && each.key !== key)
  )
    return true;
  const isNumber = (each: Heading): boolean => /^\W*\d+\W*$/.test(next?.cells[each.column] ?? '');
  return isNumber(heading) && !names.every(isNumber);
}

/** For `Bowler 1, Bowler 2, Avg 1, Avg 2`. What has no number goes with the first. */
function byNumber(headings: readonly Heading[]): Heading[][] | undefined {
  const people = [
    ...new Set(headings.filter(({ use }) => NAME_USES.includes(use)).map(({ person }) => person)),
  ];
  const hasNumberedFigures = headings.some(({ use, person }) => use === 'AVERAGE' && person);
  if (people.length < 2 || people.includes(undefined) || !hasNumberedFigures) return undefined;
  return people.map((number) => headings.filter(({ person = people[0] }) => person === number));
}

/** A bowler's columns begin where a kind of name comes again, with whatever repeats ahead of it. */
function byPlace(headings: readonly Heading[], line: number): Heading[][] {
  const first = headings.findIndex(({ use }) => NAME_USES.includes(use));
  const starts = [0];
  let names: Heading[] = [];
  for (const [index, heading] of headings.entries()) {
    if (!NAME_USES.includes(heading.use)) continue;
    const same = names.find(({ use }) => use === heading.use);
    if (same && same.key !== heading.key && !heading.person)
      throw badInput(
        `Line ${line}: Both ${quote(same.text)} and ${quote(heading.text)} could be the bowler's name. Give both one heading to take both, or rename one.`,
      );
    let lead = 0;
    while (
      same &&
      lead < first &&
      headings[index - lead - 1]?.key === headings[first - lead - 1]?.key
    )
      lead++;
    if (same) starts.push(index - lead);
    names = same ? [heading] : [...names, heading];
  }
  return starts.map((start, index) => headings.slice(start, starts[index + 1]));
}

function bestOf(headings: readonly Heading[]): Columns {
  const columns: Columns = {};
  for (const { use, column } of headings.toSorted((a, b) => b.merit - a.merit))
    if (use) columns[use] ??= column;
  const { NAME, GAMES, PINS, ...found } = columns;
  // Beside only one part of a name, Name is the other.
  const hasFirst = found.FIRST_NAME !== undefined;
  const nameUse =
    hasFirst === (found.LAST_NAME !== undefined) ? 'NAME' : hasFirst ? 'LAST_NAME' : 'FIRST_NAME';
  return {
    ...found,
    [nameUse]: NAME,
    ...(GAMES !== undefined && PINS !== undefined && { GAMES, PINS }),
  };
}

function missingFrom({ cells }: Row, hasTeams: boolean): string[] {
  const uses = headingsIn(cells).map(({ use }) => use);
  const has = (use: Use): boolean => uses.includes(use);
  return [
    ...(!hasTeams || has('TEAM') || has('TEAM_NUMBER') ? [] : ['the team (Team)']),
    ...(has('NAME') || (has('FIRST_NAME') && has('LAST_NAME'))
      ? []
      : ['the name (Name, or First and Last)']),
  ];
}
