import { type Ball, type Deck, FRESH_DECK } from './ball';
import { PINS_IN_RACK } from './pins';
import { isRackOver, type Rack, racksOf, sumPins } from './rack';
import type { Points, Reward, Ruleset } from './rulesets/ruleset';

export const FRAMES_IN_GAME = 10;

export interface Frame {
  readonly number: number;
  readonly balls: readonly Ball[];
  /** Pins plus bonus; null until settled. */
  readonly score: number | null;
  /** The total up to and including this frame; null until settled. */
  readonly runningTotal: number | null;
}

/** The balls of each frame that has any. Only the last may be unfinished. */
export type Bowled = readonly (readonly Ball[])[];

/** What the frame's next ball faces, or null if the frame is finished. */
export function nextDeck(ruleset: Ruleset, number: number, balls: readonly Ball[]): Deck | null {
  const racks = racksOf(balls);
  const [first] = racks;
  if (!first) return FRESH_DECK;
  if (isRackOver(first) && balls.length >= first.length + fillBalls(ruleset, number, first)) {
    return null;
  }
  const last = racks.at(-1) ?? first;
  if (isRackOver(last)) return FRESH_DECK;
  return { pinsLeft: PINS_IN_RACK - last[0].pins, standing: last[0].standing, isFreshRack: false };
}

/** All ten frames, and every point earned so far whether settled or not. */
export function scoreFrames(ruleset: Ruleset, bowled: Bowled): { frames: Frame[]; score: number } {
  const racks = bowled.flatMap(racksOf);
  const frames: Frame[] = [];
  let score = 0;
  for (let number = 1; number <= FRAMES_IN_GAME; number++) {
    const balls = bowled[number - 1] ?? [];
    const bonus = bonusOf(ruleset, number, racks);
    const points = sumPins(balls) + (bonus?.points ?? 0);
    const isSettled = bonus?.isSettled ?? nextDeck(ruleset, number, balls) === null;
    score += points;
    frames.push({
      number,
      balls,
      score: isSettled ? points : null,
      runningTotal: isSettled ? score : null,
    });
  }
  return { frames, score };
}

/** Frame n opens with the game's nth rack, as only the last frame has more than one. */
function bonusOf(ruleset: Ruleset, number: number, racks: readonly Rack[]): Points | undefined {
  const rack = racks[number - 1];
  if (!rack || fillBalls(ruleset, number, rack) > 0) return undefined;
  return rewardFor(ruleset, rack)?.bonus(racks.slice(number), rack);
}

function fillBalls(ruleset: Ruleset, number: number, firstRack: Rack): number {
  return number === FRAMES_IN_GAME ? (rewardFor(ruleset, firstRack)?.fillBalls ?? 0) : 0;
}

function rewardFor(ruleset: Ruleset, [first, second]: Rack): Reward | undefined {
  if (first.isStrike) return ruleset.strike;
  return second?.isSpare ? ruleset.spare : undefined;
}
