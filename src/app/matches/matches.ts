import type { Caller } from '../access/caller';
import type { Committer } from '../commit/committer';
import { noSuch } from '../ids';
import { Watcher } from '../live/watcher';
import type { Observer } from '../observer';
import { changeMatch, type MatchRequest } from './change';
import type { MatchView, MatchViews } from './views';

export class Matches {
  readonly live: Watcher<MatchView>;

  constructor(
    private readonly views: MatchViews,
    private readonly committer: Committer,
    observer: Observer,
  ) {
    this.live = new Watcher('match', views, observer);
  }

  async change(caller: Caller, request: MatchRequest): Promise<MatchView> {
    // So that the transaction, which rolls may wait for, finds the season cached.
    await this.one(request.matchId);
    const { id } = (await this.committer.commit(caller, changeMatch(request))).ref;
    return (await this.one(id)) ?? Promise.reject(noSuch('match', id));
  }

  one(id: string): Promise<MatchView | undefined> {
    return this.views.one(id);
  }
}
