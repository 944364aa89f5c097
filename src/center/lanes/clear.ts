import { checkLane } from '../../game/checks';
import type { Game } from '../../game/game';
import { appendTo } from '../commit/append';
import type { Scoped, UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import { checkLaneIsFree } from '../commit/lane-rules';
import { revoke } from '../tokens/change';

export interface ClearLaneRequest extends Request {
  readonly kind: 'clearLane';
  readonly lane: number;
}

export function clearLane(request: ClearLaneRequest): UseCase<Scoped & { game?: Game }> {
  const number = checkLane(request.lane);
  return {
    request,
    target: number,
    async lock(work) {
      await work.locks.lockLanes([number]);
      const [game] = await work.locks.lockGames([work.locks.gameIdOn(number)]);
      return { game };
    },
    async apply(work, { game }) {
      await checkLaneIsFree(work, number);
      if (game) await appendTo(work, game, { kind: 'LANE_CLEARED' });
      await revoke(work, await work.transaction.visitTokenIds(number));
      return { id: String(number) };
    },
  };
}
