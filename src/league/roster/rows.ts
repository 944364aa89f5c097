import { checkName } from '../../game/checks';
import { checkPins } from '../../match/rules';
import { badInput } from '../../refusal/checks';
import { quote } from '../../refusal/quote';
import { Refusal } from '../../refusal/refusal';
import { MAX_MEMBERS } from '../league';
import { checkPrior } from '../teams';
import { type Columns, columnsOf, headerOf, isHeader, type Row, type Use } from './columns';

export interface RosterRow {
  readonly line: number;
  /** Null for a substitute, and in a list of singles. */
  readonly team: string | null;
  readonly name: string;
  readonly enteringAverage: number | null;
  readonly priorGames: number | null;
  readonly priorPins: number | null;
}

type Cells = Partial<Record<Use, string>>;

const NO_TEAM = /^(0+(\.0+)?|subs?|substitutes?)$/i;
const BYE = /^\W*bye( team)?\W*$/i;
const VACANCY = /^\W*vacan(t|cy)\W*\d*\W*$/i;
const TOTAL = /(^|\b|sub)totals?\W*$|^totals? (pins|games)|^(team )?(average|avg|ave)\W*$/i;
const AVERAGE = /^(?:bk *)?(\d+)(?:[.,]\d*)?$/i;
/** With any separator of thousands, or as a spreadsheet's `42.0`. */
const COUNT = /^(\d{1,3}(?:[ ,.'’]\d{3})+|\d+)(?:[.,]00?)?$/;

export function rosterOf(rows: readonly Row[], hasTeams: boolean): RosterRow[] {
  const header = headerOf(rows, hasTeams);
  let columns = columnsOf(header, hasTeams);
  const teamIn = teamReader();
  const roster: RosterRow[] = [];
  const lines = new Map<string, number>();
  for (const row of rows) {
    if (row.line < header.line) continue;
    if (isHeader(row, hasTeams)) {
      columns = columnsOf(row, hasTeams);
      continue;
    }
    onLine(row.line, () => {
      const cells = cellsOf(row, columns);
      const name = cells.NAME || [cells.FIRST_NAME, cells.LAST_NAME].join(' ').trim();
      if (TOTAL.test(name || cells.TEAM || cells.TEAM_NUMBER || '')) return;
      const team = hasTeams ? teamIn(cells) : null;
      if (
        BYE.test(team ?? '') ||
        BYE.test(name) ||
        VACANCY.test(name) ||
        !(name || cells.AVERAGE || cells.PINS)
      )
        return;
      if (roster.length === MAX_MEMBERS)
        throw new Refusal('LIMIT_EXCEEDED', `A roster can have at most ${MAX_MEMBERS} bowlers.`);
      if (team === undefined) throw badInput(`${quote(name)} has no team. Write one, or Sub.`);

      const key = `${team}\n${name.normalize().toLowerCase()}`;
      if ((team !== null || !hasTeams) && lines.has(key)) {
        const cause = `${quote(name)} is${team ? ` in ${quote(team)}` : ''} on line ${lines.get(key)} too.`;
        throw badInput(`${cause} Give each bowler one row, and namesakes an initial.`);
      }
      lines.set(key, row.line);
      roster.push({ line: row.line, team, name: checkName(name), ...figuresIn(cells, name) });
    });
  }
  if (roster.length === 0)
    throw badInput(`Line ${header.line}: There are no bowlers below the headings.`);
  return roster;
}

function cellsOf({ cells }: Row, columns: Columns): Cells {
  const picked = Object.entries(columns).map(
    ([use, column]) => [use, cells[column] ?? ''] as const,
  );
  for (const [, cell] of picked) {
    if (cell.includes('\ufffd'))
      throw badInput('A letter could not be read. Save the file as CSV UTF-8.');
    if (cell.includes('\n') && cell.includes('"'))
      throw badInput('A quoted cell does not end with a quote.');
  }
  return Object.fromEntries(picked.map(([use, cell]) => [use, cell.replace(/\s+/g, ' ').trim()]));
}

/** Returns the function that gives each row's team in turn: null for none, and undefined before any. */
function teamReader(): (cells: Cells) => string | null | undefined {
  const spellings = new Map<string, string>();
  const numbers = new Map<string, string>();
  let [team, lastNumber]: [string | null | undefined, string] = [undefined, ''];
  return ({ TEAM: name = '', TEAM_NUMBER: number = '' }) => {
    const given = name || (number === lastNumber ? '' : number);
    lastNumber = number || lastNumber;
    if (NO_TEAM.test(name) || NO_TEAM.test(number)) return (team = null);
    if (!given) return team;
    const folded = given.normalize().toLowerCase().replaceAll(' ', '');
    team = spellings.get(folded) ?? checkName(given, "A team's name");
    spellings.set(folded, team);
    if (number && (numbers.get(folded) ?? number) !== number)
      throw badInput(
        `${quote(team)} is both team ${quote(numbers.get(folded) ?? '')} and team ${quote(number)}. Give each its own name.`,
      );
    if (number) numbers.set(folded, number);
    return team;
  };
}

function figuresIn(cells: Cells, name: string): Omit<RosterRow, 'line' | 'team' | 'name'> {
  const average = numberIn(cells.AVERAGE, AVERAGE, 'an average');
  const games = numberIn(cells.GAMES, COUNT, 'a number of games');
  const pins = numberIn(cells.PINS, COUNT, 'a number of pins');
  checkPrior(name, games, pins);
  return {
    enteringAverage: checkPins('An average', average) || null,
    priorGames: games || null,
    priorPins: pins || null,
  };
}

function numberIn(cell: string | undefined, form: RegExp, what: string): number {
  const digits = cell ? form.exec(cell.normalize('NFKC'))?.[1] : '0';
  if (digits !== undefined) return Number(digits.replace(/\D/g, ''));
  throw badInput(`${quote(cell ?? '')} is not ${what}. Write a number, or leave it empty.`);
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
