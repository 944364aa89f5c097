import { badInput, checkRange, checkShortText } from '../refusal/checks';

export const MAX_LANE = 999;
export const MAX_BOWLERS = 16;
export const MAX_THROWERS = 10;
const MAX_NAME_LENGTH = 60;
const MAX_HANDICAP = 300;

export function checkLane(lane: number): number {
  return checkRange('A lane number', lane, 1, MAX_LANE);
}

/** For so many lanes in a row, of which the first begins a pair. */
export function checkFirstLane(lane: number, lanes: number): number {
  checkRange(`The first of ${lanes} lanes`, lane, 1, MAX_LANE + 1 - lanes);
  if (lane % 2 === 0) throw badInput(`A pair begins with an odd lane, and ${lane} is even.`);
  return lane;
}

export function checkBowlerCount(count: number): void {
  checkRange('The number of bowlers', count, 1, MAX_BOWLERS);
}

export function checkThrowerCount(count: number): void {
  checkRange('The number of people in a rotation', count, 2, MAX_THROWERS);
}

export function checkHandicap(handicap: number): number {
  return checkRange('A handicap', handicap, -MAX_HANDICAP, MAX_HANDICAP);
}

/** Returns the name trimmed. */
export function checkName(name: string, what = "A bowler's name"): string {
  return checkShortText(what, name, MAX_NAME_LENGTH);
}
