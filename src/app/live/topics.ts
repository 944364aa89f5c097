import type { Observer } from '../observer';
import {
  type Ending,
  Feed,
  type FeedOwner,
  type Topic,
  type TopicKind,
  type Versioned,
} from './feed';

interface Followers<T extends Versioned> extends FeedOwner<T> {
  readonly feeds: Set<Feed<T>>;
}

interface Hooks<T> {
  /** The form of an item to send when earlier ones were skipped. */
  readonly afterSkip?: (item: T) => T;
  /** The topic's last follower has left. */
  readonly onDeserted?: (topic: Topic) => void;
}

/** Who follows what. A topic's feeds are offered one and the same item, so it is rendered once. */
export class Topics<T extends Versioned> {
  readonly #followers = new Map<Topic, Followers<T>>();

  constructor(
    private readonly observer: Observer,
    private readonly hooks: Hooks<T> = {},
  ) {}

  /** Joins first and lets `start` read second, so that no change falls between snapshot and stream. */
  async follow(topic: Topic, start: (feed: Feed<T>) => Promise<void>): Promise<Feed<T>> {
    const followers = this.#followers.get(topic) ?? this.#open(topic);
    const feed = new Feed(followers);
    followers.feeds.add(feed);
    this.observer.subscribersChanged(1);
    try {
      await start(feed);
      return feed;
    } catch (error) {
      feed.close();
      throw error;
    }
  }

  isFollowed(topic: Topic): boolean {
    return this.#followers.has(topic);
  }

  /** The ids of the things of one kind that somebody follows. */
  followed(kind: TopicKind): string[] {
    return [...this.#followers.keys()].filter((topic) => topic.startsWith(`${kind}:`)).map(idIn);
  }

  offer(topic: Topic, item: T): void {
    for (const feed of this.#followers.get(topic)?.feeds ?? []) feed.offer(item);
  }

  end(topic: Topic, why: Ending): void {
    for (const feed of this.#followers.get(topic)?.feeds ?? []) feed.close(why);
  }

  /** Sends everyone away, to subscribe again and take a fresh snapshot. */
  interruptAll(): void {
    for (const topic of [...this.#followers.keys()]) this.end(topic, 'interrupted');
  }

  #open(topic: Topic): Followers<T> {
    const followers: Followers<T> = {
      feeds: new Set(),
      skipTo: (item, count) => {
        this.observer.updatesSkipped(count);
        return this.hooks.afterSkip?.(item) ?? item;
      },
      leave: (feed) => {
        followers.feeds.delete(feed);
        this.observer.subscribersChanged(-1);
        if (followers.feeds.size > 0) return;
        this.#followers.delete(topic);
        this.hooks.onDeserted?.(topic);
      },
    };
    this.#followers.set(topic, followers);
    return followers;
  }
}

export function idIn(topic: Topic): string {
  return topic.slice(topic.indexOf(':') + 1);
}
