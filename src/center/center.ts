import type { PubSub } from '../pubsub/pubsub';
import type { Store } from '../store/contract/store';
import { Changes } from './change/changes';
import { Committer } from './change/committer';
import { Dispatcher } from './live/dispatcher';
import { type Changed, News } from './live/news';
import { Revocations } from './live/revocations';
import { Scores } from './live/scores';
import type { Observer } from './observer';
import { GameLoader } from './read/game-loader';
import { People } from './read/people';
import { Reads } from './read/reads';

/** The use cases, put together: change things, read them, and follow them live. */
export class Center {
  readonly change: Changes;
  readonly read: Reads;
  readonly people: People;
  readonly scores: Scores;
  readonly revocations: Revocations;
  readonly #committer: Committer;
  readonly #dispatcher: Dispatcher;
  readonly #news: News;

  private constructor(
    private readonly store: Store,
    pubSub: PubSub,
    observer: Observer,
    readonly laneCount: number | undefined,
  ) {
    const loader = new GameLoader(store, () => this.#dispatcher.logWentBack());
    this.read = new Reads(store, loader);
    this.people = new People(store);
    this.scores = new Scores(this.read, observer);
    this.revocations = new Revocations(store);
    this.#dispatcher = new Dispatcher(store, loader, this.scores, observer);
    this.#news = new News(store, pubSub, observer);
    this.#committer = new Committer(store, { loader, laneCount }, this.#news, observer);
    this.change = new Changes(this.#committer, this.read, this.people);
  }

  /** The caller closes the store and the pub/sub, after `stop`. */
  static async start(
    store: Store,
    pubSub: PubSub,
    observer: Observer,
    laneCount?: number,
  ): Promise<Center> {
    const center = new Center(store, pubSub, observer, laneCount);
    await center.revocations.sweep();
    await center.#dispatcher.start();
    center.#news.listen({
      onChanged: (changed) => center.#hear(changed),
      sweep: () => center.#sweep(),
      onNewerFormat: () => center.scores.interruptAll(),
    });
    return center;
  }

  checkRunning(): void {
    this.#committer.checkRunning();
  }

  async checkReady(): Promise<void> {
    this.checkRunning();
    await this.store.checkFormat();
    await this.store.checkWritable();
  }

  /** Takes no more changes, and resolves once those under way are stored and offered. */
  async stop(): Promise<void> {
    await this.#committer.stop();
    this.#news.stop();
    await this.#dispatcher.idle();
  }

  #hear(changed: Changed): void {
    if (changed.kind === 'game') this.#dispatcher.wake(changed);
    if (changed.kind === 'token') this.revocations.add(changed);
  }

  async #sweep(): Promise<void> {
    await this.revocations.sweep();
    await this.#dispatcher.sweep();
  }
}
