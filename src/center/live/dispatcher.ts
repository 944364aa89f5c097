import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GameRef } from '../../game/game';
import { lanesAfter } from '../../game/lane';
import type { PubSub } from '../../pubsub/pubsub';
import type { Store } from '../../store/store';
import type { Scores } from './scores';
import type { GameLoader } from '../read/game-loader';
import type { Observer } from '../observer';

/** The most that a lost wake-up can delay an update. */
const SWEEP_INTERVAL_MS = 2000;

/**
 * Gets every committed change to this server's subscribers, once and in order. The log is the truth
 * and a wake-up only a hint: late, repeated or lost, it leads to the same `#catchUp`.
 */
export class Dispatcher {
  #queue = Promise.resolve();
  #sweeper: NodeJS.Timeout | undefined;
  #unsubscribe: (() => void) | undefined;

  constructor(
    private readonly store: Store,
    private readonly pubSub: PubSub,
    private readonly loader: GameLoader,
    private readonly scores: Scores,
    private readonly observer: Observer,
  ) {}

  async start(): Promise<void> {
    this.scores.startFrom(await this.store.lanes());
    const sweep = (): void => {
      this.#sweep().catch((error: unknown) => this.observer.catchUpFailed(error));
    };
    this.#sweeper = setInterval(sweep, SWEEP_INTERVAL_MS);
    this.#unsubscribe = this.pubSub.subscribe({
      onMessage: (message) => {
        const [, id, version] = /^(\w+)@(\d+)$/.exec(message) ?? [];
        if (id) this.#enqueue({ id, version: Number(version) });
      },
      onResume: sweep,
    });
  }

  /** Wakes every server, this one included. */
  announce({ id, version }: GameRef): void {
    this.pubSub.publish(`${id}@${version}`);
  }

  /** Resolves once all that was announced has been offered. */
  async stop(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#unsubscribe?.();
    await this.#queue;
  }

  async #sweep(): Promise<void> {
    const { sent } = this.scores;
    const [lanes, games] = await Promise.all([
      this.store.lanes(),
      this.store.heads(this.scores.followedGames()),
    ]);
    for (const { number, version, gameId, gameVersion } of lanes) {
      if (version > sent.onLane(number)) this.#enqueue({ id: gameId, version: gameVersion });
    }
    for (const game of games) {
      if (game.version > (sent.ofGame(game.id)?.version ?? 0)) this.#enqueue(game);
    }
  }

  #enqueue(ref: GameRef): void {
    // The wait lets whoever made the change have their answer before the crowd is served.
    this.#queue = Promise.all([this.#queue, nextTurn()])
      .then(() => this.#catchUp(ref))
      .catch((error: unknown) => this.observer.catchUpFailed(error));
  }

  /** Sends one version after all that comes before it: in its game, and on its lanes. */
  async #catchUp(ref: GameRef): Promise<void> {
    const latest = await this.loader.at(ref);
    for (const game of this.scores.sent.owedToLanes(latest)) {
      const lanes = lanesAfter(game);
      for (const { number, version } of lanes) {
        const sent = this.scores.sent.onLane(number);
        const missed =
          version > sent + 1 ? await this.store.laneHistory(number, sent, version) : [];
        for (const earlier of missed) await this.#catchUp(earlier);
      }

      const { at } = game.event;
      this.scores.offerToLanes(game);
      // Feeds are read in microtasks, so by the next turn every socket has had its bytes.
      setImmediate(() => this.observer.delivered(Math.max(0, Date.now() - at) / 1000));
    }
    this.scores.offerToGame(latest);
  }
}
