import type { Store } from '../../store/contract/store';
import type { Caller } from '../access/caller';
import type { Committer } from '../commit/committer';
import type { WakeUp, WakeUpListener } from '../live/wake-ups';
import { type ErasePlayerRequest, eraseStep } from './erase';
import { type MergeRequest, mergeStep } from './merge';

/** Removes players, by erasing or merging them, and has every cache emptied after an erasure on any server. */
export class Erasures implements WakeUpListener {
  readonly #caches: (() => void)[] = [];
  #countSeen = 0;

  constructor(
    private readonly store: Store,
    private readonly committer: Committer,
  ) {}

  /** Returns how many games it changed. */
  async erasePlayer(caller: Caller, request: ErasePlayerRequest): Promise<number> {
    return (await this.committer.commitAnew(caller, { ...eraseStep(request), request })).games;
  }

  async mergePlayers(caller: Caller, request: MergeRequest): Promise<void> {
    await this.committer.commit(caller, { ...mergeStep(request), request });
  }

  /** Every cache that could hold a name, even in a request's text or variables, must be added here. */
  addCache(empty: () => void): void {
    this.#caches.push(empty);
  }

  onWakeUp({ kind }: WakeUp): void {
    if (kind === 'erasure') for (const empty of this.#caches) empty();
  }

  /** Also clears what a read that was under way during the erasure has put back since. */
  async sweep(): Promise<void> {
    const { erasures } = await this.store.installation();
    if (erasures !== this.#countSeen) this.onWakeUp({ kind: 'erasure' });
    this.#countSeen = erasures;
  }
}
