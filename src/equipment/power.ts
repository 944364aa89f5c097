import { isAbandoned, isOccupied, type WholeLane } from '../game/visit';
import type { Machine } from './machine';

/** `crossing` is the other lane of the pair, if their bowlers change lanes. */
export function needsPower(
  lane: WholeLane & { readonly machine: Machine },
  crossing: WholeLane | undefined,
  now: number,
): boolean {
  const isInPlay = (each: WholeLane): boolean =>
    !isAbandoned(each, now) && (each.head?.state === 'IN_PROGRESS' || isOccupied(each.occupancy));
  return lane.machine.outOfOrder === null && (isInPlay(lane) || (!!crossing && isInPlay(crossing)));
}
