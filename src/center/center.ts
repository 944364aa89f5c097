import { badInput } from '../checks';
import { checkLane } from '../game/checks';
import { type Game, gameAt, type GameRef } from '../game/game';
import type { PubSub } from '../pubsub/pubsub';
import { Refusal } from '../refusal';
import type { Store } from '../store/store';
import { type Caller, checkGrant, type Grant, type GrantRequest } from './change/rights';
import { ALL_LANES, Audiences } from './live/topics';
import { commitChange } from './change/commit';
import { ChangeQueues } from './queues';
import { Dispatcher } from './live/dispatcher';
import type { Feed } from './live/feed';
import { noSuchGame } from './ids';
import { GameLoader } from './read/game-loader';
import type { Observer } from './observer';
import { Reads } from './read/reads';
import type { ChangeRequest } from './change/request';
import { gameUpdate, laneUpdate, type LiveUpdate, type Update } from './update';

/** One of the two, or neither for everything. */
export interface FollowRequest {
  readonly gameId?: string | null;
  readonly lane?: number | null;
}

/** The use cases: change a game, read games, follow a game or lanes. */
export class Center {
  readonly read: Reads;
  readonly #loader: GameLoader;
  readonly #audiences: Audiences;
  readonly #dispatcher: Dispatcher;
  readonly #queues = new ChangeQueues();
  #isStopping = false;

  private constructor(
    private readonly store: Store,
    pubSub: PubSub,
    private readonly observer: Observer,
  ) {
    this.#loader = new GameLoader(store);
    this.#audiences = new Audiences(observer);
    this.#dispatcher = new Dispatcher(store, pubSub, this.#loader, this.#audiences, observer);
    this.read = new Reads(store, this.#loader);
  }

  /** The caller closes the store and the pub/sub, after `stop`. */
  static async start(store: Store, pubSub: PubSub, observer: Observer): Promise<Center> {
    const center = new Center(store, pubSub, observer);
    await center.#dispatcher.start();
    return center;
  }

  /** Resolves once the change is on disk. */
  async change(caller: Caller, request: ChangeRequest): Promise<Update> {
    this.checkRunning();
    const started = performance.now();
    const target = request.gameId ?? ('lane' in request ? request.lane : null) ?? null;
    return this.#queues.run(target, () => this.#change(caller, request, started));
  }

  /** The caller must end the feed with `return`. */
  async follow({ gameId, lane }: FollowRequest): Promise<Feed> {
    if (gameId != null && lane != null) throw badInput('Give gameId or lane, not both.');
    const only = lane == null ? undefined : checkLane(lane);

    // Join first and read second, so that no change falls between the snapshot and the stream.
    const feed = this.#audiences.join(gameId ?? only ?? ALL_LANES);
    try {
      const now = gameId == null ? await this.#lanesNow(only) : [await this.#gameNow(gameId)];
      feed.start(now.map((update) => this.#audiences.snapshotOf(update)));
      return feed;
    } catch (error) {
      await feed.return();
      throw error;
    }
  }

  /** The rights to put in a token, if the caller may issue them. */
  async grant(caller: Caller, request: GrantRequest): Promise<Grant> {
    const grant = checkGrant(caller, request);
    if (grant.gameId != null) await this.#existing(grant.gameId);
    return grant;
  }

  checkRunning(): void {
    if (this.#isStopping) throw new Refusal('UNAVAILABLE', 'The server is stopping. Try again.');
  }

  async checkReady(): Promise<void> {
    this.checkRunning();
    await this.store.ping();
  }

  /** Takes no more changes, and resolves once those under way are stored and offered. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    await this.#queues.drain();
    await this.#dispatcher.stop();
  }

  async #change(caller: Caller, request: ChangeRequest, started: number): Promise<Update> {
    const outcome = await commitChange(this.store, this.#loader, caller, request);
    if ('repeats' in outcome) return this.#repeat(outcome.repeats);

    const { made } = outcome;
    this.#loader.remember(made);
    this.observer.committed(made.event, (performance.now() - started) / 1000);
    this.#dispatcher.announce(made);
    return gameUpdate(made);
  }

  async #repeat(original: GameRef): Promise<Update> {
    const game = await this.#existing(original.id);
    const lane = await this.read.laneOf(game);
    return { game, reported: gameAt(game, original.version), isSnapshot: true, lane };
  }

  async #existing(id: string): Promise<Game> {
    const game = await this.read.game(id);
    if (!game) throw noSuchGame(id);
    return game;
  }

  async #gameNow(id: string): Promise<LiveUpdate> {
    const game = this.#audiences.offerToGame(await this.#existing(id));
    return { ...gameUpdate(game), lane: await this.read.laneOf(game) };
  }

  async #lanesNow(only: number | undefined): Promise<LiveUpdate[]> {
    const heads = await this.store.lanes(only);
    return Promise.all(
      heads.map(async (head) =>
        laneUpdate(head, await this.#loader.at({ id: head.gameId, version: head.gameVersion })),
      ),
    );
  }
}
