import { logWithMerge } from '../../game/decide/erase';
import { allNamesOf } from '../../game/player';
import { membersOf } from '../../league/members';
import { badInput } from '../../refusal/checks';
import { quote } from '../../refusal/quote';
import { Refusal } from '../../refusal/refusal';
import { entryIdsByPlayer } from '../../tournament/tournament';
import type { UseCase } from '../commit/commit';
import type { Request } from '../commit/keys';
import { LockPlan } from '../commit/lock-plan';
import type { UnitOfWork } from '../commit/unit-of-work';
import { dayOf } from '../days';
import { saveLeague } from '../leagues/change';
import { lockPlayers } from '../players/change';
import { lockRecord, type RecordPart, removePlayer, rewriteLog } from './record';

export interface MergeRequest extends Request {
  readonly kind: 'mergePlayers';
  readonly playerId: string;
  readonly intoPlayerId: string;
}

/** Hands over some of a player's games, and with the last of them everything else. */
export function mergePlayersStep(request: MergeRequest): UseCase<RecordPart> {
  const { playerId, intoPlayerId } = request;
  if (playerId === intoPlayerId) throw badInput('A player cannot be merged with themselves.');
  const plan = new LockPlan();
  return {
    request,
    target: playerId,
    lock: (work) => lockRecord(work, plan, [playerId, intoPlayerId]),
    async apply(work, { games, leagueIds, tournamentIds, isLast }) {
      const players = await lockPlayers(work, [playerId, intoPlayerId]);
      await checkNeverMet(work, request, leagueIds);
      await checkNoTournamentHasBoth(work, request, tournamentIds);
      for (const game of games) {
        const { log, bowlerId } = logWithMerge(game, playerId, intoPlayerId);
        await rewriteLog(work, game, log, {
          kind: 'BOWLER_UPDATED',
          bowlerId,
          details: {},
          byMerge: true,
        });
      }
      if (!isLast) return { id: intoPlayerId, isPartial: true };

      for (const id of leagueIds) await handOverLeague(work, id, request);
      for (const id of tournamentIds) await handOverTournament(work, id, request);
      await work.transaction.handOverPasses(playerId, intoPlayerId);
      work.wakeUps.push({ kind: 'pass', id: intoPlayerId });
      const [kept, formerNames] = [
        players.get(intoPlayerId),
        [...players.values()].flatMap(allNamesOf),
      ];
      if (kept) await work.transaction.savePlayers([{ ...kept, formerNames }]);
      await removePlayer(work, playerId);
      return { id: intoPlayerId };
    },
  };
}

/** One person cannot have two cards in a game, or two averages in a league. */
async function checkNeverMet(
  { transaction, locks, readSeason }: UnitOfWork,
  { playerId, intoPlayerId }: MergeRequest,
  leagueIds: readonly string[],
): Promise<void> {
  const ref = await transaction.gameWithBoth(playerId, intoPlayerId);
  const game = ref && (await locks.readGame(ref.id));
  if (game) {
    const message = `Both are in the game ${game.id} of ${dayOf(game.createdAt)}. Unlink one of them there first.`;
    throw new Refusal('BAD_USER_INPUT', message, { gameId: game.id });
  }
  for (const id of leagueIds) {
    const { league, storedFixtures = [] } = (await readSeason(id)) ?? {};
    const members = league ? membersOf(league, storedFixtures) : [];
    if (
      league &&
      members.filter((each) => [playerId, intoPlayerId].includes(each.playerId)).length > 1
    )
      throw badInput(
        `Both are in the league ${quote(league.name)}. Take one off its rosters and line-ups first.`,
      );
  }
}

async function checkNoTournamentHasBoth(
  { transaction }: UnitOfWork,
  { playerId, intoPlayerId }: MergeRequest,
  tournamentIds: readonly string[],
): Promise<void> {
  const others = await transaction.competitionsOf('tournament', intoPlayerId);
  for (const id of tournamentIds.filter((each) => others.includes(each))) {
    const tournament = await transaction.tournament(id);
    const members = tournament && entryIdsByPlayer(tournament);
    if (members?.has(playerId) && members.has(intoPlayerId))
      throw badInput(
        `Both are in the tournament ${quote(tournament?.name ?? '')}, where nobody can bowl twice.`,
      );
  }
}

async function handOverTournament(
  { transaction, wakeUps }: UnitOfWork,
  id: string,
  request: MergeRequest,
): Promise<void> {
  const tournament = await transaction.tournament(id);
  if (!tournament) return;
  await transaction.saveTournament(handedOver(tournament, request));
  await transaction.removePlayerFrom('tournament', id, request.playerId);
  await transaction.addPlayersTo('tournament', id, [request.intoPlayerId]);
  wakeUps.push({ kind: 'tournament', id });
}

async function handOverLeague(work: UnitOfWork, id: string, request: MergeRequest): Promise<void> {
  const { transaction } = work;
  const { playerId, intoPlayerId } = request;
  const { league, storedFixtures: fixtures = [] } = (await work.readSeason(id)) ?? {};
  if (!league) return;
  // Whichever has left the league may still have an entry, which must not replace the member's.
  const isMember = membersOf(league, fixtures).some((each) => each.playerId === playerId);
  const [keptId, droppedId] = isMember ? [playerId, intoPlayerId] : [intoPlayerId, playerId];
  const [kept, dropped] = [league.entries[keptId], league.entries[droppedId]];
  if (kept?.priorGames && dropped?.priorGames)
    throw badInput(
      `Both have prior games in the league ${quote(league.name)}. Set those of one to 0 first.`,
    );
  // Prior games are part of the season's record, whichever of the two they were typed for.
  const entry = dropped?.priorGames ? { ...dropped, ...kept } : kept;
  const entries = { ...league.entries, [keptId]: entry, [droppedId]: undefined };
  await saveLeague(work, handedOver({ ...league, entries }, request));

  const named = fixtures.filter(({ playerIds }) => playerIds?.includes(playerId));
  const matches = await transaction.matches(named.map(({ matchId }) => matchId));
  await transaction.saveMatches(matches.map((record) => handedOver(record, request)));
  await transaction.removePlayerFrom('league', id, playerId);
  await transaction.addPlayersTo('league', id, [intoPlayerId]);
}

/** For anything that is stored as JSON. An id is random, so wherever it stands it means that player. */
function handedOver<Stored>(stored: Stored, { playerId, intoPlayerId }: MergeRequest): Stored {
  return JSON.parse(
    JSON.stringify(stored).replaceAll(`"${playerId}"`, `"${intoPlayerId}"`),
  ) as Stored;
}
