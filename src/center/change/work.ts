import type { Change } from '../../game/event';
import { evolve } from '../../game/evolve';
import type { Game } from '../../game/game';
import { type Lane, lanesAfter } from '../../game/lane';
import { place } from '../../game/place';
import type { Transaction } from '../../store/store';
import type { GameLoader } from '../read/game-loader';

/** Thrown by a `lock` that guessed the wrong lanes, so that the transaction starts again. */
export class WrongGuess extends Error {}

/** One change's transaction: what it has locked, and the versions that it has made so far. */
export class Work {
  /** In the order made. None may be cached or announced until the transaction has committed. */
  readonly made: Game[] = [];
  #laneNumbers: readonly number[] = [];
  readonly #lanes = new Map<number, Lane>();

  constructor(
    readonly transaction: Transaction,
    private readonly loader: GameLoader,
    private readonly actor: string | null,
  ) {}

  /** Those of the locked lanes that have had a game, as this change has left them so far. */
  get lanes(): Lane[] {
    return [...this.#lanes.values()];
  }

  /** Takes no lock, so it may be out of date. It is for choosing which lanes to lock. */
  async guessGame(id: string): Promise<Game | null> {
    return this.loader.peek(id) ?? this.loader.latestIn(this.transaction, id);
  }

  /** Call once, before any other lock. */
  async lockLanes(numbers: readonly (number | null | undefined)[]): Promise<void> {
    this.#laneNumbers = numbers.filter((number) => number != null);
    this.#remember(await this.transaction.lockLanes(this.#laneNumbers));
  }

  /** Starts the transaction again if the game's lane is not among those locked. */
  async lockGame(id: string): Promise<Game | null> {
    await this.transaction.lockGame(id);
    const game = await this.loader.latestIn(this.transaction, id);
    const lane = game?.event.laneNumber;
    if (lane == null || this.#laneNumbers.includes(lane)) return game;
    // So that the next guess is a better one.
    this.loader.forget(id);
    throw new WrongGuess();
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
