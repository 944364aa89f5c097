/** Two teams, numbered from 0. With an odd number of teams, the number after the last is the bye. */
export type Meeting = readonly [number, number];

/** One round, week by week, in which everyone meets once. It opens with 0-1, 2-3 and so on. */
export function roundRobin(teams: number): Meeting[][] {
  const meetings = Math.ceil(teams / 2);
  const evens = Array.from({ length: meetings }, (_, index) => 2 * index);
  // Seats around a table, where each faces the one opposite. The first stays, and the rest move on.
  let seats = [...evens, ...evens.map((team) => team + 1).reverse()];
  return Array.from({ length: 2 * meetings - 1 }, () => {
    const week = evens.map((_, index): Meeting => [seats[index] ?? 0, seats.at(-1 - index) ?? 0]);
    seats = [0, ...seats.slice(2), ...seats.slice(1, 2)];
    return week;
  });
}
