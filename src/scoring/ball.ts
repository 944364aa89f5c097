import { Refusal } from '../refusal/refusal';
import { ALL_PINS, isSplit, PINS_IN_RACK } from './pins';

/** What a sensor adds to a ball. It plays no part in the score. */
export interface Sensed {
  readonly speedKmh?: number | null;
  /** The reading did not fit the ball before it. */
  readonly isInDoubt?: boolean;
}

/** A ball as reported: by `pins`, by `standing`, or both. A foul needs neither. */
export interface BallInput extends Sensed {
  /** How many fell. */
  readonly pins?: number | null;
  /** Which pins, 1 to 10, are left. */
  readonly standing?: readonly number[] | null;
  readonly foul?: boolean | null;
  /** Marks a split whose pins are not named. */
  readonly split?: boolean;
  /** As a `Ball` has those two, so that one card's ball can be rolled on another. */
  readonly isFoul?: boolean;
  readonly isSplit?: boolean;
}

export interface Ball extends Sensed {
  /** How many fell; 0 for a foul. A no-tap strike is worth 10 all the same. */
  readonly pins: number;
  /** The pins left, ascending; null if only their count is known. */
  readonly standing: readonly number[] | null;
  /** One of X, /, -, F and 1 to 9. */
  readonly mark: string;
  readonly isStrike: boolean;
  readonly isSpare: boolean;
  readonly isSplit: boolean;
  readonly isFoul: boolean;
}

/** What a ball is thrown at. */
export interface Deck {
  readonly pinsLeft: number;
  /** Which pins; null if only their count is known. */
  readonly standing: readonly number[] | null;
  /** True for a rack's first ball. Ten pins can also stand for its second. */
  readonly isFreshRack: boolean;
}

export const FRESH_DECK: Deck = { pinsLeft: PINS_IN_RACK, standing: ALL_PINS, isFreshRack: true };

/** Throws a ball at a deck, refusing one that cannot have happened. */
export function bowl(deck: Deck, input: BallInput, strikeAt: number): Ball {
  const isFoul = (input.foul ?? input.isFoul) === true;
  const named = input.standing == null ? null : checkStanding(deck, input.standing);
  const felled = countFelled(deck, input.pins, isFoul, named);

  // USBC rules 5a and 6b: a foul scores nothing, and what it felled is set up again.
  const pins = isFoul ? 0 : felled;
  const standing = isFoul ? deck.standing : (named ?? inferStanding(deck, pins));
  const isStrike = deck.isFreshRack && pins >= strikeAt;
  const isSpare = !deck.isFreshRack && pins === deck.pinsLeft;

  const canBeSplit = deck.isFreshRack && pins >= 1 && pins <= PINS_IN_RACK - 2;
  if (input.split && !canBeSplit) {
    throw invalid("Only a rack's first ball, felling 1 to 8 pins, can leave a split.");
  }

  const ball = {
    pins,
    standing,
    mark: isFoul ? 'F' : markOf(pins, isStrike, isSpare),
    isStrike,
    isSpare,
    isSplit:
      canBeSplit &&
      !isStrike &&
      (standing ? isSplit(standing) : (input.split ?? input.isSplit) === true),
    isFoul,
  };
  const { speedKmh, isInDoubt } = input;
  return speedKmh || isInDoubt ? { ...ball, speedKmh, isInDoubt } : ball;
}

function checkStanding(deck: Deck, standing: readonly number[]): number[] {
  standing.forEach((pin, index) => {
    if (!ALL_PINS.includes(pin)) throw invalid(`Pins are numbered 1 to 10, so there is no ${pin}.`);
    if (standing.indexOf(pin) < index) throw invalid(`Pin ${pin} is listed twice.`);
    if (deck.standing?.includes(pin) === false) throw invalid(`Pin ${pin} is already down.`);
  });
  if (standing.length > deck.pinsLeft) {
    throw invalid(`${onlyStanding(deck)}, so ${standing.length} cannot be left.`);
  }
  return [...standing].sort((a, b) => a - b);
}

function countFelled(
  deck: Deck,
  pins: BallInput['pins'],
  isFoul: boolean,
  named: number[] | null,
): number {
  const implied = named && deck.pinsLeft - named.length;
  if (pins == null) {
    if (implied === null && !isFoul)
      throw invalid('Say how many pins fell, or which are standing.');
    return implied ?? 0;
  }
  if (!Number.isInteger(pins) || pins < 0) {
    throw invalid(`A ball fells a whole number of pins from 0 to 10, not ${pins}.`);
  }
  if (pins > deck.pinsLeft) throw invalid(`${onlyStanding(deck)}, so ${pins} cannot fall.`);
  if (implied !== null && implied !== pins) {
    throw invalid(`The pins left standing mean that ${implied} fell, not ${pins}.`);
  }
  return pins;
}

function inferStanding(deck: Deck, pins: number): readonly number[] | null {
  if (pins === deck.pinsLeft) return [];
  return pins === 0 ? deck.standing : null;
}

function markOf(pins: number, isStrike: boolean, isSpare: boolean): string {
  if (isStrike) return 'X';
  if (isSpare) return '/';
  return pins === 0 ? '-' : String(pins);
}

function onlyStanding({ pinsLeft }: Deck): string {
  return pinsLeft === 1 ? 'Only 1 pin is standing' : `Only ${pinsLeft} pins are standing`;
}

function invalid(message: string): Refusal {
  return new Refusal('INVALID_BALL', message);
}
