import { checkFree } from '../../game/decide/place';
import { mateOf } from '../../game/lane';
import { isCrossing } from '../../match/pair';
import { badInput } from '../../refusal/checks';
import { Refusal } from '../../refusal/refusal';
import type { UnitOfWork } from './unit-of-work';

export function checkLaneExists({ laneCount = Infinity }: UnitOfWork, lane: number): void {
  if (lane > laneCount)
    throw badInput(`This centre's lanes end at ${laneCount}, so there is no lane ${lane}.`);
}

/** Refuses a locked lane that has a game in progress, or whose match is still crossing onto it. */
export async function checkLaneIsFree({ locks }: UnitOfWork, number: number): Promise<void> {
  const [lane, mate] = [locks.lane(number), locks.lane(mateOf(number))];
  checkFree(lane);
  if (lane?.state !== 'OVER' || mate?.state !== 'IN_PROGRESS') return;
  const own = await locks.readGame(lane.gameId);
  if (!own?.match || !isCrossing([own, (await locks.readGame(mate.gameId)) ?? undefined])) return;
  const message = `Lane ${number} is in use until the game on lane ${mate.number} is over, as its bowlers cross over.`;
  throw new Refusal('LANE_BUSY', message, { gameId: mate.gameId });
}
