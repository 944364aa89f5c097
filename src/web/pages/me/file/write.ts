import { formatISO } from 'date-fns';
import type { Figure } from '../../../ui/csv';
import type { GetWholeScoresQuery } from '../operations.generated';

export type WholeScore = GetWholeScoresQuery['playerScores']['edges'][number]['node'];

export const UNKNOWN_PINS = '?';

/** The columns of a record's file. Files are read back for ever: add columns, but alter none. */
export function recordFigures(centreName: string | null | undefined): Figure<WholeScore>[] {
  return [
    // With its offset, a spreadsheet leaves it as text, and so keeps its seconds.
    { title: 'Time', value: ({ at }) => formatISO(at) },
    { title: 'Place', value: ({ source, place }) => (source === 'OWN' ? place : centreName) },
    { title: 'Total', value: ({ pins }) => pins },
    { title: 'Sheet', value: ({ scorecard }) => scorecard?.notation },
    { title: 'Pins left', value: pinsLeftIn },
    { title: 'Counts', value: ({ isCounted }) => (isCounted ? 'yes' : 'no') },
  ];
}

/** After each ball, such as `7-10 10 0`. Blank for a game that was scored by count. */
function pinsLeftIn({ scorecard }: WholeScore): string {
  const balls = scorecard?.frames.flatMap((frame) => frame.balls) ?? [];
  if (!balls.some(({ pins, standing }) => pins > 0 && standing?.length)) return '';
  return balls
    .map(({ standing }) => (standing ? standing.join('-') || '0' : UNKNOWN_PINS))
    .join(' ');
}
