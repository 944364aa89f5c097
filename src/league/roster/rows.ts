import { checkName } from '../../game/checks';
import { checkPins } from '../../match/rules';
import { badInput } from '../../refusal/checks';
import { quote } from '../../refusal/quote';
import { Refusal } from '../../refusal/refusal';
import { MAX_MEMBERS } from '../league';
import { checkHighs, checkPrior } from '../teams';
import { type Columns, columnsOf, headerOf, isHeader, type Row } from './columns';
import { headingsIn, type Use } from './headings';

export interface RosterRow {
  readonly line: number;
  /** Null for a substitute, and in a list of singles. */
  readonly team: string | null;
  readonly teamNumber: number | null;
  readonly name: string;
  readonly enteringAverage: number | null;
  readonly priorGames: number | null;
  readonly priorPins: number | null;
  readonly priorHighGame: number | null;
  readonly priorHighSeries: number | null;
}

type Cells = Partial<Record<Use, string>>;

const NO_TEAM = /^(0+(\.0+)?|subs?|substitutes?|n\/a|none|no team)$/i;
const SUBSTITUTES = /^\W*(subs|substitutes|reserves|alternates)\W*$/i;
const WAITING = /^\W*(wait(ing)?[ -]?list|stand-?by)\W*$/i;
const SQUAD = /^\W*(squad|session|shift|flight|division)\b/i;
const SPREADSHEET_ERROR = /^#(N\/A|[A-Z/\d]+[!?])$/;
const TEAM_NUMBER = /^#?(\d{1,3})(?:[.,]0+)?$/;
const BYE = /^\W*bye( team)?\W*$/i;
const VACANCY = /^\W*vacan(t|cy)\W*\d*\W*$/i;
const TOTAL = /(^|\b|sub)totals?\W*$|^totals? (pins|games)|^(team )?(average|avg|ave)\W*$/i;
const AVERAGE = /^(?:bk *|e)?(\d+)(?:[.,]\d*)?$/i;
const NO_HIGH = /^(\p{Pd}+|n\/a)$/iu;
const EXPONENT = /^\d(\.\d+)?E\+\d+$/i;
/** With any separator of thousands, or as a spreadsheet's `42.0`. */
const COUNT = /^(\d{1,3}(?:[ ,.'’]\d{3})+|\d+)(?:[.,]00?)?$/;

export function rosterOf(rows: readonly Row[], hasTeams: boolean): RosterRow[] {
  const header = headerOf(rows, hasTeams);
  const roster: RosterRow[] = [];
  const lines = new Map<string, number>();
  const teamIn = teamReader();
  let bowlers: Columns[] = [];
  let doubt: string | undefined;

  const add = (line: number, cells: Cells, list: number): void => {
    const name = cells.NAME || [cells.FIRST_NAME, cells.LAST_NAME].join(' ').trim();
    const hasFigures = Boolean(cells.AVERAGE || cells.PINS);
    if (
      TOTAL.test(name || cells.TEAM || cells.TEAM_NUMBER || '') ||
      (SQUAD.test(name) && !hasFigures)
    )
      return;
    const isDivider = !hasFigures && !cells.TEAM && SUBSTITUTES.test(name);
    const team = hasTeams ? teamIn(isDivider ? { TEAM: 'subs' } : cells, list) : null;
    if (
      isDivider ||
      BYE.test(team?.name ?? '') ||
      BYE.test(name) ||
      VACANCY.test(name) ||
      !(name || hasFigures)
    )
      return;

    if (doubt)
      throw badInput(
        `${quote(name)} is under ${doubt}. Take out that heading to include them, or else their rows.`,
      );
    if (roster.length === MAX_MEMBERS)
      throw new Refusal('LIMIT_EXCEEDED', `A roster can have at most ${MAX_MEMBERS} bowlers.`);
    if (team === undefined) throw badInput(`${quote(name)} has no team. Write one, or Sub.`);
    const key = `${team?.name}\n${name.normalize().toLowerCase()}`;
    if ((team !== null || !hasTeams) && lines.has(key)) {
      const cause = `${quote(name)} is${team ? ` in ${quote(team.name)}` : ''} on line ${lines.get(key)} too.`;
      throw badInput(`${cause} Give each bowler one row, and namesakes an initial.`);
    }
    lines.set(key, line);
    const place = { line, team: team?.name ?? null, teamNumber: team?.number ?? null };
    roster.push({ ...place, name: checkName(name), ...figuresIn(cells, name) });
  };

  for (const [index, row] of rows.entries()) {
    if (row.line < header.line) continue;
    const [lone = '', another] = row.cells.map((cell) => cell.trim()).filter(Boolean);
    if (row === header || isAnotherHeader(row, hasTeams))
      bowlers = columnsOf(row, rows[index + 1], hasTeams);
    else if (!another && (WAITING.test(lone) || (!hasTeams && SUBSTITUTES.test(lone))))
      doubt = `${quote(lone)} on line ${row.line}`;
    else
      for (const columns of bowlers)
        onLine(row.line, () =>
          add(row.line, cellsOf(row, columns), columns.TEAM ?? columns.TEAM_NUMBER ?? 0),
        );
  }
  if (roster.length === 0)
    throw badInput(`Line ${header.line}: There are no bowlers below the headings.`);
  return roster;
}

/** Below the first header, `Player 2` is somebody's name unless another heading stands beside it. */
function isAnotherHeader(row: Row, hasTeams: boolean): boolean {
  if (!isHeader(row, hasTeams)) return false;
  const named = headingsIn(row.cells).filter(({ use }) => use);
  return named.some(({ use, person }) => !person || use === 'AVERAGE');
}

function cellsOf({ cells }: Row, columns: Columns): Cells {
  const picked = Object.entries(columns).map(
    ([use, column]) => [use, cells[column] ?? ''] as const,
  );
  for (const [, cell] of picked) {
    if (SPREADSHEET_ERROR.test(cell.trim()))
      throw badInput(
        `A cell has the spreadsheet's error ${cell.trim()}. Mend it, or leave it empty.`,
      );
    if (cell.includes('\ufffd'))
      throw badInput('A letter could not be read. Save the file as CSV UTF-8.');
    if (cell.includes('\n') && cell.includes('"'))
      throw badInput('A quoted cell does not end with a quote.');
  }
  return Object.fromEntries(picked.map(([use, cell]) => [use, cell.replace(/\s+/g, ' ').trim()]));
}

type Team = { readonly name: string; readonly number: number | null } | null | undefined;

/** Returns the function that gives each row's team in turn: null for none, and undefined before any. Lists side by side each go on with their own. */
function teamReader(): (cells: Cells, list: number) => Team {
  const spellings = new Map<string, string>();
  const numbers = new Map<string, string>();
  const above = new Map<number, { team: Team; number: string }>();
  const teamOf = (given: string, number: string): Team => {
    const folded = given.normalize().toLowerCase().replaceAll(' ', '');
    const name = spellings.get(folded) ?? checkName(given, "A team's name");
    spellings.set(folded, name);
    if (number && (numbers.get(folded) ?? number) !== number)
      throw badInput(
        `${quote(name)} is both team ${quote(numbers.get(folded) ?? '')} and team ${quote(number)}. Give each its own name.`,
      );
    if (number) numbers.set(folded, number);
    return { name, number: Number(TEAM_NUMBER.exec(numbers.get(folded) ?? name)?.[1]) || null };
  };
  return ({ TEAM: name = '', TEAM_NUMBER: typed = '' }, list) => {
    const number = plainly(typed);
    const last = above.get(list);
    const given = name || (number === last?.number ? '' : number);
    const hasNone = NO_TEAM.test(name) || NO_TEAM.test(number);
    const team = hasNone ? null : given ? teamOf(given, number) : last?.team;
    above.set(list, { team, number: number || (last?.number ?? '') });
    return team;
  };
}

function figuresIn(
  cells: Cells,
  name: string,
): Omit<RosterRow, 'line' | 'team' | 'teamNumber' | 'name'> {
  const average = numberIn(cells.AVERAGE, AVERAGE, 'an average');
  const games = numberIn(cells.GAMES, COUNT, 'a number of games');
  const pins = numberIn(cells.PINS, COUNT, 'a number of pins');
  checkPrior(name, games, pins);
  const highGame = numberIn(cells.HIGH_GAME?.replace(NO_HIGH, ''), COUNT, 'a high game');
  const highSeries = numberIn(cells.HIGH_SERIES?.replace(NO_HIGH, ''), COUNT, 'a high series');
  checkHighs(name, highGame, highSeries);
  return {
    enteringAverage: checkPins('An average', average) || null,
    priorGames: games || null,
    priorPins: pins || null,
    priorHighGame: highGame || null,
    priorHighSeries: highSeries || null,
  };
}

function numberIn(cell: string | undefined, form: RegExp, what: string): number {
  const digits = cell ? form.exec(plainly(cell))?.[1] : '0';
  if (digits !== undefined) return Number(digits.replace(/\D/g, ''));
  throw badInput(`${quote(cell ?? '')} is not ${what}. Write a number, or leave it empty.`);
}

function plainly(number: string): string {
  return EXPONENT.test(number) ? String(Number(number)) : number.normalize('NFKC');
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
