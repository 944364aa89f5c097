import type { BallInput, Deck } from '../../scoring/ball';
import { isSplit } from '../../scoring/pins';
import { Scorecard } from '../../scoring/scorecard';

/** What a right-hander's first ball tends to leave, short of a strike, and roughly how often. */
const LEAVES: readonly (readonly [weight: number, pins: readonly number[]])[] = [
  [16, [10]],
  [9, [7]],
  [6, [4]],
  [5, [5]],
  [4, [6]],
  [3, [2]],
  [2, [8]],
  [2, [9]],
  [6, [6, 10]],
  [4, [4, 7]],
  [3, [2, 8]],
  [2, [5, 8]],
  [5, [3, 6, 10]],
  [4, [2, 4, 5]],
  [3, [1, 2, 4]],
  [3, [1, 3, 6]],
  [2, [2, 4, 7]],
  [3, [2, 4, 5, 8]],
  [3, [1, 2, 4, 7]],
  [2, [1, 2, 4, 10]],
  [2, [3, 6, 9, 10]],
  [1, [1, 2, 4, 5, 7, 8]],
  [3, [3, 10]],
  [2, [5, 7]],
  [1, [4, 6]],
  [1, [7, 10]],
  [1, [4, 6, 7, 10]],
  [1, [6, 7, 10]],
];
const WEIGHTED_LEAVES = LEAVES.flatMap(([weight, pins]) =>
  Array.from({ length: weight }, () => pins),
);
const FOUL_CHANCE = 0.005;

/** A believable ball from a bowler whose `skill` is between 0 and 1. */
export function throwAt(deck: Deck, skill: number, random: () => number): BallInput {
  if (random() < FOUL_CHANCE) return { foul: true };
  if (deck.pinsLeft === 10) {
    if (random() < 0.15 + 0.45 * skill) return { standing: [] };
    return { standing: WEIGHTED_LEAVES[Math.floor(random() * WEIGHTED_LEAVES.length)] };
  }

  // Someone may have entered the first ball by count.
  const { standing, pinsLeft } = deck;
  if (!standing) return { pins: Math.round(random() * pinsLeft) };
  const ease = isSplit(standing) ? 0.2 : 1 - 0.1 * (pinsLeft - 1);
  if (random() < (0.5 + 0.45 * skill) * ease) return { standing: [] };
  return { standing: standing.slice(Math.floor(random() * pinsLeft)) };
}

export function scoreOfAGame(skill: number, random: () => number): number {
  let card = Scorecard.start();
  while (card.nextBall) card = card.roll(throwAt(card.nextBall, skill, random));
  return card.score;
}
