import type { Ball } from '../ball';

/** A frame as on paper, with a split in brackets: `(8)/`. */
export function formatFrame(balls: readonly Ball[]): string {
  return balls.map((ball) => (ball.isSplit ? `(${ball.mark})` : ball.mark)).join('');
}
