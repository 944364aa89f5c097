import { type GameRef, isMadeBy, refTo } from '../../game/game';
import type { LaneHead } from '../../store/contract/lanes';
import type { Store } from '../../store/contract/store';
import type { LiveUpdate } from '../games/update';
import type { Topic } from '../live/feed';

/** The newest event that any subscriber may be showing of each lane and each followed game. */
export class Shown {
  readonly #newest: Map<Topic, { position: number; ref: GameRef }>;

  constructor(lanes: readonly LaneHead[]) {
    this.#newest = new Map(
      lanes.map(({ number, version, game }) => [
        `lane:${number}`,
        { position: version, ref: game },
      ]),
    );
  }

  add({ topic, position, game }: LiveUpdate): void {
    if (position < (this.#newest.get(topic)?.position ?? 0)) return;
    this.#newest.set(topic, { position, ref: refTo(game.event) });
  }

  forget(topic: Topic): void {
    this.#newest.delete(topic);
  }

  /** False if the log has gone back. `heads` have just been read, and spare most of the asking. */
  async isStillStored(store: Store, heads: readonly GameRef[]): Promise<boolean> {
    const headOf = new Map(heads.map((head) => [head.id, head]));
    for (const { ref } of [...this.#newest.values()]) {
      if (!isMadeBy(ref, headOf.get(ref.id)) && !(await store.isStored(ref))) return false;
    }
    return true;
  }
}
