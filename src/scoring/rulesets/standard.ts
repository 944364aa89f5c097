import { type Rack, sumPins } from '../rack';
import type { Points, Ruleset } from './ruleset';

/** USBC rule 2. */
export const standard: Ruleset = {
  description: 'A strike adds the next two balls, and a spare the next one.',
  strike: { fillBalls: 2, bonus: (following) => nextBalls(2, following) },
  spare: { fillBalls: 1, bonus: (following) => nextBalls(1, following) },
};

function nextBalls(count: number, following: readonly Rack[]): Points {
  const balls = following.slice(0, count).flat().slice(0, count);
  return { points: sumPins(balls), isSettled: balls.length === count };
}
