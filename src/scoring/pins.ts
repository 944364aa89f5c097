export const PINS_IN_RACK = 10;

export const ALL_PINS: readonly number[] = Object.freeze([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);

const HEADPIN = 1;

/** The pins as the bowler sees them, from left to right. */
const COLUMNS = [[7], [4], [2, 8], [1, 5], [3, 9], [6], [10]];

const NEIGHBOURS = [
  { left: 2, right: 3, ahead: 1 },
  { left: 4, right: 5, ahead: 2 },
  { left: 5, right: 6, ahead: 3 },
  { left: 7, right: 8, ahead: 4 },
  { left: 8, right: 9, ahead: 5 },
  { left: 9, right: 10, ahead: 6 },
];

/** Whether these pins, left by a rack's first ball, are a split (USBC rule 2h). */
export function isSplit(standing: readonly number[]): boolean {
  const stands = (pin: number): boolean => standing.includes(pin);
  if (standing.length < 2 || stands(HEADPIN)) return false;

  const occupied = COLUMNS.map((column) => column.some(stands));
  const hasGap = occupied.slice(occupied.indexOf(true), occupied.lastIndexOf(true)).includes(false);
  return (
    hasGap ||
    NEIGHBOURS.some(({ left, right, ahead }) => stands(left) && stands(right) && !stands(ahead))
  );
}
