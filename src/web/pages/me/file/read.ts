import { parse } from 'papaparse';
import type { OwnScoreInput } from '../../../../client/inputs.generated';
import { checkOwnScore, MAX_OWN_SCORES } from '../../../../game/own-score';
import { badInput } from '../../../../refusal/checks';
import { quote } from '../../../../refusal/quote';
import { attempt, Refusal } from '../../../../refusal/refusal';
import { scoreSheet } from '../../../../scoring/sheet';
import { type Columns, columnsIn } from './columns';
import { type DateOrder, readWhen } from './dates';
import { UNKNOWN_PINS } from './write';

const HEADER_WITHIN_ROWS = 100;
/** A whole cell, so that "High Street Bowl" is none. */
const SUMMARY =
  /^((season|grand|overall|night|week|league) )?(totals?|sum|series|averages?|avg|mean|high|highest|low|best|max)( (game|series|score|pins))?[.:]?$/i;

/** Beside a date, a word such as "best" may be a note on a game. */
const DATED_SUMMARY = /^((night|series) )?(totals?|sum|average|avg)[.:]?$/i;

export interface ReadScores {
  readonly scores: readonly (OwnScoreInput & { readonly pins: number })[];
  /** How many are marked as not counting, and are left out. */
  readonly uncounted: number;
}

/** A row that has a game in it. */
interface Row {
  readonly number: number;
  readonly when: string;
  readonly cell: (column: number | undefined) => string;
}

/** A record's own file, or a bowler's spreadsheet. Without an `order`, dates that could be either way round are asked about. */
export function readScores(
  text: string,
  order?: DateOrder,
): ReadScores | { readonly ambiguous: string } {
  const { columns, rows } = tableIn(text);
  const [dayFirst, monthFirst] = (['day first', 'month first'] as const).map((each) =>
    rows.map(({ when }) => readWhen(when, each)?.at.getTime()),
  ) as [(number | undefined)[], (number | undefined)[]];
  const ambiguous = rows.find((_, at) => dayFirst[at] !== monthFirst[at]);
  if (!order && ambiguous && ![...dayFirst, ...monthFirst].includes(undefined))
    return { ambiguous: ambiguous.when };
  const chosen =
    order ??
    (monthFirst.filter(Boolean).length > dayFirst.filter(Boolean).length
      ? 'month first'
      : 'day first');

  const counting = rows.filter(({ cell }) => !/^(no|n|false|0)$/i.test(cell(columns.counts)));
  const seen = new Map<number, number>();
  const scores = counting.flatMap((row) => {
    const read = attempt(() => {
      const when = readWhen(row.when, chosen);
      if (!when) throw badInput(row.when ? `${quote(row.when)} is not a date.` : 'It has no date.');
      return gamesIn(row, columns).flatMap((game) => {
        // A second apart, so that they keep their order, and have the same times when they are read again, also once a blank has been filled.
        const before = when.hasTime && columns.games.length === 0 ? 0 : (seen.get(+when.at) ?? 0);
        seen.set(+when.at, before + 1);
        if (!game) return [];
        const at = new Date(+when.at + 1000 * before);
        const { pins, place } = checkOwnScore(
          { ...game, at, place: row.cell(columns.place) },
          Date.now(),
        );
        return { ...game, at: at.toISOString(), pins, place };
      });
    });
    if (read instanceof Refusal) throw badInput(`Row ${row.number}: ${read.message}`);
    return read;
  });
  if (scores.length > MAX_OWN_SCORES)
    throw badInput(
      `A record can have at most ${MAX_OWN_SCORES} games from elsewhere, not ${scores.length}.`,
    );
  return { scores, uncounted: rows.length - counting.length };
}

/** Title rows mislead a guess at the separator, so the one that shows a header is taken. */
function tableIn(text: string): { columns: Columns; rows: Row[] } {
  for (const delimiter of ['\t', ';', ',']) {
    const header = parse<string[]>(text, { delimiter, preview: HEADER_WITHIN_ROWS }).data.findIndex(
      columnsIn,
    );
    if (header === -1) continue;
    const { data, errors } = parse<string[]>(text, { delimiter });
    if (errors[0])
      throw badInput(`Row ${(errors[0].row ?? 0) + 1}: A quoted cell does not end with a quote.`);
    const columns = columnsIn(data[header] ?? []) as Columns;
    return { columns, rows: rowsBelow(header, data, columns) };
  }
  throw badInput('It needs a row of headings, with "Date" and with "Score" or "Sheet".');
}

function rowsBelow(header: number, data: readonly string[][], columns: Columns): Row[] {
  const scoreColumns = columns.games.length > 0 ? columns.games : [columns.total, columns.sheet];
  // A night's date is often written only beside its first game.
  let date = '';
  return data.flatMap((cells, index) => {
    // A spreadsheet keeps the apostrophe with which a cell was kept from being a formula.
    const cell = (column = -1): string => (cells[column] ?? '').trim().replace(/^'(?=[-=+@])/, '');
    const own = cell(columns.date ?? columns.time);
    const isSummary =
      SUMMARY.test(own) || cells.some((each) => (own ? DATED_SUMMARY : SUMMARY).test(each.trim()));
    const isGame =
      index > header && !isSummary && scoreColumns.some((each) => cell(each)) && !columnsIn(cells);
    date = isGame ? own || date : '';
    const when = [date, columns.date !== undefined && date && cell(columns.time)]
      .filter(Boolean)
      .join(' ');
    return isGame ? { number: index + 1, when, cell } : [];
  });
}

function gamesIn(
  { cell }: Row,
  columns: Columns,
): (Pick<OwnScoreInput, 'pins' | 'notation' | 'balls'> | undefined)[] {
  const totalIn = (text: string): number => {
    if (/^\d+([.,]0+)?$/.test(text)) return parseInt(text);
    throw badInput(`${quote(text)} is not a game's total.`);
  };
  if (columns.games.length > 0)
    return columns.games
      .map(cell)
      .map((text) => (/^[-–0]?$/.test(text) ? undefined : { pins: totalIn(text) }));
  const [total, sheet, left] = [columns.total, columns.sheet, columns.pinsLeft].map(cell);
  const pins = total ? totalIn(total) : null;
  if (!sheet || !left) return [{ pins, ...(sheet && { notation: sheet }) }];
  const [balls, leaves] = [
    scoreSheet(sheet).frames.flatMap((frame) => frame.balls),
    left.split(/\s+/),
  ];
  if (balls.length !== leaves.length)
    throw badInput(
      `Its sheet has ${balls.length} balls, and its pins left are for ${leaves.length}.`,
    );
  const standingAfter = (index: number): number[] | undefined =>
    leaves[index] === UNKNOWN_PINS
      ? undefined
      : leaves[index]
          ?.split('-')
          .map(Number)
          .filter((pin) => pin !== 0);
  return [
    {
      pins,
      balls: balls.map((ball, index) =>
        ball.isFoul ? { foul: true } : { pins: ball.pins, standing: standingAfter(index) },
      ),
    },
  ];
}
