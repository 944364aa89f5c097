import type { RecapFragment } from '../../../../schema/documents';

export type Match = RecapFragment;
export type Side = Match['sides'][number];
export type Place = Side['games'][number]['places'][number];

/** The game that `startMatch` would start; undefined if there is none, or one is still being bowled. */
export function nextGameNumber({ sides }: Match): number | undefined {
  if (sides.some(({ game }) => game?.status === 'IN_PROGRESS')) return undefined;
  const pending = sides.flatMap(({ games }) =>
    games.filter(({ places }) => places.some(({ kind }) => kind === 'PENDING')),
  );
  return pending.length > 0 ? Math.min(...pending.map(({ number }) => number)) : undefined;
}

/** A side's total with handicap in the game that was last started. */
export function totalOf({ gameNumber }: Match, { games }: Side): number {
  return games[gameNumber - 1]?.result.pinsWithHandicap ?? 0;
}

/** Against the other side, as `+12`; empty for a bye. */
export function gapOf(match: Match, side: Side): string {
  const rival = match.sides.find((each) => each !== side);
  if (!rival || rival.hasForfeited || side.hasForfeited) return '';
  const gap = totalOf(match, side) - totalOf(match, rival);
  return gap === 0 ? 'level' : `${gap > 0 ? '+' : '−'}${Math.abs(gap)}`;
}
