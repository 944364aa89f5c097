import type { Machine } from '../../equipment/machine';
import type { Occupancy } from '../../game/visit';
import { type Description, differences, type Fact, factsIn } from './facts';

interface Lanes {
  occupancy(lane: number): Occupancy;
  machine(lane: number): Machine;
  gameIdOn(lane: number): string | undefined;
}

export function laneIdOf(lane: number): string {
  return `lane-${lane}`;
}

/** Not the party's label, which is forgotten when they leave. */
export function factsOfLanes(lanes: Lanes, numbers: readonly number[]): Fact[] {
  return numbers.flatMap((lane) => {
    const { visit, isPractice, call } = lanes.occupancy(lane);
    const { outOfOrder, pinResets } = lanes.machine(lane);
    return factsIn(`Lane ${lane}`, {
      visitId: visit?.id,
      isPractice,
      gameId: lanes.gameIdOn(lane),
      outOfOrder,
      pinResets,
      minutes: visit?.allowance?.minutes,
      games: visit?.allowance?.games,
      call: call?.reason.toLowerCase().replace('_', ' '),
    });
  });
}

/** It is called after the first of them. */
export function describeLanes(
  lanes: Lanes,
  numbers: readonly number[],
  before: Fact[],
): Description {
  const details = differences(before, factsOfLanes(lanes, numbers), (facts) => facts);
  return { about: numbers.map(laneIdOf), title: `lane ${numbers[0]}`, details };
}
