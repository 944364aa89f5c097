/** What people call each column, without case, spaces or punctuation. An earlier name wins over a later. */
const NAMES = {
  date: ['date', 'datebowled', 'dateandtime', 'datetime', 'timestamp', 'when', 'day'],
  time: ['time'],
  total: [
    'score',
    'gamescore',
    'scratch',
    'scratchscore',
    'total',
    'totalscore',
    'pins',
    'pinfall',
    'points',
    'result',
  ],
  sheet: ['sheet', 'scoresheet', 'notation'],
  pinsLeft: ['pinsleft'],
  place: ['place', 'where', 'centre', 'center', 'venue', 'alley', 'house', 'location'],
  counts: ['counts'],
};

export type Columns = Partial<Record<keyof typeof NAMES, number>> & {
  /** Where a row is a whole night: "Game 1", "Game 2" and so on. Any total is then the series'. */
  readonly games: readonly number[];
};

/** Undefined unless the row names a date, and a total or a sheet. */
export function columnsIn(row: readonly string[]): Columns | undefined {
  const headings = row.map((cell) => cell.toLowerCase().replace(/[^a-z\d]/g, ''));
  const firstOf = (names: string[]): number | undefined =>
    names.map((name) => headings.indexOf(name)).find((at) => at >= 0);
  const columns: Columns = {
    ...Object.fromEntries(Object.entries(NAMES).map(([use, names]) => [use, firstOf(names)])),
    games: gamesAmong(headings),
  };
  // Beside a total these may be anything, such as the ball that was used.
  if (columns.total === undefined) columns.sheet ??= firstOf(['frames', 'marks', 'balls']);
  const hasScore = (columns.total ?? columns.sheet ?? columns.games[0]) !== undefined;
  return hasScore && (columns.date ?? columns.time) !== undefined ? columns : undefined;
}

/** Bare numbers are games too, unless they go up to ten, as frames do. */
function gamesAmong(headings: readonly string[]): number[] {
  const bare = headings.includes('10') ? '' : '|\\d';
  const form = new RegExp(`^((game|gm|g|score)\\d\\d?|\\d(st|nd|rd|th)(game)?${bare})$`);
  return headings.flatMap((heading, at) => (form.test(heading) ? at : []));
}
