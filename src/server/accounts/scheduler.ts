import { setImmediate as nextTurn, setTimeout as delay } from 'node:timers/promises';
import { Meter, type TimeBudget, untilIdle } from './time-budget';

/** How long reads may run before the server looks for a change again. A step is never cut short. */
const SLICE_MS = 1;
const LONGEST_SLICE_MS = 5;
const LONGEST_REST_MS = 25;
/** How often a caller who must wait is looked at again. */
export const RECHECK_MS = 50;

/** One caller's steps of one kind, oldest first. No step may throw. */
export interface Backlog {
  readonly steps: (() => void)[];
  readonly budget: TimeBudget;
  /** True if a step only resolves a promise, so that its real work follows it. */
  readonly isAsync: boolean;
  mustWait(): boolean;
}

/** Runs all reading in short slices, caller by caller in rotation. Changes run between the slices. */
export class Scheduler {
  readonly meter = new Meter();
  readonly #ready = new Set<Backlog>();
  #isRunning = false;
  #sliceEnds = 0;
  #changesUnderWay = 0;

  add(backlog: Backlog, step: () => void): void {
    // One that had steps already is ready, or is being run, or will be put back by its timer.
    if (backlog.steps.push(step) === 1) this.#enter(backlog);
  }

  /** True if this budget's work is running now, and may carry on. */
  isSliceOf(budget: TimeBudget): boolean {
    return this.meter.isCharging(budget) && performance.now() < this.#sliceEnds;
  }

  /** Waiting for locks and the disk is charged to nobody. Making the answer after it is. */
  async change<T>(budget: TimeBudget, commit: () => T): Promise<Awaited<T>> {
    this.meter.stop();
    this.#changesUnderWay++;
    try {
      return await commit();
    } finally {
      this.#changesUnderWay--;
      this.meter.startUntilIdle(budget);
    }
  }

  #enter(backlog: Backlog): void {
    this.#ready.add(backlog);
    if (!this.#isRunning) void this.#run();
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    while (this.#ready.size > 0) {
      const yielded = performance.now();
      await nextTurn();
      const began = performance.now();
      // As long as everything else has just had, or a stream of changes would starve their own updates.
      this.#sliceEnds = began + Math.min(Math.max(began - yielded, SLICE_MS), LONGEST_SLICE_MS);
      for (const backlog of this.#ready) {
        await this.#serve(backlog);
        if (performance.now() >= this.#sliceEnds) break;
      }
      // A change needs several round trips to PostgreSQL, and must not wait for a slice at each.
      const took = performance.now() - began;
      if (this.#changesUnderWay > 0 && took >= SLICE_MS)
        await delay(Math.min(took, LONGEST_REST_MS));
    }
    this.#isRunning = false;
  }

  async #serve(backlog: Backlog): Promise<void> {
    const { steps } = backlog;
    if (backlog.mustWait()) {
      this.#ready.delete(backlog);
      setTimeout(() => this.#enter(backlog), RECHECK_MS).unref();
      return;
    }
    this.meter.start(backlog.budget);
    do {
      steps.shift()?.();
      if (backlog.isAsync) await untilIdle();
    } while (steps.length > 0 && this.isSliceOf(backlog.budget));
    this.meter.stop();
    this.#ready.delete(backlog);
    if (steps.length > 0) this.#ready.add(backlog);
  }
}
