import { setTimeout as delay } from 'node:timers/promises';
import { Refusal } from '../refusal/refusal';

/** Changes to leagues, matches and tournaments can be large. In one queue, a roll never waits for more than one. */
export const COMPETITIONS = 'competitions';

/** Between the steps of a large change, so that a roll waits for one of them at most. */
export function pauseForRolls(): Promise<void> {
  return delay(10);
}

/** Runs the tasks that share a key one after another. */
export class Queues {
  readonly #last = new Map<unknown, Promise<unknown>>();

  /** With a null key, the task waits for nothing. */
  run<T>(key: string | number | null, task: () => Promise<T>): Promise<T> {
    const queue = key ?? Symbol();
    const result = (this.#last.get(queue) ?? Promise.resolve()).then(task, (error: unknown) => {
      // Those behind an outage hear of it at once, rather than each wait to find it out.
      if (error instanceof Refusal && error.code === 'UNAVAILABLE') throw error;
      return task();
    });
    this.#last.set(queue, result);
    return result.finally(() => this.#last.get(queue) === result && this.#last.delete(queue));
  }

  /** Resolves once every task queued so far has ended. */
  async drain(): Promise<void> {
    await Promise.allSettled(this.#last.values());
  }
}
