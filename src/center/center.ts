import type { PubSub } from '../pubsub/pubsub';
import type { Store } from '../store/contract/store';
import { Changes } from './change/changes';
import { Committer } from './change/committer';
import { Live } from './live/live';
import { News } from './live/news';
import type { Observer } from './observer';
import { GameLoader } from './read/game-loader';
import { createReaders, type Readers } from './read/readers';

/** The use cases, put together: change things, read them, and follow them live. */
export class Center {
  readonly change: Changes;
  readonly read: Readers;
  readonly live: Live;
  readonly #committer: Committer;
  readonly #news: News;

  private constructor(
    private readonly store: Store,
    pubSub: PubSub,
    observer: Observer,
    readonly laneCount: number | undefined,
  ) {
    const loader = new GameLoader(store, () => this.live.dispatcher.logWentBack());
    this.read = createReaders(store, loader);
    this.live = new Live(store, loader, this.read, observer);
    this.#news = new News(store, pubSub, observer);
    this.#committer = new Committer(store, { loader, laneCount }, this.#news, observer);
    this.change = new Changes(this.#committer, this.read);
  }

  /** The caller closes the store and the pub/sub, after `stop`. */
  static async start(
    store: Store,
    pubSub: PubSub,
    observer: Observer,
    laneCount?: number,
  ): Promise<Center> {
    const center = new Center(store, pubSub, observer, laneCount);
    await center.live.start();
    center.#news.listen(center.live);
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
    await this.live.idle();
  }
}
