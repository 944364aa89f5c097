import type { LeagueReader } from '../../store/contract/leagues';
import type { Caller } from '../access/caller';
import type { UseCase } from '../commit/commit';
import type { Committer } from '../commit/committer';
import { noSuch } from '../ids';
import { Watcher } from '../live/watcher';
import type { Observer } from '../observer';
import { searchAmong, type SearchRequest } from '../paging';
import { pauseForRolls } from '../queues';
import { bytesOfSeason, type Seasons, type SeasonView, viewOf } from '../season-loader';
import { amendLeague, createLeague, deleteLeague } from './change';
import type { LeagueRequest } from './requests';

export class Leagues {
  readonly live: Watcher<SeasonView>;

  constructor(
    private readonly store: LeagueReader,
    private readonly seasons: Seasons,
    private readonly committer: Committer,
    observer: Observer,
  ) {
    this.live = new Watcher('league', seasons, observer);
  }

  async change(caller: Caller, request: LeagueRequest): Promise<SeasonView> {
    const useCase: UseCase =
      request.kind === 'createLeague' ? createLeague(request) : amendLeague(request);
    await pauseForRolls();
    const { id } = (await this.committer.commit(caller, useCase)).ref;
    await pauseForRolls();
    return (await this.one(id)) ?? Promise.reject(noSuch('league', id));
  }

  /** Returns whether there was one. */
  async delete(caller: Caller, leagueId: string): Promise<boolean> {
    return (await this.committer.commitAnew(caller, deleteLeague(leagueId))).existed;
  }

  one(id: string): Promise<SeasonView | undefined> {
    return this.seasons.one(id);
  }

  /** Without `isWhole`, each has neither fixtures nor players, and none of those is loaded. */
  search(request: SearchRequest, { isWhole }: { isWhole: boolean }): Promise<SeasonView[]> {
    const load = (id: string): Promise<SeasonView | undefined> =>
      isWhole ? this.one(id) : this.#outline(id);
    return searchAmong(this.store, 'league', request, load, bytesOfSeason);
  }

  async #outline(id: string): Promise<SeasonView | undefined> {
    const [[head], league] = [await this.store.leagueHeads([id]), await this.store.league(id)];
    return (
      head &&
      league &&
      viewOf({ league, fixtures: [], storedFixtures: [], players: new Map() }, head)
    );
  }
}
