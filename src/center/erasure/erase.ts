import { type Erasure, erasuresOfPlayer, logWithout } from '../../game/decide/erase';
import { replay } from '../../game/evolve';
import { type Game, peopleIn } from '../../game/game';
import { ERASED } from '../../game/player';
import type { Result, UseCase } from '../commit/commit';
import type { UnitOfWork } from '../commit/unit-of-work';
import { revokeTokensOf } from '../commit/visits';
import { saveLeague } from '../leagues/change';
import { lockPlayers } from '../players/change';
import { lockRecord, type RecordPart, removePlayer, rewriteLog } from './record';

export interface ErasePlayerRequest {
  readonly kind: 'erasePlayer';
  readonly playerId: string;
}

/** Erases a player from some games, and with the last of them from everything else. */
export function erasePlayerStep(
  request: ErasePlayerRequest,
): UseCase<RecordPart, Result & { games: number }> {
  const { playerId } = request;
  return {
    request,
    target: playerId,
    lock: (work) => lockRecord(work, [playerId]),
    async apply(work, { games, leagueIds, tournamentIds, isLast }) {
      const name = (await lockPlayers(work, [playerId], () => true)).get(playerId)?.name;
      for (let game of games) {
        for (const erasure of erasuresOfPlayer(game, playerId))
          game = await erase(work, game, erasure);
      }
      if (isLast) {
        for (const id of leagueIds) await eraseOwnTeam(work, id, playerId);
        await revokeTokensOf(work, playerId);
        await removePlayer(work, playerId);
        // Last, as every change to a player writes their leagues before their tournaments.
        for (const id of tournamentIds) await eraseOwnEntry(work, id, playerId, name);
      }
      await leaveNoTrace(work);
      return { id: playerId, games: games.length, isPartial: !isLast };
    },
  };
}

export async function erase(work: UnitOfWork, game: Game, erasure: Erasure): Promise<Game> {
  await leaveNoTrace(work);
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

/** A team of one is usually named after its bowler. */
async function eraseOwnTeam(work: UnitOfWork, leagueId: string, playerId: string): Promise<void> {
  const league = await work.transaction.league(leagueId);
  const own = league?.teams.find(({ roster }) => roster.join() === playerId);
  if (!league || !own) return;
  const teams = league.teams.map((team) => (team === own ? { ...team, name: ERASED } : team));
  await saveLeague(work, { ...league, teams });
}

/** An entry that is the player's alone, or is named after them, goes by its members' names from now on. */
async function eraseOwnEntry(
  { transaction }: UnitOfWork,
  id: string,
  playerId: string,
  name: string | undefined,
): Promise<void> {
  const tournament = await transaction.tournament(id);
  if (!tournament) return;
  const entries = tournament.entries.map((entry) =>
    entry.playerIds.join() === playerId || (playerId in entry.averages && entry.name === name)
      ? { ...entry, name: null }
      : entry,
  );
  await transaction.saveTournament({ ...tournament, entries });
}

async function leaveNoTrace({ transaction, wakeUps }: UnitOfWork): Promise<void> {
  if (wakeUps.some(({ kind }) => kind === 'erasure')) return;
  wakeUps.push({ kind: 'erasure' });
  await transaction.leaveNoTrace();
}
