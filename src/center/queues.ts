import { Refusal } from '../refusal';

/**
 * Changes to one lane or game wait here, one behind another. The database's locks would order them
 * too, but each would hold a connection while it waited, and one stuck lane could take them all.
 */
export class ChangeQueues {
  readonly #last = new Map<unknown, Promise<unknown>>();

  /** Without a `target`, the change waits for nothing. */
  run<T>(target: string | number | null, change: () => Promise<T>): Promise<T> {
    const key = target ?? Symbol();
    const result = (this.#last.get(key) ?? Promise.resolve()).then(change, (error: unknown) => {
      // Those behind an outage hear of it at once, rather than each wait to find it out.
      if (error instanceof Refusal && error.code === 'UNAVAILABLE') throw error;
      return change();
    });
    this.#last.set(key, result);
    return result.finally(() => this.#last.get(key) === result && this.#last.delete(key));
  }

  /** Resolves once every change queued so far has ended. */
  async drain(): Promise<void> {
    await Promise.allSettled(this.#last.values());
  }
}
