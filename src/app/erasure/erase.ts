import {
  type Erasure,
  erasureOfBowler,
  erasuresOfPlayer,
  logWithout,
} from '../../game/decide/erase';
import { checkFitsCompetition } from '../../game/decide/in-competition';
import { replay } from '../../game/evolve';
import { type Game, peopleIn } from '../../game/game';
import { allNamesOf, ERASED } from '../../game/player';
import type { Result, Step, UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import { isPassOf } from '../commit/ownership';
import type { UnitOfWork } from '../commit/unit-of-work';
import { revokeTokensOf } from '../commit/visits';
import { forgetPlayer } from '../history/forget';
import { mentionGame } from '../history/of-game';
import { noSuch } from '../ids';
import { lockPlayers } from '../players/change';
import { checkMayChangeWhoTheyAre } from '../players/competing';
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

export function eraseBowler(request: EraseBowlerRequest): UseCase<Game[], Game> {
  const { gameId, bowlerId } = request;

  return {
    request,
    target: gameId,
    lock: (work) => work.locks.take({ gameIds: [gameId] }),
    async apply(work, [game]) {
      if (!game) throw noSuch('game', gameId);
      checkFitsCompetition(game, request);
      await forgetLabels(work, [game]);
      await leaveNoTrace(work);
      const erased = await erase(work, game, erasureOfBowler(game, bowlerId));
      work.history.add(mentionGame(erased));
      return erased;
    },
  };
}

/** Erases a player from some games, and with the last of them from everything else. */
export function eraseStep({
  playerId,
  done = 0,
}: {
  playerId: string;
  done?: number;
}): Step<RecordPart, Result & { games: number }> {
  return {
    target: playerId,
    lock: (work) => lockRecord(work, [playerId]),
    isOwn: (work, _locked, token) => isPassOf(work, token, playerId),
    async apply(work, { games, leagueIds, tournamentIds, isLast }) {
      const player = (await lockPlayers(work, [playerId], () => true)).get(playerId);
      if (!player) throw noSuch('player', playerId);
      if (done === 0) await checkMayChangeWhoTheyAre(work, playerId);
      await forgetLabels(work, games);
      for (let game of games) {
        for (const erasure of erasuresOfPlayer(game, playerId, allNamesOf(player)))
          game = await erase(work, game, erasure);
      }
      if (isLast) {
        const lostIds: string[] = [];
        for (const id of leagueIds) lostIds.push(...(await eraseFromLeague(work, id, player)));
        await revokeTokensOf(work, playerId);
        await removePlayer(work, playerId);
        // Last, as every change to a player writes their leagues before their tournaments.
        for (const id of tournamentIds)
          lostIds.push(...(await eraseFromTournament(work, id, player)));
        await forgetPlayer(work.transaction, player, [...leagueIds, ...tournamentIds], lostIds);
      }
      await leaveNoTrace(work);
      work.history.touch();
      work.history.add({ about: [playerId], title: 'a player', details: [] });
      const from = { playerId, done: done + games.length };
      return { id: playerId, games: from.done, rest: isLast ? undefined : { step: 'erase', from } };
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
