import { isSpent } from '../game/allowance';
import { isAbandoned, isOccupied, type WholeLane } from '../game/visit';
import { isCrossing, type Pair } from '../match/pair';
import type { Machine } from './machine';

/** `pair` has the lane's game, and its mate's if they are bowled together. */
export function needsPower(
  lane: WholeLane & { readonly machine: Machine },
  mate: WholeLane,
  pair: Pair,
  now: number,
): boolean {
  const hasAllowance = !pair.some((game) => game?.competition);
  const isInPlay = (each: WholeLane): boolean => {
    if (isAbandoned(each, now)) return false;
    if (each.head?.state === 'IN_PROGRESS') return true;
    return isOccupied(each.occupancy) && !(hasAllowance && isSpent(each.occupancy.visit, now));
  };
  return (
    lane.machine.outOfOrder === null && (isInPlay(lane) || (isCrossing(pair) && isInPlay(mate)))
  );
}
