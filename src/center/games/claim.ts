import { decide } from '../../game/decide/decide';
import { bowlerOf } from '../../game/game';
import { badInput } from '../../refusal/checks';
import { appendTo } from '../commit/append';
import type { UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import { ownsGame } from '../commit/ownership';
import { noSuch } from '../ids';
import { addPlayer, lockPlayers } from '../players/change';
import { newToken, PASS_SECONDS } from '../tokens/change';
import { lockGame, type Target } from './target';

export interface ClaimRequest extends Request {
  readonly kind: 'claimBowler';
  readonly gameId: string;
  readonly bowlerId: string;
  /** The id of the pass that was shown, if any. */
  readonly passId?: string;
  /** The id of the caller's token. It is part of the request, so that nobody else gets the new pass by repeating it. */
  readonly callerId?: string;
}

/** What it makes is the new pass, if there is one, and else the player. */
export function claimBowler(request: ClaimRequest, signer: string | undefined): UseCase<Target> {
  const { gameId, bowlerId, passId } = request;
  return {
    request,
    target: gameId,
    lock: (work) => lockGame(work, gameId, null),
    isOwn: (work, { game }, token) => game !== undefined && ownsGame(work, token, game),
    async apply(work, { game }) {
      if (!game) throw noSuch('game', gameId);
      const { name, playerId: holderId, isVacant, baker } = bowlerOf(game, bowlerId);
      const [shown] = passId ? await work.transaction.tokens([passId]) : [];
      if (passId && !shown?.playerId) throw badInput("That is not a player's pass.");
      if (holderId && holderId === shown?.playerId) return { id: holderId };
      if (isVacant) throw badInput('A vacancy cannot be claimed.');
      if (baker) throw badInput(`${name} is a Baker card, which belongs to no one player.`);
      if (holderId || game.match)
        throw badInput(
          `${name} is another player's already. If that is you, the staff can give you your pass.`,
        );

      await lockPlayers(work, [shown?.playerId]);
      const playerId = shown?.playerId ?? (await addPlayer(work, name)).id;
      await appendTo(work, game, decide(game, { kind: 'updateBowler', bowlerId, playerId }));
      if (shown || signer === undefined) return { id: playerId };
      const pass = newToken({ role: 'PLAYER', label: name, playerId }, PASS_SECONDS);
      await work.transaction.saveToken(pass, signer);
      return { id: pass.id };
    },
  };
}
