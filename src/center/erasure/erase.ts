import {
  type Erasure,
  erasureOfBowler,
  erasuresOfPlayer,
  logWithout,
} from '../../game/decide/erase';
import { checkFitsMatch } from '../../game/decide/in-match';
import { replay } from '../../game/evolve';
import { type Game, peopleIn } from '../../game/game';
import { allNamesOf, ERASED } from '../../game/player';
import type { Result, UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import { LockPlan } from '../commit/lock-plan';
import type { UnitOfWork } from '../commit/unit-of-work';
import { revokeTokensOf } from '../commit/visits';
import { isId, noSuch } from '../ids';
import { lockPlayers } from '../players/change';
import { lockRecord, type RecordPart, removePlayer, rewriteLog } from './record';
import { eraseFromLeague, eraseFromTournament, forgetLabels } from './titles';

export interface EraseBowlerRequest extends Request {
  readonly kind: 'eraseBowler';
  readonly gameId: string;
  readonly bowlerId: string;
}

export interface ErasePlayerRequest {
  readonly kind: 'erasePlayer';
  readonly playerId: string;
}

export function eraseBowler(request: EraseBowlerRequest): UseCase<unknown, Game> {
  const { gameId, bowlerId } = request;
  const plan = new LockPlan().expect([], isId(gameId) ? [gameId] : []);
  return {
    request,
    target: gameId,
    lock: (work) => plan.take(work),
    async apply(work) {
      const [game] = isId(gameId) ? plan.needs([], [gameId]) : [];
      if (!game) throw noSuch('game', gameId);
      checkFitsMatch(game, request);
      await forgetLabels(work, plan, [game]);
      await leaveNoTrace(work);
      return erase(work, game, erasureOfBowler(game, bowlerId));
    },
  };
}

/** Erases a player from some games, and with the last of them from everything else. */
export function erasePlayerStep(
  request: ErasePlayerRequest,
): UseCase<RecordPart, Result & { games: number }> {
  const { playerId } = request;
  const plan = new LockPlan();
  return {
    request,
    target: playerId,
    lock: (work) => lockRecord(work, plan, [playerId]),
    async apply(work, { games, leagueIds, tournamentIds, isLast }) {
      const player = (await lockPlayers(work, [playerId], () => true)).get(playerId);
      if (!player) throw noSuch('player', playerId);
      await forgetLabels(work, plan, games);
      for (let game of games) {
        for (const erasure of erasuresOfPlayer(game, playerId, allNamesOf(player)))
          game = await erase(work, game, erasure);
      }
      if (isLast) {
        for (const id of leagueIds) await eraseFromLeague(work, id, player);
        await revokeTokensOf(work, playerId);
        await removePlayer(work, playerId);
        // Last, as every change to a player writes their leagues before their tournaments.
        for (const id of tournamentIds) await eraseFromTournament(work, plan, id, player);
      }
      await leaveNoTrace(work);
      return { id: playerId, games: games.length, isPartial: !isLast };
    },
  };
}

async function erase(work: UnitOfWork, game: Game, erasure: Erasure): Promise<Game> {
  // A card that another player has taken over under the same name gets that player's name instead.
  const left = peopleIn(replay(logWithout(game, erasure)) ?? game).find(
    ({ id }) => id === erasure.bowlerId,
  );
  const holderIds = left?.name === ERASED && left.playerId ? [left.playerId] : [];
  const [holder] = await work.transaction.players(holderIds);
  return rewriteLog(work, game, logWithout(game, erasure, holder?.name), {
    kind: 'BOWLER_ERASED',
    bowlerId: erasure.bowlerId,
  });
}

async function leaveNoTrace({ transaction, wakeUps }: UnitOfWork): Promise<void> {
  wakeUps.push({ kind: 'erasure' });
  await transaction.leaveNoTrace();
}
