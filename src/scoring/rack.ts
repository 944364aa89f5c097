import type { Ball } from './ball';
import { PINS_IN_RACK } from './pins';

/** A fresh set of ten pins and the one or two balls thrown at it. */
export type Rack = readonly [Ball] | readonly [Ball, Ball];

/** Frames 1 to 9 are one rack each; the tenth has up to three. */
export function racksOf(frame: readonly Ball[]): Rack[] {
  const [first, second] = frame;
  if (!first) return [];
  const rack: Rack = first.isStrike || !second ? [first] : [first, second];
  return [rack, ...racksOf(frame.slice(rack.length))];
}

export function isRackOver(rack: Rack): boolean {
  return rack[0].isStrike || rack.length === 2;
}

/** What balls are worth: their pins, or all ten for a no-tap strike. */
export function sumPins(balls: readonly Ball[]): number {
  return balls.reduce((sum, ball) => sum + (ball.isStrike ? PINS_IN_RACK : ball.pins), 0);
}
