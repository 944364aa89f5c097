import type { Ball } from './ball';
import type { Bowled } from './frame';
import { racksOf } from './rack';

export interface Stats {
  /** Fill balls count, so a perfect standard game has 12. */
  readonly strikes: number;
  readonly spares: number;
  readonly openFrames: number;
  readonly splits: number;
  readonly splitsConverted: number;
  readonly fouls: number;
  /** Strikes in a row ending with the latest ball. */
  readonly strikeStreak: number;
  /** Null before any ball. */
  readonly firstBallAverage: number | null;
}

export function statsOf(bowled: Bowled): Stats {
  const balls = bowled.flat();
  const racks = bowled.flatMap(racksOf);
  const firstBalls = bowled.flatMap((frame) => frame.slice(0, 1));
  const felledFirst = firstBalls.reduce((sum, ball) => sum + ball.pins, 0);
  return {
    strikes: balls.filter((ball) => ball.isStrike).length,
    spares: balls.filter((ball) => ball.isSpare).length,
    openFrames: bowled.filter(isOpen).length,
    splits: balls.filter((ball) => ball.isSplit).length,
    splitsConverted: racks.filter(([first, second]) => first.isSplit && second?.isSpare).length,
    fouls: balls.filter((ball) => ball.isFoul).length,
    strikeStreak: balls.length - 1 - balls.findLastIndex((ball) => !ball.isStrike),
    firstBallAverage: firstBalls.length > 0 ? felledFirst / firstBalls.length : null,
  };
}

function isOpen(frame: readonly Ball[]): boolean {
  return frame.length === 2 && !frame.some((ball) => ball.isStrike || ball.isSpare);
}
