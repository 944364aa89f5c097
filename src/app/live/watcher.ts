import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import type { Head } from '../../store/contract/competitions';
import { noSuch } from '../ids';
import type { Observer } from '../observer';
import { Queues } from '../queues';
import type { Feed, Versioned } from './feed';
import { idIn, Topics } from './topics';
import type { WakeUp, WakeUpListener } from './wake-ups';

type WatchedKind = 'lane' | 'pair' | 'match' | 'league' | 'tournament' | 'standings';

export interface Watched extends Versioned {
  /** Names this state. It is all that a watcher keeps, so it must be small. */
  readonly head: Head;
  /** If so, one who begins to follow every one of its kind gets no snapshot of it. */
  readonly isIdle?: boolean;
}

export interface WatchedSource<T extends Watched> {
  /** Should return the same object for as long as nothing changes, so that it is rendered once. */
  one(id: string): Promise<T | undefined>;
  /** What these heads are now, if they still exist, in a few queries however many they are. */
  headsNow(known: readonly T['head'][], isEveryFollowed: boolean): Promise<Head[]>;
  /** For a kind that is followed as a whole. `headsNow` must then give every head. */
  all?(): Promise<T[]>;
  /** Those that a wake-up of another kind has changed. */
  idsIn?(wakeUp: WakeUp): string[];
  /** After one update, how long to gather changes for the next. For a kind with a parent, only the parent's are gathered. */
  readonly gatherMs?: number;
  /** The id of the league or the tournament that each belongs to, if a change to that changes it too. */
  parentOf?(head: T['head']): string | undefined;
}

export function isSameState(a: Head | undefined, b: Head | undefined): boolean {
  return a?.version === b?.version && a?.stamp === b?.stamp;
}

/** Keeps subscribers on the newest state of things of one kind. What came between does not matter. */
export class Watcher<T extends Watched> implements WakeUpListener {
  readonly #topics: Topics<T>;
  readonly #offered = new Map<string, T['head']>();
  /** One look at a time for each id, so that no version falls. */
  readonly #looks = new Queues();
  /** Looks that have not begun, and so will do for anyone who asks now. */
  readonly #nextLooks = new Map<string, Promise<T | undefined>>();
  /** Ids to look at one after another. */
  readonly #backlog = new Set<string>();
  #clearingBacklog: Promise<void> | undefined;

  constructor(
    private readonly kind: WatchedKind,
    private readonly source: WatchedSource<T>,
    private readonly observer: Observer,
  ) {
    this.#topics = new Topics(observer, {
      onDeserted: (topic) => {
        for (const id of topic.startsWith('every:') ? this.#offered.keys() : [idIn(topic)])
          if (!this.#isFollowed(id)) this.#offered.delete(id);
      },
    });
  }

  follow(id: string): Promise<Feed<T>> {
    return this.#topics.follow(`${this.kind}:${id}`, async (feed) => {
      const now = await this.#look(id);
      if (!now) throw noSuch(this.kind, id);
      if (feed.isOpen) feed.start([now]);
    });
  }

  followEvery(): Promise<Feed<T>> {
    return this.#topics.follow(`every:${this.kind}`, async (feed) => {
      const all = (await this.source.all?.()) ?? [];
      if (feed.isOpen)
        feed.start(
          all.filter(({ isIdle }) => !isIdle),
          all,
        );
    });
  }

  onWakeUp(wakeUp: WakeUp): void {
    const { source, kind } = this;
    const ids =
      'id' in wakeUp && wakeUp.kind === kind ? [wakeUp.id] : (source.idsIn?.(wakeUp) ?? []);
    for (const id of ids.filter((each) => this.#isFollowed(each))) {
      if (source.gatherMs && !source.parentOf) this.#addToBacklog(id);
      else void this.#lookOrLog(id);
    }
    if (source.parentOf && (wakeUp.kind === 'league' || wakeUp.kind === 'tournament'))
      this.#wakeWhere((offered) => source.parentOf?.(offered) === wakeUp.id);
  }

  async sweep(): Promise<void> {
    const heads = await this.source.headsNow([...this.#offered.values()], this.#isEveryFollowed);
    const byId = new Map(heads.map((head) => [head.id, head]));
    this.#wakeWhere((offered) => !isSameState(offered, byId.get(offered.id)), [...byId.keys()]);
  }

  interruptAll(): void {
    this.#topics.interruptAll();
  }

  async idle(): Promise<void> {
    await this.#clearingBacklog;
    await this.#looks.drain();
  }

  get #isEveryFollowed(): boolean {
    return this.#topics.isFollowed(`every:${this.kind}`);
  }

  #isFollowed(id: string): boolean {
    return this.#isEveryFollowed || this.#topics.isFollowed(`${this.kind}:${id}`);
  }

  /** For a change that may touch hundreds. They take turns, so that rolls can come in between. */
  #wakeWhere(isAffected: (offered: T['head']) => boolean, more: string[] = []): void {
    for (const id of [
      ...this.#topics.followed(this.kind),
      ...more.filter((each) => this.#isFollowed(each)),
    ]) {
      const offered = this.#offered.get(id);
      if (!offered || isAffected(offered)) this.#addToBacklog(id);
    }
  }

  #addToBacklog(id: string): void {
    this.#backlog.add(id);
    this.#clearingBacklog ??= this.#clearBacklog();
  }

  async #clearBacklog(): Promise<void> {
    const { gatherMs } = this.source;
    while (this.#backlog.size > 0) {
      const gathered = gatherMs && delay(gatherMs);
      for (const id of [...this.#backlog]) {
        // After a failure the rest would fail too. The next sweep finds them again.
        if (this.#backlog.delete(id) && !(await this.#lookOrLog(id))) this.#backlog.clear();
      }
      await gathered;
    }
    this.#clearingBacklog = undefined;
  }

  #lookOrLog(id: string): Promise<boolean> {
    return this.#look(id).then(
      () => true,
      (error: unknown) => (this.observer.catchUpFailed(error), false),
    );
  }

  #look(id: string): Promise<T | undefined> {
    const waiting = this.#nextLooks.get(id);
    if (waiting) return waiting;
    const begin = (): unknown => this.#nextLooks.get(id) === look && this.#nextLooks.delete(id);
    const look: Promise<T | undefined> = this.#looks
      .run(id, async () => {
        // Whoever made the change has their answer before the crowd is served.
        await nextTurn();
        begin();
        return this.#offer(id, await this.source.one(id));
      })
      .finally(begin);
    this.#nextLooks.set(id, look);
    return look;
  }

  #offer(id: string, now: T | undefined): T | undefined {
    const [topic, every] = [`${this.kind}:${id}`, `every:${this.kind}`] as const;
    const offered = this.#offered.get(id);
    if (!now) this.#topics.end(topic, 'completed');
    else if (isSameState(offered, now.head) || !this.#isFollowed(id)) return now;
    // The database has lost changes, and a feed's versions may not fall.
    else if (offered && offered.version >= now.head.version) {
      this.#offered.delete(id);
      for (const each of [topic, every]) this.#topics.end(each, 'interrupted');
    } else {
      this.#offered.set(id, now.head);
      for (const each of [topic, every]) this.#topics.offer(each, now);
    }
    return now;
  }
}
