import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { type Game, type GameRef, latestVersions } from '../../game/game';
import { lanesAfter } from '../../game/lane';
import type { PubSub } from '../../pubsub/pubsub';
import type { Store } from '../../store/store';
import type { Audiences } from './topics';
import type { GameLoader } from '../read/game-loader';
import type { Observer } from '../observer';

/** The most that a lost wake-up can delay an update. */
const SWEEP_INTERVAL_MS = 2000;

/**
 * Gets every committed change to this server's subscribers, once and in order. The log is the truth
 * and a wake-up only a hint: late, repeated or lost, it leads to the same `#catchUp`.
 */
export class Dispatcher {
  /** The last version sent of each lane. */
  readonly #sentOnLane = new Map<number, number>();
  /** The last version sent of each recent game, for the changes that no lane puts in order. */
  readonly #sentOfGame = new LRUCache<string, { version: number; at: number }>({
    max: 10_000,
    dispose: ({ at }, _id, reason) => {
      if (reason === 'evict') this.#horizon = Math.max(this.#horizon, at + 1);
    },
  });
  /** Of a game that is not remembered there, changes from before this time are not news. */
  #horizon = Date.now();
  #queue = Promise.resolve();
  #sweeper: NodeJS.Timeout | undefined;
  #unsubscribe: (() => void) | undefined;

  constructor(
    private readonly store: Store,
    private readonly pubSub: PubSub,
    private readonly loader: GameLoader,
    private readonly audiences: Audiences,
    private readonly observer: Observer,
  ) {}

  async start(): Promise<void> {
    for (const lane of await this.store.lanes()) this.#sentOnLane.set(lane.number, lane.version);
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
    const followed = this.audiences.followedGames();
    const [lanes, games] = await Promise.all([
      this.store.lanes(),
      this.store.latestVersions([...followed.keys()]),
    ]);
    for (const { number, version, gameId, gameVersion } of lanes) {
      if (version > this.#sentOn(number)) this.#enqueue({ id: gameId, version: gameVersion });
    }
    for (const game of games) {
      if (game.version > (followed.get(game.id) ?? 0)) this.#enqueue(game);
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
    for (const game of latestVersions(latest, (each) => this.#isUnsent(each))) {
      const lanes = lanesAfter(game);
      for (const { number, version } of lanes) {
        const sent = this.#sentOn(number);
        const missed =
          version > sent + 1 ? await this.store.laneHistory(number, sent, version) : [];
        for (const earlier of missed) await this.#catchUp(earlier);
      }

      const { at } = game.event;
      for (const { number, version } of lanes) this.#sentOnLane.set(number, version);
      this.#sentOfGame.set(game.id, { version: game.version, at });
      this.audiences.offerToLanes(game);
      // Feeds are read in microtasks, so by the next turn every socket has had its bytes.
      setImmediate(() => this.observer.delivered(Math.max(0, Date.now() - at) / 1000));
    }
    this.audiences.offerToGame(latest);
  }

  #isUnsent({ id, version, event }: Game): boolean {
    if (event.shownOn) return event.shownOn.version > this.#sentOn(event.shownOn.lane);
    const sent = this.#sentOfGame.get(id);
    return sent ? version > sent.version : event.at >= this.#horizon;
  }

  #sentOn(lane: number): number {
    return this.#sentOnLane.get(lane) ?? 0;
  }
}
