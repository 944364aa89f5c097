import { badInput } from '../../checks';
import type { Change } from '../../game/event';
import { evolve } from '../../game/evolve';
import type { Game } from '../../game/game';
import { type Lane, lanesAfter, pairOf } from '../../game/lane';
import { place } from '../../game/place';
import type { Transaction } from '../../store/contract/store';
import type { Changed } from '../live/news';
import type { GameLoader } from '../read/game-loader';

/** Thrown by a `lock` that guessed wrongly what to lock, so that the transaction starts again. */
export class WrongGuess extends Error {}

/** What is the same for every change on a server. */
export interface House {
  readonly loader: GameLoader;
  /** The last lane that a game may go to; undefined if any will do. */
  readonly laneCount: number | undefined;
}

/** One change's transaction: what it has locked, and what it has made so far. */
export class Work {
  /** In the order made. None may be cached or announced until the transaction has committed. */
  readonly made: Game[] = [];
  /** What to announce besides those. */
  readonly news: Changed[] = [];
  #pairs: readonly number[] = [];
  readonly #lanes = new Map<number, Lane>();

  constructor(
    readonly transaction: Transaction,
    private readonly house: House,
    private readonly actor: string | null,
  ) {}

  /** Those of the locked lanes that have had a game, as this change has left them so far. */
  get lanes(): Lane[] {
    return [...this.#lanes.values()];
  }

  lane(number: number): Lane | undefined {
    return this.#lanes.get(number);
  }

  /** Takes no lock, so it may be out of date. It is for choosing which lanes to lock. */
  async guessGame(id: string): Promise<Game | null> {
    return this.house.loader.peek(id) ?? this.house.loader.latestIn(this.transaction, id);
  }

  /** Call once, before any other lock. */
  async lockLanes(numbers: readonly (number | null | undefined)[]): Promise<void> {
    this.#pairs = numbers.filter((number) => number != null).map(pairOf);
    this.#remember(await this.transaction.lockLanes(this.#pairs));
  }

  /** Returns those that exist. Starts the transaction again if one's lane is not among those locked. */
  async lockGames(ids: readonly string[]): Promise<Game[]> {
    const { loader } = this.house;
    await this.transaction.lock('game', ids);
    const games: Game[] = [];
    for (const id of ids) {
      const game = await loader.latestIn(this.transaction, id);
      const lane = game?.event.laneNumber;
      if (lane != null && !this.#pairs.includes(pairOf(lane))) {
        // So that the next guess is a better one.
        loader.forget(id);
        throw new WrongGuess();
      }
      if (game) games.push(game);
    }
    return games;
  }

  checkLaneExists(lane: number): void {
    const { laneCount = Infinity } = this.house;
    if (lane > laneCount)
      throw badInput(`This centre's lanes end at ${laneCount}, so there is no lane ${lane}.`);
  }

  start(gameId: string, change: Change, lane: number | null): Promise<Game> {
    return this.#append(null, gameId, change, lane);
  }

  /** The game must be locked, and at its latest version. */
  append(game: Game, change: Change): Promise<Game> {
    return this.#append(game, game.id, change, change.kind === 'GAME_MOVED' ? change.lane : null);
  }

  async #append(
    game: Game | null,
    gameId: string,
    change: Change,
    lane: number | null,
  ): Promise<Game> {
    if (lane !== null) this.checkLaneExists(lane);
    const version = (game?.version ?? 0) + 1;
    const event = { gameId, version, change, at: Date.now(), actor: this.actor };
    const next = evolve(game, { ...event, ...place(game, event, lane, this.lanes) });
    await this.transaction.append(next);
    this.#remember(lanesAfter(next));
    this.made.push(next);
    return next;
  }

  #remember(lanes: readonly Lane[]): void {
    for (const lane of lanes) this.#lanes.set(lane.number, lane);
  }
}
