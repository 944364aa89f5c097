import { RateLimiterMemory } from 'rate-limiter-flexible';
import { Refusal } from '../../refusal/refusal';
import { COST_PER_OPERATION } from './limits';

/** Operations a second, where a costly operation counts as several. A limit of 0 is none. */
export class RateLimit {
  readonly #limiter: RateLimiterMemory;

  constructor(private readonly limit: number) {
    this.#limiter = new RateLimiterMemory({ points: limit, duration: 1 });
  }

  async charge(key: string, cost: number): Promise<void> {
    const operations = Math.min(Math.ceil(cost / COST_PER_OPERATION) || 1, this.limit);
    if (operations === 0) return;
    await this.#limiter.consume(key, operations).catch(async () => {
      // What was refused is not counted, so that cheaper operations can still pass.
      await this.#limiter.reward(key, operations);
      const message = `The limit is ${this.limit} operations a second. Wait a second and try again.`;
      throw new Refusal('RATE_LIMITED', message);
    });
  }
}
