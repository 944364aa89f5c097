/** The part of the server's time that a caller may keep using. */
const SHARE = 0.25;
/** How much it may use at once, after a rest. */
const BURST_MS = 300;
/** How far past that an operation that has begun may go. */
const OVERDRAFT_MS = 2000;

/** The time that one caller's work may still take. It refills steadily. */
export class TimeBudget {
  #balance = BURST_MS;
  #balanceAt = performance.now();

  /** `freeMs` of each piece of work is not charged. */
  constructor(private readonly freeMs: number) {}

  get isSpent(): boolean {
    return this.#balance < 0 && this.#refill() < 0;
  }

  get isOverdrawn(): boolean {
    return this.isSpent && this.#balance < -OVERDRAFT_MS;
  }

  get isFull(): boolean {
    return this.#refill() === BURST_MS;
  }

  charge(milliseconds: number): void {
    if (milliseconds > this.freeMs) this.#balance = this.#refill() - (milliseconds - this.freeMs);
  }

  #refill(): number {
    const now = performance.now();
    this.#balance = Math.min(BURST_MS, this.#balance + (now - this.#balanceAt) * SHARE);
    this.#balanceAt = now;
    return this.#balance;
  }
}

/** Work for longer than this is checked against the CPU's own clock. */
const LONG_MS = 5;
/** That clock takes a system call to read, so it is read no more often than this. */
const CPU_READING_MS = 10;

/** Charges the time that passes to one budget at a time, as the server has one thread. */
export class Meter {
  #budget: TimeBudget | undefined;
  #since = 0;
  #cpuSince = process.cpuUsage();
  #cpuReadAt = 0;

  isCharging(budget: TimeBudget): boolean {
    return this.#budget === budget;
  }

  start(budget: TimeBudget): void {
    this.stop();
    this.#budget = budget;
    this.#since = performance.now();
    if (this.#since < this.#cpuReadAt + CPU_READING_MS) return;
    this.#cpuSince = process.cpuUsage();
    this.#cpuReadAt = this.#since;
  }

  /** Charges all that runs from now until the process next waits for something. */
  startUntilIdle(budget: TimeBudget): void {
    this.start(budget);
    void untilIdle().then(() => this.isCharging(budget) && this.stop());
  }

  stop(): void {
    if (!this.#budget) return;
    let milliseconds = performance.now() - this.#since;
    if (milliseconds > LONG_MS) {
      // A process that was paused, or starved by others, has not been working for this caller.
      const { user, system } = process.cpuUsage(this.#cpuSince);
      milliseconds = Math.min(milliseconds, (user + system) / 1000);
    }
    this.#budget.charge(milliseconds);
    this.#budget = undefined;
  }
}

/** Resolves once every promise that can settle without I/O has: Node runs those before its next tick. */
export function untilIdle(): Promise<void> {
  return new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));
}
