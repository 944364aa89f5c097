import { checkLane } from '../../game/checks';
import type { Game } from '../../game/game';
import { isInUse, type Lane } from '../../game/lane';
import type { LaneHead, Store } from '../../store/contract/store';
import type { Caller } from '../access/caller';
import type { Committer } from '../commit/committer';
import type { GameLoader } from '../game-loader';
import type { LaneView } from '../games/update';
import { loadEach } from '../paging';
import { clearLane, type ClearLaneRequest } from './clear';

export class Lanes {
  constructor(
    private readonly store: Store,
    private readonly loader: GameLoader,
    private readonly committer: Committer,
    readonly count: number | undefined,
  ) {}

  async clear(caller: Caller, request: ClearLaneRequest): Promise<LaneView> {
    const { done } = await this.committer.commit(caller, clearLane(request));
    return done ? { number: request.lane, game: null } : this.one(request.lane);
  }

  async one(number: number): Promise<LaneView> {
    const [head] = await this.store.lanes(checkLane(number));
    return { number, game: head && isInUse(head) ? await this.loader.at(head.game) : null };
  }

  /** Without games, every `game` is null and none is loaded. */
  async inUse({ withGames } = { withGames: true }): Promise<LaneView[]> {
    const heads = (await this.store.lanes()).filter(isInUse);
    if (!withGames) return heads.map(({ number }) => ({ number, game: null }));
    return (await this.#withGames(heads)).map(({ lane, game }) => ({ number: lane.number, game }));
  }

  /** Each lane that has had a game, or only this one, with its last game even if that has left. */
  async lastGames(only?: number): Promise<{ lane: Lane; game: Game }[]> {
    return this.#withGames(await this.store.lanes(only));
  }

  #withGames(heads: readonly LaneHead[]): Promise<{ lane: Lane; game: Game }[]> {
    return loadEach(heads, async (lane) => ({ lane, game: await this.loader.at(lane.game) }));
  }
}
