// What one heading of a roster says.

export type Use =
  | 'TEAM'
  | 'TEAM_NUMBER'
  | 'NAME'
  | 'FIRST_NAME'
  | 'LAST_NAME'
  | 'AVERAGE'
  | 'GAMES'
  | 'PINS'
  | 'HIGH_GAME'
  | 'HIGH_SERIES';

export interface Heading {
  /** From 0. */
  readonly column: number;
  readonly text: string;
  /** The same for `Avg 1` and `avg. 2`. */
  readonly key: string;
  readonly use?: Use;
  /** Of two for one use, the greater is taken. */
  readonly merit: number;
  /** The 2 of `Bowler 2`. */
  readonly person?: string;
}

/** Other ways to say `Bowler 2`. */
const PARTNER = /^(partner|teammate)(['’]?s)?|^(second|2nd)(bowler|player)/;

/** In lower case and without spaces, best first. */
const KEYS: Record<Exclude<Use, 'AVERAGE'>, string[]> = {
  TEAM: ['teamname', 'team', 'school', 'college', 'club'],
  TEAM_NUMBER: ['team#', 'teamno', 'teamnumber'],
  NAME: ['name', 'bowler', 'player', 'bowlername', 'playername', 'fullname', 'member', 'captain'],
  FIRST_NAME: ['first', 'firstname', 'forename', 'givenname'],
  LAST_NAME: ['last', 'lastname', 'surname', 'familyname'],
  GAMES: ['games', 'gms', 'totalgames', 'gamesbowled', 'gamesplayed'],
  PINS: ['pins', 'totalpins', 'pinfall', 'scratchpins', 'total'],
  HIGH_GAME: ['hg', 'hsg', 'highgame', 'higame', 'highscratchgame'],
  HIGH_SERIES: ['hs', 'hss', 'highseries', 'hiseries', 'highscratchseries'],
};
const USES = new Map(
  Object.entries(KEYS).flatMap(([use, keys]) =>
    keys.map((key, index) => [key, { use: use as Use, merit: -index }] as const),
  ),
);
const AVERAGE = /\b(entering|book)?(avg|ave|average)\b|^book$/;
/** As in `Avg Games`, which says how many an average rests on. */
const COUNT = /\b(avg|ave|average) (games|gms)\b|\b(games|gms) (in|for)\b/;

export function headingsIn(cells: readonly string[]): Heading[] {
  return cells.flatMap((cell, column) => (cell.trim() ? headingOf(cell.trim(), column) : []));
}

function headingOf(text: string, column: number): Heading {
  const plain = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s._:\-\p{Cf}]/gu, '')
    .replace(PARTNER, 'bowler2');
  // `Bowler 2`, `Avg #2` or `Player 2 First Name`.
  const [, stem = '', person, rest = ''] = /^(\D*?)#?([1-9])(\D*)$/.exec(plain) ?? [];
  const bare = (USES.get(stem)?.use === 'NAME' && rest) || stem + rest;
  // `Team 2` is a team, and no heading.
  const key = person && USES.get(bare)?.use !== 'TEAM' ? bare : plain;
  const words = wordsIn(text);
  const isAverage = AVERAGE.test(words) && !COUNT.test(words);
  const taken = isAverage ? { use: 'AVERAGE' as const, merit: meritOf(words) } : USES.get(key);
  return { column, text, key, person, merit: 0, ...taken };
}

/** How likely a heading with the word "average" is to be the entering one. Of two seasons, the later is. */
function meritOf(words: string): number {
  if (/\b(team|high|week)/.test(words)) return -1;
  if (/\bentering/.test(words)) return 300;
  if (/\b(book|starting|last)/.test(words)) return 200;
  const year = /\b\d\d(\d\d)\b|\b(\d\d) \d\d\b/.exec(words);
  return year ? 1 + Number(year[1] ?? year[2]) : 0;
}

/** `2025-26 BookAvg.` is `2025 26 book avg`. */
function wordsIn(heading: string): string {
  const spaced = heading
    .normalize('NFKC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase();
  return (spaced.match(/\p{L}+|\d+/gu) ?? []).join(' ');
}
