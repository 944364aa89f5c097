import type { Ending, Feed, Versioned } from '../../app/live/feed';
import { TimeShare } from '../limits/time-share';
import type { Client } from '../limits/usage';
import type { Operation } from '../operations/operation';
import { Answer } from './answer';
import type { Soon } from './execute';
import { runRootField } from './schema';
import { selectionKeyOf, type SharedAnswers, sharingKeyOf } from './shared-answers';
import type { Sink } from './sink';

/** A subscriber whose update has waited this long skips to the newest. */
const PATIENCE_MS = 5000;
/** What a feed keeps for each snapshot that it opened with. */
const BYTES_PER_SNAPSHOT = 150;

/** What a transport gives a subscription. */
export interface Subscriber {
  readonly sink: Sink;
  send(answer: Answer): void;
  /** Call `stop` when the client ends the subscription, or at once if it has already. */
  onStart(stop: () => void): void;
}

/** All of a server's subscriptions, on any transport. */
export class Subscriptions {
  /** Sending is charged to no caller, but goes in slices, so that rolls come in between. */
  readonly #sending = new TimeShare();
  /** How many have each sharing key. */
  readonly #counts = new Map<string, number>();

  constructor(private readonly answers: SharedAnswers) {}

  /** Whether its answers are being made anyway. */
  has(operation: Operation): boolean {
    return this.#counts.has(sharingKeyOf(operation));
  }

  /** Resolves when the subscription is over. Rejects if it cannot start, or fails. */
  async run(client: Client, operation: Operation, subscriber: Subscriber): Promise<Ending> {
    const key = sharingKeyOf(operation);
    const releases = [client.usage.open('subscriptions'), () => this.#count(key, -1)];
    // Before the snapshots are read, so that a crowd arriving together is shared from its first.
    this.#count(key, 1);
    try {
      const feed = (await runRootField(client, operation, 'subscribe')) as Feed<Versioned>;
      const stop = (): void => feed.close();
      releases.push(stop);
      releases.push(client.usage.hold(feed.size * BYTES_PER_SNAPSHOT));
      subscriber.onStart(stop);
      const selection = selectionKeyOf(operation);
      const answerTo = (update: object): Soon<Answer> =>
        this.answers.answer(client, operation, selection, update);
      return await this.#deliver(feed, subscriber, answerTo);
    } finally {
      for (const release of releases) release();
    }
  }

  /** Takes the feed's updates one at a time, as the client reads them. */
  #deliver(
    feed: Feed<Versioned>,
    subscriber: Subscriber,
    answerTo: (update: object) => Soon<Answer>,
  ): Promise<Ending> {
    const { sink } = subscriber;
    /** Since when an update has been due; undefined while none is. */
    let dueSince: number | undefined;
    return new Promise((end, fail) => {
      const send = (answer: Answer | undefined): void => {
        if (answer && feed.isOpen) subscriber.send(answer);
        if (feed.size > 0) this.#sending.later(next);
        else dueSince = undefined;
      };
      const next = (): void => {
        if (sink.isBackedUp && feed.size > 0)
          return void sink.drained().then(() => this.#sending.later(next));
        try {
          const update = feed.take();
          const answer = update && answerTo(update);
          if (!answer || answer instanceof Answer) send(answer);
          else answer.then((made) => this.#sending.later(() => send(made)), fail);
        } catch (error) {
          fail(error instanceof Error ? error : new Error(String(error)));
        }
      };
      feed.readWith({
        end: (why) => (why instanceof Error ? fail(why) : end(why)),
        isBehind: () => sink.isBackedUp || performance.now() - (dueSince ?? Infinity) > PATIENCE_MS,
        wake: () => {
          if (dueSince === undefined) this.#sending.later(next);
          dueSince ??= performance.now();
        },
      });
    });
  }

  #count(key: string, by: number): void {
    const count = (this.#counts.get(key) ?? 0) + by;
    if (count > 0) this.#counts.set(key, count);
    else this.#counts.delete(key);
  }
}
