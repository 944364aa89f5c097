import { type Frame, FRAMES_IN_GAME } from '../../scoring/frame';
import { formatFrame } from '../../scoring/notation/format';
import type { Scorecard } from '../../scoring/scorecard';

/** The sheet as on paper: frame numbers, marks and running totals. */
export function drawTable(card: Scorecard): string {
  const columns = [...card.frames.map(columnOf), ['Total', '', String(card.score)]];
  const widths = columns.map((column, index) =>
    Math.max(index === FRAMES_IN_GAME - 1 ? 5 : 3, ...column.map((cell) => cell.length)),
  );
  const rule = (left: string, middle: string, right: string): string =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const row = (line: number): string =>
    `│ ${columns.map((column, index) => column[line]?.padStart(widths[index] ?? 0)).join(' │ ')} │`;

  return [
    rule('┌', '┬', '┐'),
    row(0),
    rule('├', '┼', '┤'),
    row(1),
    row(2),
    rule('└', '┴', '┘'),
  ].join('\n');
}

function columnOf({ number, balls, runningTotal }: Frame): string[] {
  const marks = balls.map((ball) => formatFrame([ball])).join(' ');
  return [String(number), marks, String(runningTotal ?? '')];
}
