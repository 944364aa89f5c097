import { createSourceEventStream } from 'graphql';
import { type Ending, Feed, type Reader, type Versioned } from '../../center/live/feed';
import type { Account } from '../accounts/account';
import type { Operation } from '../gate/documents';
import type { MeteredContext } from '../gate/gate';
import type { Answer } from './answer';
import { executionArgs } from './execute';
import type { Outlet } from './outlet';
import type { Share, SharedAnswers } from './shared-answers';

/** A subscriber whose update has waited this long skips to the newest. */
const PATIENCE_MS = 5000;
/** What a feed keeps for each snapshot that it opened with. */
const BYTES_PER_SNAPSHOT = 150;

/** One subscription on any transport: from its feed, in its caller's slices, to its outlet. */
export class Subscription implements Reader {
  #feed: Feed<Versioned> | undefined;
  #share: Share | undefined;
  #isClosed = false;
  /** Since when a step has been due; undefined while none is. */
  #dueSince: number | undefined;
  #onEnd: ((why: Ending | Error) => void) | undefined;

  constructor(
    private readonly account: Account,
    private readonly outlet: Outlet,
    private readonly send: (answer: Answer) => void,
  ) {}

  /** Resolves when the subscription is over. Rejects if it cannot start, or fails. */
  async run(
    operation: Operation,
    context: MeteredContext,
    answers: SharedAnswers,
  ): Promise<Ending> {
    // Before the snapshots are read, so that a crowd arriving together is shared from its first.
    this.#share = answers.join(operation);
    const releases = [this.#share.leave];
    try {
      releases.push(this.account.holdings.subscription(operation.document));
      const feed = (this.#feed = await openFeed(operation, context));
      releases.push(this.account.holdings.memory(feed.size * BYTES_PER_SNAPSHOT));
      if (this.#isClosed) return 'completed';
      const why = await new Promise<Ending | Error>((resolve) => {
        this.#onEnd = resolve;
        feed.readWith(this);
      });
      if (why instanceof Error) throw why;
      return why;
    } finally {
      this.close();
      for (const release of releases) release();
    }
  }

  close(): void {
    this.#isClosed = true;
    this.#feed?.close();
  }

  get isBehind(): boolean {
    const waited = performance.now() - (this.#dueSince ?? Infinity);
    return this.outlet.isBackedUp || this.account.isOverBudget || waited > PATIENCE_MS;
  }

  wake(): void {
    if (this.#dueSince !== undefined) return;
    this.#dueSince = performance.now();
    this.account.deliver(this.#step);
  }

  end(why: Ending): void {
    this.#onEnd?.(why);
  }

  readonly #step = (): void => {
    if (this.outlet.isBackedUp && this.#feed?.size) {
      return void this.outlet.drained().then(() => this.account.deliver(this.#step));
    }
    try {
      const update = this.#feed?.take();
      if (update && this.#share) this.send(this.#share.answer(update));
    } catch (error) {
      return this.#onEnd?.(error as Error);
    }
    if (this.#feed?.size) this.account.deliver(this.#step);
    else this.#dueSince = undefined;
  };
}

async function openFeed(operation: Operation, context: MeteredContext): Promise<Feed<Versioned>> {
  const stream = await createSourceEventStream(executionArgs(operation, context));
  if (stream instanceof Feed) return stream as Feed<Versioned>;
  throw ('errors' in stream && stream.errors?.[0]) || new Error('A subscription gave no feed.');
}
