import { type Erasure, erasuresOfPlayer, logWithout } from '../../game/decide/erase';
import { type Game, versionsOf } from '../../game/game';
import { ERASED } from '../../game/player';
import { replay } from '../../game/evolve';
import { isId } from '../ids';
import type { Scoped, UseCase } from '../commit/commit';
import { appendTo } from '../commit/append';
import { WrongGuess } from '../commit/locks';
import type { UnitOfWork } from '../commit/unit-of-work';
import { lockPlayers, savePlayer } from '../players/change';

/** Their lanes wait while games are erased, so a long career takes several transactions. */
const GAMES_AT_ONCE = 50;

export interface ErasePlayerRequest {
  readonly kind: 'erasePlayer';
  readonly playerId: string;
}

interface Step {
  readonly id: string;
  readonly games: number;
  readonly isLast: boolean;
}

/** Erases a player from some games. The player goes with the last, so a failure can be made good by asking again. */
export function erasePlayerStep(
  request: ErasePlayerRequest,
): UseCase<Scoped & { games: Game[] }, Step> {
  const { playerId } = request;
  const nextGames = async ({ transaction }: UnitOfWork): Promise<string[]> =>
    isId(playerId) ? transaction.gamesNaming(playerId, GAMES_AT_ONCE) : [];
  return {
    request,
    target: playerId,
    async lock(work) {
      const ids = await nextGames(work);
      const lanes: (number | null | undefined)[] = [];
      for (const id of ids) lanes.push((await work.locks.guessGame(id))?.event.laneNumber);
      await work.locks.lockLanes(lanes);
      const games = await work.locks.lockGames(ids);
      await lockPlayers(work, [playerId], () => true);
      if ((await nextGames(work)).join() !== ids.join()) throw new WrongGuess();
      return { games };
    },
    async apply(work, { games }) {
      for (let game of games) {
        for (const erasure of erasuresOfPlayer(game, playerId))
          game = await erase(work, game, erasure);
      }
      const isLast = games.length < GAMES_AT_ONCE;
      if (isLast) await savePlayer(work, { id: playerId, name: ERASED, isErased: true });
      await leaveNoTrace(work);
      return { id: playerId, games: games.length, isLast };
    },
  };
}

/** Rewrites a locked game's log, and appends the event that makes every server read it afresh. */
export async function erase(work: UnitOfWork, game: Game, erasure: Erasure): Promise<Game> {
  const before = new Set(versionsOf(game).map(({ event }) => event));
  const log = logWithout(game, erasure);
  await work.transaction.rewrite(log.filter((event) => !before.has(event)));
  await leaveNoTrace(work);
  return appendTo(work, replay(log) ?? game, { kind: 'BOWLER_ERASED', bowlerId: erasure.bowlerId });
}

async function leaveNoTrace({ transaction, wakeUps }: UnitOfWork): Promise<void> {
  if (wakeUps.some(({ kind }) => kind === 'erasure')) return;
  wakeUps.push({ kind: 'erasure' });
  await transaction.leaveNoTrace();
}
