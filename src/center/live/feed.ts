import type { LiveUpdate, Update } from '../update';

const MAX_OWED = 2000;
export const DONE: IteratorReturnResult<undefined> = { done: true, value: undefined };

export interface FeedOwner {
  /** The update to send in place of this one and those skipped before it. */
  skipTo(update: LiveUpdate): LiveUpdate;
  leave(feed: Feed): void;
}

/**
 * One subscriber's updates: snapshots, then the stream, with no gap and no repeat. The reader must
 * keep calling `next`, one call at a time, or say that it cannot with `fallBehind`. It must end with
 * `return`, which an async generator parked on an idle lane would never get to hear.
 */
export class Feed implements AsyncIterableIterator<Update> {
  #owed: LiveUpdate[] = [];
  /** The position of each subject's snapshot. */
  readonly #floors = new Map<LiveUpdate['subject'], number>();
  #reader: ((result: IteratorResult<Update>) => void) | undefined;
  /** Set while the reader is behind. */
  #onOverflow: (() => void) | undefined;
  #isDone = false;

  constructor(private readonly owner: FeedOwner) {}

  /** Puts the snapshots ahead of whatever was offered while they were being read. */
  start(snapshots: LiveUpdate[]): void {
    for (const { subject, position, game } of snapshots) {
      this.#floors.set(subject, position).set(game.id, game.version);
    }
    this.#owed = [...snapshots, ...this.#owed.filter((update) => this.#isNews(update))];
  }

  offer(update: LiveUpdate): void {
    if (!this.#isNews(update)) return;
    if (this.#reader) this.#settle({ done: false, value: update });
    else if (this.#onOverflow) this.#keepNewest(update);
    else this.#owed.push(update);
  }

  /** Until the next `next`, keeps only each subject's newest update. If too many are owed, ends. */
  fallBehind(onOverflow: () => void): void {
    this.#onOverflow = onOverflow;
    for (const update of this.#owed.splice(0)) this.#keepNewest(update);
  }

  next(): Promise<IteratorResult<Update>> {
    this.#onOverflow = undefined;
    if (this.#isDone) return Promise.resolve(DONE);
    const value = this.#owed.shift();
    if (value) return Promise.resolve({ done: false, value });
    return new Promise((resolve) => (this.#reader = resolve));
  }

  return(): Promise<IteratorResult<Update>> {
    if (!this.#isDone) {
      this.#isDone = true;
      this.#owed = [];
      this.owner.leave(this);
      this.#settle(DONE);
    }
    return Promise.resolve(DONE);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  #isNews({ subject, position }: LiveUpdate): boolean {
    return position > (this.#floors.get(subject) ?? 0);
  }

  #settle(result: IteratorResult<Update>): void {
    this.#reader?.(result);
    this.#reader = undefined;
  }

  /** The newest goes to the back, so that a game's version never falls from one lane to another. */
  #keepNewest(update: LiveUpdate): void {
    if (this.#isDone) return;
    const older = this.#owed.findIndex(({ subject }) => subject === update.subject);
    if (older !== -1) this.#owed.splice(older, 1);
    this.#owed.push(older === -1 ? update : this.owner.skipTo(update));
    if (this.#owed.length > MAX_OWED) {
      void this.return();
      this.#onOverflow?.();
    }
  }
}
