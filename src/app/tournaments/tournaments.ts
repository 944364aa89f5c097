import type { TournamentReader } from '../../store/contract/tournaments';
import type { Caller } from '../access/caller';
import type { UseCase } from '../commit/commit';
import type { Committer } from '../commit/committer';
import { noSuch } from '../ids';
import { Watcher } from '../live/watcher';
import type { Observer } from '../observer';
import { searchAmong, type SearchRequest } from '../paging';
import {
  bytesOfTournament,
  type TournamentLoader,
  type TournamentView,
} from '../tournament-loader';
import { amendTournament, createTournament } from './change';
import type { AmendTournament, CreateTournament } from './requests';
import type { StandingsView, StandingsViews } from './standings';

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

  async change(
    caller: Caller,
    request: CreateTournament | AmendTournament,
  ): Promise<TournamentView> {
    const useCase: UseCase =
      'tournamentId' in request ? amendTournament(request) : createTournament(request);
    const { id } = (await this.committer.commit(caller, useCase)).ref;
    return (await this.one(id)) ?? Promise.reject(noSuch('tournament', id));
  }

  /** Returns whether there was one. */
  async delete(caller: Caller, tournamentId: string): Promise<boolean> {
    const request = { kind: 'deleteTournament', tournamentId } as const;
    if (!(await this.one(tournamentId))) return false;
    await this.committer.commit(caller, amendTournament(request));
    return true;
  }

  one(id: string): Promise<TournamentView | undefined> {
    return this.loader.one(id);
  }

  /** Without `isWhole`, each has neither entries nor stages, and no results are worked out. */
  search(request: SearchRequest, { isWhole }: { isWhole: boolean }): Promise<TournamentView[]> {
    const load = (id: string): Promise<TournamentView | undefined> =>
      isWhole ? this.one(id) : this.loader.outline(id);
    return searchAmong(this.store, 'tournament', request, load, bytesOfTournament);
  }
}
