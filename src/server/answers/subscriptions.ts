import type { Ending, Feed, Versioned } from '../../center/live/feed';
import type { Client } from '../limits/usage';
import type { Operation } from '../operations/operation';
import { Deliveries } from './deliveries';
import { runRootField } from './root-field';
import { type SharedAnswers, sharingKeyOf } from './shared-answers';
import { type Subscriber, Subscription } from './subscription';

/** What a feed keeps for each snapshot that it opened with. */
const BYTES_PER_SNAPSHOT = 150;

/** All of a server's subscriptions. */
export class Subscriptions {
  readonly #deliveries = new Deliveries();
  /** How many have each sharing key. */
  readonly #counts = new Map<string, number>();

  constructor(private readonly answers: SharedAnswers) {}

  /** Whether its answers are being made anyway. */
  has(operation: Operation): boolean {
    return this.#counts.has(sharingKeyOf(operation));
  }

  /** Resolves when the subscription is over. Rejects if it cannot start, or fails. */
  async run(client: Client, operation: Operation, subscriber: Subscriber): Promise<Ending> {
    const { usage } = client;
    const key = sharingKeyOf(operation);
    const releases = [usage.open('subscriptions'), () => this.#count(key, -1)];
    // Before the snapshots are read, so that a crowd arriving together is shared from its first.
    this.#count(key, 1);
    try {
      const feed = (await usage.load(() =>
        runRootField(client, operation, 'subscribe'),
      )) as Feed<Versioned>;
      releases.push(() => feed.close());
      releases.push(usage.hold(feed.size * BYTES_PER_SNAPSHOT));
      subscriber.onStart(() => feed.close());
      return await new Promise((resolve, reject) =>
        feed.readWith(
          new Subscription(
            feed,
            subscriber,
            (update) => this.answers.answer(client, operation, key, update),
            (delivery) => this.#deliveries.add(usage, delivery),
            (why) => (typeof why === 'string' ? resolve(why) : reject(why)),
          ),
        ),
      );
    } finally {
      for (const release of releases) release();
    }
  }

  #count(key: string, by: number): void {
    const count = (this.#counts.get(key) ?? 0) + by;
    if (count > 0) this.#counts.set(key, count);
    else this.#counts.delete(key);
  }
}
