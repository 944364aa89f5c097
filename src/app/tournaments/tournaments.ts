import weakMemoize from '@emotion/weak-memoize';
import type { TournamentReader } from '../../store/contract/tournaments';
import { entryIdsByPlayer } from '../../tournament/tournament';
import type { Caller } from '../access/caller';
import type { Committer } from '../commit/committer';
import { isId, noSuch } from '../ids';
import { Watcher } from '../live/watcher';
import type { Observer } from '../observer';
import { checkSearch, loadEach, type SearchRequest } from '../paging';
import { pauseForRolls } from '../queues';
import {
  bytesOfTournament,
  type TournamentLoader,
  type TournamentView,
} from '../tournament-loader';
import { amendTournament, catchUpGames, createTournament } from './change';
import type { AmendTournament, CreateTournament } from './requests';
import type { StandingsView, StandingsViews } from './standings';

const membersOf = weakMemoize(entryIdsByPlayer);

export class Tournaments {
  readonly live: Watcher<TournamentView>;
  readonly standings: Watcher<StandingsView>;

  constructor(
    private readonly store: TournamentReader,
    private readonly loader: TournamentLoader,
    standings: StandingsViews,
    private readonly committer: Committer,
    observer: Observer,
  ) {
    this.live = new Watcher('tournament', loader, observer);
    this.standings = new Watcher('standings', standings, observer);
  }

  async create(caller: Caller, request: CreateTournament): Promise<TournamentView> {
    return this.#existing((await this.committer.commit(caller, createTournament(request))).ref.id);
  }

  async amend(caller: Caller, request: AmendTournament): Promise<TournamentView> {
    // So that the transaction, which rolls may wait for, finds the tournament cached.
    await this.one(request.tournamentId);
    let { done } = await this.committer.commit(caller, amendTournament(request));
    while (done?.made.hasGamesLeft) {
      await pauseForRolls();
      ({ done } = await this.committer.commit({ role: 'STAFF' }, catchUpGames(request)));
    }
    return this.#existing(request.tournamentId);
  }

  /** Returns whether there was one. It goes only once the last of its games has left it. */
  async delete(caller: Caller, tournamentId: string): Promise<boolean> {
    const request = { kind: 'deleteTournament', tournamentId } as const;
    if (!(await this.one(tournamentId))) return false;
    while ((await this.committer.commitAnew(caller, amendTournament(request))).hasGamesLeft)
      await pauseForRolls();
    return true;
  }

  one(id: string): Promise<TournamentView | undefined> {
    return this.loader.one(id);
  }

  /** Without `isWhole`, each has neither entries nor stages, and no results are worked out. */
  async search(
    request: SearchRequest,
    { isWhole }: { isWhole: boolean },
  ): Promise<TournamentView[]> {
    const { after, playerId } = request;
    if (after != null && !(isId(after) && (await this.store.tournamentHeads([after]))[0]))
      throw noSuch('tournament', after);
    const among = playerId == null ? undefined : await this.idsWithMember(playerId);
    const views = await loadEach(
      await this.store.searchCompetitions('tournament', checkSearch(request), among),
      (id) => (isWhole ? this.one(id) : this.loader.outline(id)),
      (view) => (view ? bytesOfTournament(view) : 0),
    );
    return views.filter((view) => view !== undefined);
  }

  /** Not those in which they were replaced before they had bowled. */
  async idsWithMember(playerId: string): Promise<string[]> {
    const named = isId(playerId) ? await this.store.competitionsOf('tournament', playerId) : [];
    const found = await loadEach(named, async (id) => {
      const tournament = (await this.one(id))?.tournament;
      return tournament && membersOf(tournament).has(playerId) ? [id] : [];
    });
    return found.flat();
  }

  async #existing(id: string): Promise<TournamentView> {
    return (await this.one(id)) ?? Promise.reject(noSuch('tournament', id));
  }
}
