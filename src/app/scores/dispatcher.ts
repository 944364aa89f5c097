import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GameRef } from '../../game/game';
import { lanesAfter } from '../../game/lane';
import type { Store } from '../../store/contract/store';
import type { GameLoader } from '../game-loader';
import type { WakeUp, WakeUpListener } from '../live/wake-ups';
import type { Observer } from '../observer';
import type { Scores } from './scores';

/** How long after the time that it bears a change may commit, with the servers' clocks a little apart. */
const COMMIT_LAG_MS = 30_000;

/**
 * Gets every committed change to a game to this server's subscribers, once and in order. The log is
 * the truth and a wake-up only a hint: late, repeated or lost, it leads to the same `#catchUp`.
 */
export class Dispatcher implements WakeUpListener {
  #queue = Promise.resolve();
  /** From finding that the log has gone back, until subscribers have been sent away. */
  #mustStartAfresh = false;
  #lossesHandled = 0;
  #sweptAt = Date.now();

  constructor(
    private readonly store: Store,
    private readonly loader: GameLoader,
    private readonly scores: Scores,
    private readonly observer: Observer,
  ) {}

  async start(): Promise<void> {
    this.scores.startFrom(await this.store.lanes());
  }

  onWakeUp(wakeUp: WakeUp): void {
    if (wakeUp.kind === 'game') this.#wake(wakeUp);
  }

  /** Finds what wake-ups have missed, and whether the log has gone back. */
  async sweep(): Promise<void> {
    const { sent, shown } = this.scores;
    const lanes = await this.store.lanes();
    const games = await this.store.heads(this.scores.followedGames());
    const heads = [...lanes.map(({ game }) => game), ...games];
    if (this.#hasLogGoneBack() || !(await shown.isStillStored(this.store, heads))) {
      if (shown === this.scores.shown) this.#logWentBack();
      return;
    }
    for (const { number, version, game } of lanes) {
      if (version > sent.onLane(number)) this.#wake(game);
    }
    for (const game of games) {
      if (game.version > (sent.ofGame(game.id)?.version ?? 0)) this.#wake(game);
    }
    await this.#sweepGamesWithoutLane();
  }

  interruptAll(): void {
    this.scores.interruptAll();
  }

  idle(): Promise<void> {
    return this.#queue;
  }

  /** No lane's version tells of these, so they are found by their time. */
  async #sweepGamesWithoutLane(): Promise<void> {
    const { sent, needsLanelessGames } = this.scores;
    const began = Date.now();
    const since = Math.min(this.#sweptAt, began) - COMMIT_LAG_MS;
    for (const game of needsLanelessGames ? await this.store.lanelessChanges(since) : []) {
      if (!sent.withoutLane.has(game)) this.#wake(game);
    }
    this.#sweptAt = began;
  }

  #hasLogGoneBack(): boolean {
    return this.#mustStartAfresh || this.loader.lossesFound > this.#lossesHandled;
  }

  /** Versions will be used again with other balls, so all that was sent or kept is void. */
  #logWentBack(): void {
    if (!this.#mustStartAfresh) this.observer.logWentBack();
    this.#mustStartAfresh = true;
    this.#enqueue(async () => {
      if (!this.#mustStartAfresh) return;
      this.loader.clear();
      this.#lossesHandled = this.loader.lossesFound;
      await this.start();
      this.#mustStartAfresh = false;
    });
  }

  #wake(ref: GameRef): void {
    this.#enqueue(() => this.#catchUp(ref));
  }

  #enqueue(task: () => Promise<void>): void {
    // The wait lets whoever made the change have their answer before the crowd is served.
    this.#queue = Promise.all([this.#queue, nextTurn()])
      .then(task)
      .catch((error: unknown) => this.observer.catchUpFailed(error));
  }

  /** Sends one version after all that comes before it: in its game, and on its lanes. */
  async #catchUp(ref: GameRef): Promise<void> {
    const latest = await this.loader.at(ref);
    if (this.#hasLogGoneBack()) return this.#logWentBack();
    const { sent } = this.scores;
    for (const game of sent.owedToLanes(latest)) {
      for (const { number, version } of lanesAfter(game)) {
        const last = sent.onLane(number);
        const missed =
          version > last + 1 ? await this.store.laneHistory(number, last, version) : [];
        for (const earlier of missed) await this.#catchUp(earlier);
      }
      this.scores.offerToLanes(game);
      this.observer.offered(Math.max(0, Date.now() - game.event.at) / 1000);
    }
    this.scores.offerToGame(latest);
  }
}
