import type { Machine } from '../../equipment/machine';
import type { Game } from '../../game/game';
import type { Occupancy } from '../../game/visit';
import { timeOf } from '../days';
import { type Description, differences, type Fact, factsIn } from './facts';
import { bowlersIn } from './of-game';

interface Lanes {
  occupancy(lane: number): Occupancy;
  machine(lane: number): Machine;
  gameOn(lane: number): Promise<Game | null>;
}

export function laneIdOf(lane: number): string {
  return `lane-${lane}`;
}

/** Not the party's label, which is forgotten when they leave. */
export async function factsOfLanes(lanes: Lanes, numbers: readonly number[]): Promise<Fact[]> {
  const facts: Fact[] = [];
  for (const lane of new Set(numbers)) {
    const { visit, isPractice, call } = lanes.occupancy(lane);
    const { outOfOrder, pinResets } = lanes.machine(lane);
    const game = await lanes.gameOn(lane);
    facts.push(
      ...factsIn(`Lane ${lane}`, {
        partySince: visit && timeOf(visit.openedAt),
        isPractice: isPractice || null,
        gameOf: game && bowlersIn(game),
        outOfOrder,
        pinResets,
        minutes: visit?.allowance?.minutes,
        games: visit?.allowance?.games,
        call: call?.reason.toLowerCase().replace('_', ' '),
      }),
    );
  }
  return facts;
}

/** It is called after the first of them. */
export async function describeLanes(
  lanes: Lanes,
  numbers: readonly number[],
  before: Fact[],
): Promise<Description> {
  const details = differences(before, await factsOfLanes(lanes, numbers), (facts) => facts);
  return { about: numbers.map(laneIdOf), title: `lane ${numbers[0]}`, details };
}
