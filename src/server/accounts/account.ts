import { setTimeout as delay } from 'node:timers/promises';
import { Queues } from '../../center/queues';
import { Refusal } from '../../refusal';
import { MAX_UNSENT_BYTES } from '../limits';
import type { ServerSettings } from '../settings';
import { Holdings, type Release } from './holdings';
import { type Backlog, RECHECK_MS, type Scheduler } from './scheduler';
import { TimeBudget } from './time-budget';

/** Fewer than the store's connections for reading, so that one is always left for others. */
const LOADS_AT_ONCE = 3;
/** With the rate limit off, only work that would hold a roll up noticeably is charged. */
const FREE_MS_WITHOUT_LIMIT = 20;

/** What one token, or else one address, is using. Reads and changes have a budget each. */
export class Account {
  readonly holdings: Holdings;
  #unsentBytes = 0;
  readonly #reads: TimeBudget;
  readonly #changes: TimeBudget;
  readonly #requests: Backlog;
  readonly #updates: Backlog;
  readonly #loads = new Queues();
  #loadsSoFar = 0;
  readonly #isLimited: boolean;

  constructor(
    readonly key: string,
    private readonly scheduler: Scheduler,
    settings: ServerSettings,
  ) {
    this.holdings = new Holdings(settings);
    this.#isLimited = settings.rateLimit > 0;
    const freeMs = this.#isLimited ? 0 : FREE_MS_WITHOUT_LIMIT;
    const budget = (this.#reads = new TimeBudget(freeMs));
    this.#changes = new TimeBudget(freeMs);
    this.#requests = { steps: [], budget, isAsync: true, mustWait: () => false };
    this.#updates = { steps: [], budget, isAsync: false, mustWait: () => this.isOverBudget };
  }

  get isOverBudget(): boolean {
    return this.#reads.isSpent || this.#unsentBytes > MAX_UNSENT_BYTES;
  }

  /** Forgetting it would change nothing. */
  get isIdle(): boolean {
    return (
      this.holdings.isEmpty && this.#unsentBytes === 0 && this.#reads.isFull && this.#changes.isFull
    );
  }

  /** Resolves in the caller's slice. What follows, up to the next wait, is charged to it. */
  async beginRead(): Promise<void> {
    for (await this.#slice(); this.isOverBudget; await this.#slice()) await this.#refuseOrWait();
  }

  /** As `beginRead`, but it waits for no slice. */
  async beginChange(): Promise<void> {
    while (this.#changes.isSpent) await this.#refuseOrWait();
    this.scheduler.meter.startUntilIdle(this.#changes);
  }

  /** For a read that has begun. It is given up, or with no limit held up, if it takes far too long. */
  async continueRead(): Promise<void> {
    const isFarOver = (): boolean =>
      this.#reads.isOverdrawn || (this.#isLimited && this.#unsentBytes > MAX_UNSENT_BYTES);
    for (await this.#slice(); isFarOver(); await this.#slice()) await this.#refuseOrWait();
  }

  /** Counts large answers that the caller has yet to take. */
  owe(bytes: number): Release {
    this.#unsentBytes += bytes;
    return () => void (this.#unsentBytes -= bytes);
  }

  /** Reads from the database, a few at a time, and resolves in a slice for making the answer. */
  async load<T>(read: () => T): Promise<Awaited<T>> {
    const loaded = await this.#loads.run(this.#loadsSoFar++ % LOADS_AT_ONCE, async () => {
      await this.continueRead();
      return await read();
    });
    await this.#slice();
    return loaded;
  }

  commit<T>(change: () => T): Promise<Awaited<T>> {
    return this.scheduler.change(this.#changes, change);
  }

  /** Runs a subscription's step in the caller's slice, once the caller is within budget. */
  deliver(step: () => void): void {
    this.scheduler.add(this.#updates, step);
  }

  #slice(): Promise<void> | undefined {
    if (this.scheduler.isSliceOf(this.#reads)) return undefined;
    return new Promise((resolve) => this.scheduler.add(this.#requests, resolve));
  }

  /** With the rate limit off nobody is refused, but slow work still has to leave room for others. */
  #refuseOrWait(): Promise<void> {
    return this.#isLimited ? Promise.reject(this.#refusal()) : delay(RECHECK_MS);
  }

  #refusal(): Refusal {
    return new Refusal(
      'RATE_LIMITED',
      this.#unsentBytes > MAX_UNSENT_BYTES
        ? 'Too many of your answers are still unread. Read them and try again.'
        : "Your requests have taken more than their share of the server's time. Wait a few seconds, or ask for less.",
    );
  }
}
