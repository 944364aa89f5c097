import { isDeepStrictEqual } from 'node:util';
import { withDecisionsKept } from '../../tournament/changes/keep-decisions';
import type { Players } from '../../tournament/names';
import { type Results, resultsOf } from '../../tournament/results';
import { entryIdsByPlayer, everyoneIn, type Tournament } from '../../tournament/tournament';
import { type Keeper, save } from '../commit/save';
import type { UnitOfWork } from '../commit/unit-of-work';
import { competitionName, withPlayersOf } from '../history/names';
import { tournamentDetails } from '../history/of-tournament';
import { isId } from '../ids';
import type { TournamentView } from '../tournament-loader';

/** `players` are whom it named before the change. */
export type TournamentState = Results & { readonly players: Players };

export const TOURNAMENTS: Keeper<TournamentState> = {
  versionFor({ request }, { tournament }) {
    if (request.kind === 'updateTournament')
      return ["The tournament's set-up", tournament.settingsVersion ?? 1];
    const entry = tournament.entries.find(
      ({ id }) => 'entryId' in request && id === request.entryId,
    );
    return entry && ['The entry', entry.version ?? 1];
  },

  async write(
    { transaction },
    {
      before,
      after,
      latest: {
        tournament: { id },
        players,
      },
    },
  ) {
    const wakeUp = { kind: 'tournament', id } as const;
    if (!after) return transaction.deleteTournament(id).then(() => wakeUp);
    const kept = withDecisionsKept(after);
    const members = entryIdsByPlayer(kept);
    // Someone who was replaced without bowling keeps no average.
    const entries = kept.entries.map((entry) => {
      const own = Object.entries(entry.averages).filter(([each]) => members.get(each) === entry.id);
      return { ...entry, averages: Object.fromEntries(own) };
    });
    if (isDeepStrictEqual({ ...kept, entries }, before?.tournament)) return undefined;
    await transaction.saveTournament({ ...kept, entries });
    const everyone = new Set(entries.flatMap(everyoneIn));
    await transaction.addPlayersTo(
      'tournament',
      id,
      [...everyone].filter((each) => !players.has(each)),
    );
    for (const playerId of players.keys())
      if (!everyone.has(playerId)) await transaction.removePlayerFrom('tournament', id, playerId);
    await transaction.setMembers('tournament', id, new Set(members.keys()));
    return wakeUp;
  },

  async describe({ history, transaction }, { before, after, latest: { tournament, players } }) {
    const about = [tournament.id, ...(before ? [] : entryIdsByPlayer(tournament).keys())];
    const title = competitionName(tournament);
    if (!before || !history.takesDetails) return { about, title, details: [] };
    const members = tournament.entries.flatMap(({ playerIds }) => playerIds);
    const everyone = await withPlayersOf(transaction, players, members);
    return { about, title, details: tournamentDetails(before, after, everyone) };
  },
};

/** Returns it with its results. */
export async function saveTournament(
  work: UnitOfWork,
  before: TournamentState,
  tournament: Tournament,
): Promise<TournamentState> {
  const summaries =
    work.made.length > 0 ? await work.transaction.summaries(tournament.id) : before.summaries;
  const after = { ...resultsOf(tournament, summaries), players: before.players };
  await save(work, TOURNAMENTS, before, after);
  return after;
}

export async function lockTournament(
  work: UnitOfWork,
  id: string | undefined,
): Promise<TournamentView | undefined> {
  if (!id || !isId(id)) return undefined;
  await work.transaction.lock('tournament', [id]);
  return work.readTournament(id);
}
