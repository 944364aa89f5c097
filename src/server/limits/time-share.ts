import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';

/** How long a slice runs before the server looks for anyone else's work. */
const SLICE_MS = 4;
/** A process that was paused has not been working all that time. */
const LONGEST_REST_MS = 100;

/**
 * Runs work in slices. A step is never cut short, so a slice that has overrun by far is followed by a
 * rest, in which a roll can make all its trips to the database.
 */
export class TimeShare {
  readonly #waiting: (() => unknown)[] = [];
  /** Undefined while there is no work, and 0 between slices. */
  #sliceEnds: number | undefined;

  /** Runs `work` at once if there is time. Work that is under way goes first, so that few answers are half made. */
  step<T>(work: () => T, isUnderWay = false): T | Promise<Awaited<T>> {
    if (this.#sliceEnds === undefined) void this.#runSlices();
    if (this.#hasTimeLeft()) return work();
    const turn = new Promise<void>((go) => {
      this.#waiting[isUnderWay ? 'unshift' : 'push'](() => (go(), promisesSettled()));
    });
    return turn.then(work) as Promise<Awaited<T>>;
  }

  /** Runs `work` after all that is waiting. It must not throw. */
  later(work: () => void): void {
    this.#waiting.push(work);
    if (this.#sliceEnds === undefined) void this.#runSlices();
  }

  #hasTimeLeft(): boolean {
    return performance.now() < (this.#sliceEnds ?? 0);
  }

  async #runSlices(): Promise<void> {
    do {
      const began = performance.now();
      this.#sliceEnds = began + SLICE_MS;
      await promisesSettled();
      while (this.#waiting.length > 0) {
        const rest = this.#waiting.shift()?.();
        if (rest instanceof Promise) await rest;
        if (!this.#hasTimeLeft()) break;
      }
      this.#sliceEnds = 0;
      const overrun = performance.now() - began - 4 * SLICE_MS;
      await (overrun > 0 ? delay(Math.min(overrun, LONGEST_REST_MS)) : nextTurn());
    } while (this.#waiting.length > 0);
    this.#sliceEnds = undefined;
  }
}

/** Node runs every promise that can settle without I/O before it runs this tick. */
function promisesSettled(): Promise<void> {
  return new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));
}
