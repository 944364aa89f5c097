import { refTo } from '../game/game';
import type { PubSub } from '../pubsub/pubsub';
import type { Store } from '../store/store';
import { Changes } from './change/changes';
import { Dispatcher } from './live/dispatcher';
import { News } from './live/news';
import { Scores } from './live/scores';
import type { Observer } from './observer';
import { GameLoader } from './read/game-loader';
import { Reads } from './read/reads';

/** The use cases, put together: change things, read them, and follow them live. */
export class Center {
  readonly change: Changes;
  readonly read: Reads;
  readonly scores: Scores;
  readonly #dispatcher: Dispatcher;
  readonly #news: News;

  private constructor(
    private readonly store: Store,
    pubSub: PubSub,
    observer: Observer,
  ) {
    const loader = new GameLoader(store, () => this.#dispatcher.logWentBack());
    this.read = new Reads(store, loader);
    this.scores = new Scores(this.read, observer);
    this.#dispatcher = new Dispatcher(store, loader, this.scores, observer);
    this.#news = new News(store, pubSub, observer);
    this.change = new Changes(store, loader, this.read, observer, ({ made }) => {
      for (const { event } of made) this.#news.announce({ kind: 'game', ...refTo(event) });
    });
  }

  /** The caller closes the store and the pub/sub, after `stop`. */
  static async start(store: Store, pubSub: PubSub, observer: Observer): Promise<Center> {
    const center = new Center(store, pubSub, observer);
    await center.#dispatcher.start();
    center.#news.listen({
      onChanged: (changed) => center.#dispatcher.wake(changed),
      sweep: () => center.#dispatcher.sweep(),
      onNewerFormat: () => center.scores.interruptAll(),
    });
    return center;
  }

  checkRunning(): void {
    this.change.checkRunning();
  }

  async checkReady(): Promise<void> {
    this.checkRunning();
    await this.store.checkFormat();
    await this.store.checkWritable();
  }

  /** Takes no more changes, and resolves once those under way are stored and offered. */
  async stop(): Promise<void> {
    await this.change.stop();
    this.#news.stop();
    await this.#dispatcher.idle();
  }
}
