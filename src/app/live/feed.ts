import type { Refusal } from '../../refusal/refusal';

/** The most items that a reader who is behind may be owed, each on a topic of its own. */
const MAX_OWED = 2000;

/** What can be followed: a kind of thing, and its id. */
export type Topic = `${TopicKind}:${string}`;
export type TopicKind =
  'game' | 'lane' | 'pair' | 'match' | 'league' | 'tournament' | 'standings' | 'player' | 'every';

/** Something that makes older items on its topic needless. */
export interface Versioned {
  readonly topic: Topic;
  /** The topic's version. */
  readonly position: number;
}

/** Why a feed ended by itself. After `interrupted`, the subscriber should subscribe again. */
export type Ending = 'completed' | 'interrupted';

export interface FeedReader {
  /** True while the reader cannot keep up, and so wants only each topic's newest item. */
  isBehind(): boolean;
  /** There may be something to `take`. */
  wake(): void;
  /** With a refusal, the subscriber may no longer have it. */
  end(why: Ending | Refusal): void;
}

export interface FeedOwner<T extends Versioned> {
  /** What to send in place of this item and of `count` skipped before it. */
  skipTo(item: T, count: number): T;
  leave(feed: Feed<T>): void;
}

/** One subscriber's items: snapshots, then the stream, with no gap and no repeat. End it with `close`. */
export class Feed<T extends Versioned> {
  #owed: T[] = [];
  /** While the reader is behind, how many were owed after the last skip. */
  #owedAfterSkip: number | undefined;
  /** The position that each topic's snapshot showed. */
  #shown = new Map<Topic, number>();
  #reader: FeedReader | undefined;
  #ending: Ending | Refusal | undefined;

  constructor(private readonly owner: FeedOwner<T>) {}

  get isOpen(): boolean {
    return !this.#ending;
  }

  get size(): number {
    return this.#owed.length;
  }

  /** Puts the snapshots ahead of what was offered while they were read. `shown` is all they show. */
  start(snapshots: readonly T[], shown: readonly Versioned[] = snapshots): void {
    this.#shown = new Map(shown.map(({ topic, position }) => [topic, position]));
    this.#owed = [...snapshots, ...this.#owed.filter((item) => this.#isNew(item))];
  }

  offer(item: T): void {
    if (!this.#isNew(item)) return;
    const owed = this.#owed.push(item);
    if (owed > 1 && this.#reader?.isBehind()) {
      // Skipping reads all that is owed, so it waits until that has doubled.
      this.#owedAfterSkip ??= 0;
      if (owed > Math.min(2 * this.#owedAfterSkip, MAX_OWED)) this.#skip();
    }
    this.#reader?.wake();
  }

  readWith(reader: FeedReader): void {
    this.#reader = reader;
    if (this.#ending) reader.end(this.#ending);
    else reader.wake();
  }

  take(): T | undefined {
    if (this.#owedAfterSkip !== undefined) this.#skip();
    this.#owedAfterSkip = undefined;
    return this.#owed.shift();
  }

  close(why: Ending | Refusal = 'completed'): void {
    if (this.#ending) return;
    this.#ending = why;
    this.#owed = [];
    this.owner.leave(this);
    this.#reader?.end(why);
  }

  #isNew({ topic, position }: T): boolean {
    return position > (this.#shown.get(topic) ?? 0);
  }

  /** Each topic's newest keeps its place, so that a game's version never falls from lane to lane. */
  #skip(): void {
    const newest = new Map<Topic, { item: T; skipped: number }>();
    for (const item of this.#owed) {
      const skipped = (newest.get(item.topic)?.skipped ?? -1) + 1;
      newest.delete(item.topic);
      newest.set(item.topic, { item, skipped });
    }
    this.#owed = [...newest.values()].map(({ item, skipped }) =>
      skipped > 0 ? this.owner.skipTo(item, skipped) : item,
    );
    this.#owedAfterSkip = newest.size;
    if (newest.size > MAX_OWED) this.close('interrupted');
  }
}
