import { checkLane } from '../../../game/checks';
import type { Game } from '../../../game/game';
import { isInUse } from '../../../game/lane';
import { checkFree } from '../../../game/place';
import type { Scoped, UseCase } from '../commit';
import type { Request } from '../keys';
import { revoke } from './tokens';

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
      await work.lockLanes([number]);
      const lane = work.lane(number);
      const [game] = await work.lockGames(lane && isInUse(lane) ? [lane.gameId] : []);
      return { game };
    },
    async apply(work, { game }) {
      checkFree(work.lane(number));
      if (game) await work.append(game, { kind: 'LANE_CLEARED' });
      for (const token of await work.transaction.tokens({ visitOn: number }))
        await revoke(work, token);
      return { id: String(number) };
    },
  };
}
