import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';

/** How long one caller's work runs before the server looks for anyone else's. */
export const SLICE_MS = 4;
/** A process that was paused has not been working all that time. */
const LONGEST_REST_MS = 100;

/**
 * Runs one caller's work in slices. A step is never cut short, so after a slice that has overrun the
 * caller rests for as long as it took, in which a roll can make all its trips to the database.
 */
export class TimeShare {
  readonly #waiting: (() => void)[] = [];
  /** Undefined while there is no work, and 0 between slices. */
  #sliceEnds: number | undefined;

  /** Work that is under way goes first, so that few answers are half made at once. */
  step<T>(work: () => T, isUnderWay = false): T | Promise<Awaited<T>> {
    if (this.#sliceEnds === undefined) void this.#runSlices();
    if (this.#hasTimeLeft()) return work();
    const turn = new Promise<void>((go) => this.#waiting[isUnderWay ? 'unshift' : 'push'](go));
    return turn.then(work) as Promise<Awaited<T>>;
  }

  #hasTimeLeft(): boolean {
    return performance.now() < (this.#sliceEnds ?? 0);
  }

  async #runSlices(): Promise<void> {
    do {
      const began = performance.now();
      this.#sliceEnds = began + SLICE_MS;
      do {
        this.#waiting.shift()?.();
        // Node runs every promise that can settle without I/O before it runs this tick.
        await new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));
      } while (this.#waiting.length > 0 && this.#hasTimeLeft());
      this.#sliceEnds = 0;
      const took = performance.now() - began;
      await (took > 2 * SLICE_MS ? delay(Math.min(took, LONGEST_REST_MS)) : nextTurn());
    } while (this.#waiting.length > 0);
    this.#sliceEnds = undefined;
  }
}
