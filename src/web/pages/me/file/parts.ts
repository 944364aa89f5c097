import { MAX_SCORES_AT_ONCE } from '../../../../game/own-score';

/** Well within what one request may be. */
const MAX_PART_BYTES = 80_000;

/** Games of one time stay together, or the server would take the second of two equal ones for a repeat. */
export function inParts<Score extends { readonly at: string }>(
  scores: readonly Score[],
): Score[][] {
  const byTime = new Map<string, Score[]>();
  for (const score of scores) {
    if (!byTime.has(score.at)) byTime.set(score.at, []);
    byTime.get(score.at)?.push(score);
  }
  const parts: Score[][] = [];
  let room = 0;
  for (const [, together] of [...byTime].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const bytes = new TextEncoder().encode(JSON.stringify(together)).length;
    const last = parts.at(-1);
    if (last && bytes <= room && last.length + together.length <= MAX_SCORES_AT_ONCE)
      last.push(...together);
    else {
      parts.push(together);
      room = MAX_PART_BYTES;
    }
    room -= bytes;
  }
  return parts;
}
