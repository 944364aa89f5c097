import { LRUCache } from 'lru-cache';
import type { GameRef } from '../../game/game';

const CLOCK_STEP_MS = 1000;

/**
 * Which changes to games that are on no lane have been sent. No lane's version puts them in order,
 * so recent games are remembered one by one, and the clock decides for the rest.
 */
export class SentWithoutLane {
  readonly #recent = new LRUCache<string, { version: number; at: number }>({
    max: 10_000,
    dispose: ({ at }, _id, reason) => {
      if (reason === 'evict') this.#unsentFrom = Math.max(this.#unsentFrom, at + 1);
    },
  });
  /** For a game that is not remembered, a change from before this time counts as sent. */
  #unsentFrom = Date.now();
  /** How far the clock is ahead of one that never steps. */
  #clockAhead = Date.now() - performance.now();

  has({ id, version, at }: GameRef): boolean {
    const steppedBack = this.#clockAhead - (Date.now() - performance.now());
    if (steppedBack > CLOCK_STEP_MS) {
      this.#unsentFrom -= steppedBack;
      this.#clockAhead -= steppedBack;
    }
    const sent = this.#recent.get(id);
    return sent ? version <= sent.version : at < this.#unsentFrom;
  }

  add({ id, version, at }: GameRef): void {
    this.#recent.set(id, { version, at });
  }
}
