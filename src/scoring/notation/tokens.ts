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
}

const CIRCLED_DIGITS = '①②③④⑤⑥⑦⑧⑨';
const MISS = /^[-G‐‑‒–—−]$/;

// Spreadsheets put quotes around cells, so quotes count as space.
const SEPARATOR = /[\s,;|"]+/u;
const PUNCTUATION = /[,;|\t]/;
const SPLIT = /\( *(?<bracketed>\w) *\)|S *(?<prefixed>\w)|(?<starred>\w) *\*/u;
const PIECE = new RegExp(`(?<separator>${SEPARATOR.source})|${SPLIT.source}|.`, 'gisu');

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let marks: Mark[] = [];
  let followsPunctuation = false;

  // The added space ends the last token.
  for (const { 0: piece, groups = {} } of `${text} `.matchAll(PIECE)) {
    if (groups.separator === undefined) {
      marks.push(readMark(piece, groups.bracketed ?? groups.prefixed ?? groups.starred));
    } else if (marks.length > 0) {
      tokens.push({ marks, text: marks.map((mark) => mark.text).join(''), followsPunctuation });
      marks = [];
      followsPunctuation = PUNCTUATION.test(piece);
    }
  }
  return tokens;
}

function readMark(text: string, split: string | undefined): Mark {
  const circled = CIRCLED_DIGITS.indexOf(text) + 1;
  if (circled > 0) return { symbol: String(circled), isSplit: true, text };
  const symbol = (split ?? text).toUpperCase().replace('×', 'X').replace(MISS, '0');
  return { symbol, isSplit: split !== undefined, text };
}
