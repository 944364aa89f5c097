import { checkLane } from '../../../game/checks';
import type { Game } from '../../../game/game';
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
      const [game] = await work.lockGames([work.gameIdOn(number)]);
      return { game };
    },
    async apply(work, { game }) {
      await work.checkFree(number);
      if (game) await work.append(game, { kind: 'LANE_CLEARED' });
      for (const token of await work.transaction.tokens({ visitOn: number }))
        await revoke(work, token);
      return { id: String(number) };
    },
  };
}
