import { badInput } from '../../checks';
import type { Change } from '../../game/event';
import { evolve } from '../../game/evolve';
import { type Game, isMadeBy } from '../../game/game';
import { isInUse, type Lane, lanesAfter, mateOf, pairOf } from '../../game/lane';
import { checkFree, place } from '../../game/decide/place';
import { isCrossing } from '../../league/match/pair';
import { Refusal } from '../../refusal';
import type { LaneHead, Transaction } from '../../store/contract/store';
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
  /** The locked lanes as they were before this change. */
  #heads: readonly LaneHead[] = [];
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
    return this.house.loader.peek(id) ?? this.readGame(id);
  }

  /** As this change has left it so far. */
  readGame(id: string): Promise<Game | null> {
    return this.house.loader.latestIn(this.transaction, id);
  }

  /** The id of the game that a locked lane has now. */
  gameIdOn(number: number): string | undefined {
    const lane = this.lane(number);
    return lane && isInUse(lane) ? lane.gameId : undefined;
  }

  /** Call once, before any other lock. */
  async lockLanes(numbers: readonly (number | null | undefined)[]): Promise<void> {
    this.#pairs = numbers.filter((number) => number != null).map(pairOf);
    this.#heads = await this.transaction.lockLanes(this.#pairs);
    this.#remember(this.#heads);
  }

  /**
   * Call before any append. Returns those that exist. Starts the transaction again if one's lane is
   * not among those locked.
   */
  async lockGames(named: readonly (string | undefined)[]): Promise<Game[]> {
    const ids = named.filter((id) => id !== undefined);
    const onLanes = ids.flatMap((id) => this.#cachedOnLockedLane(id) ?? []);
    if (onLanes.length === ids.length) return onLanes;

    await this.transaction.lock('game', ids);
    const games: Game[] = [];
    for (const id of ids) {
      const game = await this.readGame(id);
      const lane = game?.event.laneNumber;
      if (lane != null && !this.#pairs.includes(pairOf(lane))) {
        // So that the next guess is a better one.
        this.house.loader.forget(id);
        throw new WrongGuess();
      }
      if (game) games.push(game);
    }
    return games;
  }

  /** Refuses a lane that has a game in progress, or whose match is still crossing onto it. */
  async checkFree(number: number): Promise<void> {
    const [lane, mate] = [this.lane(number), this.lane(mateOf(number))];
    checkFree(lane);
    if (lane?.state !== 'OVER' || mate?.state !== 'IN_PROGRESS') return;
    const own = await this.readGame(lane.gameId);
    if (!own?.match || !isCrossing([own, (await this.readGame(mate.gameId)) ?? undefined])) return;
    const message = `Lane ${number} is in use until the game on lane ${mate.number} is over, as its bowlers cross over.`;
    throw new Refusal('LANE_BUSY', message, { gameId: mate.gameId });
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

  /** Nobody changes a game without its lane's lock, so one that is up to date needs no lock or read. */
  #cachedOnLockedLane(id: string): Game | undefined {
    const game = this.house.loader.peek(id);
    const head = this.#heads.find(({ number }) => number === game?.event.laneNumber)?.game;
    return head?.id === id && isMadeBy(head, game?.event) ? game : undefined;
  }

  async #append(
    game: Game | null,
    gameId: string,
    change: Change,
    lane: number | null,
  ): Promise<Game> {
    if (lane !== null) {
      this.checkLaneExists(lane);
      await this.checkFree(lane);
    }
    const version = (game?.version ?? 0) + 1;
    const event = { gameId, version, change, at: Date.now(), actor: this.actor };
    const next = evolve(game, { ...event, ...place(game, event, lane, this.lanes) });
    await this.transaction.append(next);
    this.#remember(lanesAfter(next));
    this.made.push(next);
    if (next.match) this.news.push({ kind: 'match', id: next.match.id });
    return next;
  }

  #remember(lanes: readonly Lane[]): void {
    for (const lane of lanes) this.#lanes.set(lane.number, lane);
  }
}
