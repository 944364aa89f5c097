import { logWithMerge } from '../../game/decide/erase';
import { allNamesOf } from '../../game/player';
import { memberIdsOf } from '../../league/members';
import { badInput } from '../../refusal/checks';
import { quote } from '../../refusal/quote';
import { Refusal } from '../../refusal/refusal';
import type { Step } from '../commit/commit';
import type { Request } from '../commit/keys';
import { save } from '../commit/save';
import type { UnitOfWork } from '../commit/unit-of-work';
import { dayOf } from '../days';
import { handOverHistory } from '../history/forget';
import { marked } from '../history/names';
import { MATCHES, saveLeague } from '../leagues/keepers';
import { lockPlayers } from '../players/change';
import { saveTournament } from '../tournaments/save';
import { lockRecord, type RecordPart, removePlayer, rewriteLog } from './record';

interface Merge {
  readonly playerId: string;
  readonly intoPlayerId: string;
}

export type MergeRequest = Request & Merge & { readonly kind: 'mergePlayers' };

/** Hands over some of a player's games, and with the last of them everything else. */
export function mergeStep({ playerId, intoPlayerId }: Merge): Step<RecordPart> {
  const request = { playerId, intoPlayerId };
  if (playerId === intoPlayerId) throw badInput('A player cannot be merged with themselves.');
  return {
    target: playerId,
    lock: (work) => lockRecord(work, [playerId, intoPlayerId]),
    async apply(work, { games, leagueIds, tournamentIds, isLast }) {
      const players = await lockPlayers(work, [playerId, intoPlayerId]);
      const [name, title] = [playerId, intoPlayerId].map((id) =>
        marked(players.get(id)?.name ?? '', intoPlayerId),
      ) as [string, string];
      const details = isLast ? [{ what: 'Player', before: name, after: title }] : [];
      work.history.add({ about: [intoPlayerId, playerId], title, details });
      await checkNeverMet(work, request);
      for (const game of games) {
        const { log, bowlerId } = logWithMerge(game, playerId, intoPlayerId);
        await rewriteLog(work, game, log, {
          kind: 'BOWLER_UPDATED',
          bowlerId,
          details: {},
          byMerge: true,
        });
      }
      if (!isLast) return { id: intoPlayerId, rest: { step: 'merge', from: request } };

      for (const id of leagueIds) await handOverLeague(work, id, request);
      for (const id of tournamentIds) await handOverTournament(work, id, request);
      await work.transaction.handOverPasses(playerId, intoPlayerId);
      work.wakeUps.push({ kind: 'pass', id: intoPlayerId });
      await handOverHistory(work.transaction, playerId, intoPlayerId);
      const [kept, formerNames] = [
        players.get(intoPlayerId),
        [...players.values()].flatMap(allNamesOf),
      ];
      if (kept) await work.transaction.savePlayers([{ ...kept, formerNames }]);
      await removePlayer(work, playerId, intoPlayerId);
      return { id: intoPlayerId };
    },
  };
}

/** One person cannot have two cards in a game, two averages in a league, or two entries in a tournament. */
async function checkNeverMet(
  { transaction, locks }: UnitOfWork,
  { playerId, intoPlayerId }: Merge,
): Promise<void> {
  const ref = await transaction.gameWithBoth(playerId, intoPlayerId);
  const game = ref && (await locks.readGame(ref.id));
  if (game) {
    const message = `Both are in the game ${game.id} of ${dayOf(game.createdAt)}. Unlink one of them there first.`;
    throw new Refusal('BAD_USER_INPUT', message, { gameId: game.id });
  }
  for (const kind of ['league', 'tournament'] as const) {
    const others = await transaction.competitionsOf(kind, intoPlayerId, true);
    const id = (await transaction.competitionsOf(kind, playerId, true)).find((each) =>
      others.includes(each),
    );
    if (!id) continue;
    const advice =
      kind === 'league'
        ? '. Take one off its rosters and line-ups first'
        : ', where nobody can bowl twice';
    throw badInput(
      `Both are in the ${kind} ${quote((await transaction[kind](id))?.name ?? '')}${advice}.`,
    );
  }
}

async function handOverTournament(work: UnitOfWork, id: string, request: Merge): Promise<void> {
  const view = await work.readTournament(id);
  if (view) await saveTournament(work, view, handedOver(view.tournament, request));
}

async function handOverLeague(work: UnitOfWork, id: string, request: Merge): Promise<void> {
  const { transaction } = work;
  const { playerId, intoPlayerId } = request;
  const season = await work.readSeason(id);
  if (!season) return;
  const { league, storedFixtures: fixtures } = season;
  // Whichever has left the league may still have an entry, which must not replace the member's.
  const isMember = memberIdsOf(league, fixtures).has(playerId);
  const [keptId, droppedId] = isMember ? [playerId, intoPlayerId] : [intoPlayerId, playerId];
  const [kept, dropped] = [league.entries[keptId], league.entries[droppedId]];
  if (kept?.priorGames && dropped?.priorGames)
    throw badInput(
      `Both have prior games in the league ${quote(league.name)}. Set those of one to 0 first.`,
    );
  // Prior games are part of the season's record, whichever of the two they were typed for.
  const entry = dropped?.priorGames ? { ...dropped, ...kept } : kept;
  const entries = { ...league.entries, [keptId]: entry, [droppedId]: undefined };

  const named = fixtures.filter(({ playerIds }) => playerIds?.includes(playerId));
  for (const record of await transaction.matches(named.map(({ matchId }) => matchId)))
    await save(
      work,
      MATCHES,
      { ...record, games: [] },
      { ...handedOver(record, request), games: [] },
    );
  await transaction.removePlayerFrom('league', id, playerId);
  await transaction.addPlayersTo('league', id, [intoPlayerId]);
  await saveLeague(work, season, handedOver({ ...league, entries }, request));
}

/** For anything that is stored as JSON. An id is random, so wherever it stands it means that player. */
function handedOver<Stored>(stored: Stored, { playerId, intoPlayerId }: Merge): Stored {
  return JSON.parse(
    JSON.stringify(stored).replaceAll(`"${playerId}"`, `"${intoPlayerId}"`),
  ) as Stored;
}
