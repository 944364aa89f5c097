/** What people call each column, without case, spaces or punctuation. An earlier name wins over a later. */
const NAMES = {
  date: ['date', 'datebowled', 'dateandtime', 'datetime', 'timestamp', 'when', 'day'],
  time: ['time'],
  total: [
    'score',
    'scratch',
    'scratchscore',
    'total',
    'totalscore',
    'pins',
    'pinfall',
    'result',
    'game',
  ],
  sheet: ['sheet', 'scoresheet', 'notation', 'frames', 'marks', 'balls'],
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
  const columns: Columns = {
    ...Object.fromEntries(
      Object.entries(NAMES).map(([use, names]) => [
        use,
        names.map((name) => headings.indexOf(name)).find((at) => at >= 0),
      ]),
    ),
    games: headings.flatMap((heading, at) => (/^(game|gm|g|score)\d\d?$/.test(heading) ? at : [])),
  };
  // Beside a sheet, "Game" is its number.
  if (columns.sheet !== undefined && headings[columns.total ?? -1] === 'game')
    columns.total = undefined;
  const hasScore = (columns.total ?? columns.sheet ?? columns.games[0]) !== undefined;
  return hasScore && (columns.date ?? columns.time) !== undefined ? columns : undefined;
}
