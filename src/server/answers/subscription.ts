import type { Ending, Feed, FeedReader, Versioned } from '../../center/live/feed';
import { Answer } from './answer';
import type { Soon } from './execute';
import type { Sink } from './sink';

/** A subscriber whose update has waited this long skips to the newest. */
const PATIENCE_MS = 5000;

/** What a transport gives a subscription. */
export interface Subscriber {
  readonly sink: Sink;
  send(answer: Answer): void;
  /** Call `stop` when the client ends the subscription, or at once if it has already. */
  onStart(stop: () => void): void;
}

/** One subscription on any transport. It takes its feed's updates one at a time, as its client reads them. */
export class Subscription implements FeedReader {
  /** Since when an update has been due; undefined while none is. */
  #dueSince: number | undefined;

  constructor(
    private readonly feed: Feed<Versioned>,
    private readonly subscriber: Subscriber,
    private readonly answerTo: (update: object) => Soon<Answer>,
    private readonly later: (delivery: () => void) => void,
    readonly end: (why: Ending | Error) => void,
  ) {}

  get isBehind(): boolean {
    const waited = performance.now() - (this.#dueSince ?? Infinity);
    return this.subscriber.sink.isBackedUp || waited > PATIENCE_MS;
  }

  wake(): void {
    if (this.#dueSince !== undefined) return;
    this.#dueSince = performance.now();
    this.later(this.#deliver);
  }

  readonly #deliver = (): void => {
    const { sink } = this.subscriber;
    if (sink.isBackedUp && this.feed.size > 0)
      return void sink.drained().then(() => this.later(this.#deliver));
    try {
      const update = this.feed.take();
      const answer = update && this.answerTo(update);
      if (!answer || answer instanceof Answer) this.#send(answer);
      else answer.then((made) => this.later(() => this.#send(made)), this.end);
    } catch (error) {
      this.end(error as Error);
    }
  };

  #send(answer: Answer | undefined): void {
    if (answer && this.feed.isOpen) this.subscriber.send(answer);
    if (this.feed.size > 0) this.later(this.#deliver);
    else this.#dueSince = undefined;
  }
}
