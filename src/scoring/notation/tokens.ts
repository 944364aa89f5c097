/** One typed ball. */
export interface Mark {
  /** 0 to 9, X, / or F; anything else is what could not be read. */
  readonly symbol: string;
  readonly isSplit: boolean;
  readonly text: string;
}

/** A run of marks with no separator inside. */
export interface Token {
  readonly marks: readonly Mark[];
  readonly text: string;
  /** True if a comma, semicolon, bar or tab comes before it, rather than spaces alone. */
  readonly followsPunctuation: boolean;
  /** True if one of those is doubled before it, as around a spreadsheet's empty cell. */
  readonly followsEmptyCell: boolean;
}

const CIRCLED_DIGITS = '①②③④⑤⑥⑦⑧⑨';
const MISS = /^[-G‐‑‒–—−]$/;

// Spreadsheets put quotes around cells, so quotes count as space.
const SEPARATOR = /[\s,;|"]+/u;
const PUNCTUATION = /[,;|\t]/;
const EMPTY_CELL = /([,;|\t]).*\1/s;
const SPLIT =
  /\( *(?<bracketed>\w) *\)|S *(?<prefixed>\w)|(?<starred>\w) *\*|(?<suffixed>\d)S(?!\d)/u;
const PIECE = new RegExp(`(?<separator>${SEPARATOR.source})|${SPLIT.source}|.`, 'gisu');

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let marks: Mark[] = [];
  let separator = '';

  // The added space ends the last token.
  for (const { 0: piece, groups = {} } of `${text} `.matchAll(PIECE)) {
    if (groups.separator === undefined) {
      marks.push(
        readMark(piece, groups.bracketed ?? groups.prefixed ?? groups.starred ?? groups.suffixed),
      );
    } else if (marks.length > 0) {
      tokens.push({
        marks,
        text: marks.map((mark) => mark.text).join(''),
        followsPunctuation: PUNCTUATION.test(separator),
        followsEmptyCell: EMPTY_CELL.test(separator),
      });
      marks = [];
      separator = piece;
    }
  }
  return tokens;
}

export function isOneBall({ marks, text }: Token): boolean {
  return marks.length === 1 || text === '10';
}

/** A spreadsheet's row, with null for an empty cell. Null if some cell holds several tokens. */
export function cellsOf(text: string): (Token | null)[] | null {
  const separator = /[,;|]/.exec(text)?.[0] ?? (text.includes('\t') ? '\t' : null);
  if (separator === null) return tokenize(text);
  const cells = text.split(separator).map(tokenize);
  return cells.every((tokens) => tokens.length <= 1) ? cells.map(([token]) => token ?? null) : null;
}

function readMark(text: string, split: string | undefined): Mark {
  const circled = CIRCLED_DIGITS.indexOf(text) + 1;
  if (circled > 0) return { symbol: String(circled), isSplit: true, text };
  const symbol = (split ?? text).toUpperCase().replace('×', 'X').replace(MISS, '0');
  return { symbol, isSplit: split !== undefined, text };
}
