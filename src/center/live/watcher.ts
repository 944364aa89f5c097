import { setImmediate as nextTurn } from 'node:timers/promises';
import { noSuch } from '../ids';
import type { Observer } from '../observer';
import { Queues } from '../queues';
import type { Feed, Versioned } from './feed';
import { Topics } from './topics';

export interface Watched extends Versioned {
  /** Tells two states with one version apart, as there can be once the database has lost changes. */
  readonly stamp: number;
}

/** Keeps subscribers on the newest state of matches, or of leagues. What came between does not matter. */
export class Watcher<T extends Watched> {
  readonly #topics: Topics<T>;
  readonly #offered = new Map<string, T>();
  /** One look at a time for each, so that no version falls. */
  readonly #looks = new Queues();
  readonly #due = new Set<string>();

  constructor(
    private readonly noun: string,
    private readonly load: (id: string) => Promise<T | undefined>,
    private readonly observer: Observer,
  ) {
    this.#topics = new Topics(observer, { onDeserted: (id) => this.#offered.delete(id) });
  }

  follow(id: string): Promise<Feed<T>> {
    return this.#topics.follow(id, async (feed) => {
      const now = await this.#looks.run(id, () => this.#look(id));
      if (!now) throw noSuch(this.noun, id);
      if (feed.isOpen) feed.start([now]);
    });
  }

  wake(id: string): void {
    if (!this.#topics.isFollowed(id) || this.#due.has(id)) return;
    this.#due.add(id);
    const look = async (): Promise<unknown> => {
      // Whoever made the change has their answer before the crowd is served.
      await nextTurn();
      this.#due.delete(id);
      return this.#look(id);
    };
    this.#looks.run(id, look).catch((error: unknown) => {
      this.#due.delete(id);
      this.observer.catchUpFailed(error);
    });
  }

  wakeWhere(isAffected: (offered: T) => boolean): void {
    for (const id of this.#topics.followed()) {
      const offered = this.#offered.get(id);
      if (!offered || isAffected(offered)) this.wake(id);
    }
  }

  /** Finds what wake-ups have missed, leaving room for other work between looks. */
  async sweep(): Promise<void> {
    for (const id of this.#topics.followed()) {
      await nextTurn();
      await this.#looks.run(id, () => this.#look(id));
    }
  }

  interruptAll(): void {
    this.#topics.interruptAll();
  }

  idle(): Promise<void> {
    return this.#looks.drain();
  }

  /** Returns the same object for as long as nothing changes, so that it is rendered once. */
  async #look(id: string): Promise<T | undefined> {
    const now = await this.load(id);
    const offered = this.#offered.get(id);
    if (!now) this.#topics.end(id, 'completed');
    else if (offered?.position === now.position && offered.stamp === now.stamp) return offered;
    else if (offered && offered.position >= now.position) this.#topics.end(id, 'interrupted');
    else if (this.#topics.isFollowed(id)) {
      this.#offered.set(id, now);
      this.#topics.offer(id, now);
    }
    return now;
  }
}
