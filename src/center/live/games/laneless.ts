import { LRUCache } from 'lru-cache';
import type { Game } from '../../../game/game';

/**
 * Which changes to games that are on no lane have been sent. No lane's version puts them in order,
 * so recent games are remembered one by one, and the clock decides for the rest.
 */
export class SentWithoutLane {
  readonly #recent = new LRUCache<string, { version: number; at: number }>({
    max: 10_000,
    dispose: ({ at }, _id, reason) => {
      if (reason === 'evict') this.#newsFrom = Math.max(this.#newsFrom, at + 1);
    },
  });
  /** For a game that is not remembered, a change from before this time counts as sent. */
  #newsFrom = Date.now();

  has({ id, version, event }: Game): boolean {
    const sent = this.#recent.get(id);
    return sent ? version <= sent.version : event.at < this.#newsFrom;
  }

  add({ id, version, event }: Game): void {
    this.#recent.set(id, { version, at: event.at });
  }
}
