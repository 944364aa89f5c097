import { type GameRef, isMadeBy, refTo } from '../../../game/game';
import type { LaneHead, Store } from '../../../store/contract/store';
import type { LiveUpdate } from '../../update';
import type { Subject } from '../feed';

/** The newest event that any subscriber may be showing of each lane and each followed game. */
export class Shown {
  readonly #newest: Map<Subject, { position: number; ref: GameRef }>;

  constructor(lanes: readonly LaneHead[]) {
    this.#newest = new Map(
      lanes.map(({ number, version, game }) => [number, { position: version, ref: game }]),
    );
  }

  add({ subject, position, game }: LiveUpdate): void {
    if (position < (this.#newest.get(subject)?.position ?? 0)) return;
    this.#newest.set(subject, { position, ref: refTo(game.event) });
  }

  forget(subject: Subject): void {
    this.#newest.delete(subject);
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
