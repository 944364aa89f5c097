import { type Machine, NO_MACHINE } from '../../equipment/machine';
import { isPlay } from '../../game/event';
import { type Game, isMadeBy } from '../../game/game';
import { isInUse, type Lane, lanesAfter, pairOf } from '../../game/lane';
import { isAbandoned, type Occupancy, unusedLane, type WholeLane } from '../../game/visit';
import type { LaneHead } from '../../store/contract/lanes';
import type { Transaction } from '../../store/contract/store';
import type { GameLoader } from '../game-loader';
import { isId } from '../ids';

/** Thrown once a change finds that it needs more locks, so that its transaction starts again. */
export class WrongGuess extends Error {}

/** What a change has found that it needs. It outlasts a transaction that starts again. */
export interface LockPlan {
  readonly pairs: Set<number>;
  readonly gameIds: Set<string>;
}

interface Needs {
  readonly lanes?: readonly (number | null | undefined)[];
  readonly gameIds?: readonly (string | null | undefined)[];
}

/** The lanes and games that one transaction has locked, as it has left them so far. */
export class Locks {
  /** The locked lanes where nothing has happened for hours, nor in this change so far. */
  readonly abandoned = new Set<number>();
  #pairs: readonly number[] = [];
  #games: readonly Game[] = [];
  /** The locked lanes as they were before this change. */
  #heads: readonly LaneHead[] = [];
  readonly #lanes = new Map<number, Lane>();
  readonly #occupancies = new Map<number, Occupancy>();
  readonly #machines = new Map<number, Machine>();

  constructor(
    private readonly transaction: Transaction,
    private readonly loader: GameLoader,
    private readonly plan: LockPlan,
  ) {}

  /** Those of the locked lanes that have had a game. */
  get lanes(): Lane[] {
    return [...this.#lanes.values()];
  }

  lane(number: number): Lane | undefined {
    return this.#lanes.get(number);
  }

  occupancy(number: number): Occupancy {
    return this.#occupancies.get(number) ?? unusedLane(number).occupancy;
  }

  async saveOccupancy(number: number, occupancy: Occupancy): Promise<void> {
    await this.transaction.saveOccupancy(number, occupancy);
    this.#occupancies.set(number, occupancy);
  }

  machine(number: number): Machine {
    return this.#machines.get(number) ?? NO_MACHINE;
  }

  async saveMachine(number: number, machine: Machine): Promise<void> {
    await this.transaction.saveMachine(number, machine);
    this.#machines.set(number, machine);
  }

  whole(number: number): WholeLane & { machine: Machine } {
    const [head, occupancy] = [this.lane(number), this.occupancy(number)];
    return { number, head, occupancy, machine: this.machine(number) };
  }

  /** The id of the game that a locked lane has now. */
  gameIdOn(number: number): string | undefined {
    const lane = this.lane(number);
    return lane && isInUse(lane) ? lane.gameId : undefined;
  }

  async gameOn(number: number): Promise<Game | null> {
    const id = this.gameIdOn(number);
    return id === undefined ? null : this.readGame(id);
  }

  /** Takes no lock, so it may be out of date. It is for choosing which lanes to lock. */
  async guessGame(id: string): Promise<Game | null> {
    return this.loader.peek(id) ?? this.readGame(id);
  }

  readGame(id: string): Promise<Game | null> {
    return this.loader.latestIn(this.transaction, id);
  }

  /** Call once, before any other lock, with what is known to be needed. Returns those of these games that exist. */
  async take(known: Needs, leagueIds: readonly string[] = []): Promise<Game[]> {
    this.#plan(known);
    const lanes: (number | null | undefined)[] = [...this.plan.pairs];
    for (const id of this.plan.gameIds) lanes.push((await this.guessGame(id))?.event.laneNumber);
    await this.#lockLanes(lanes);
    await this.transaction.lock('league', leagueIds);
    this.#games = await this.lockGames([...this.plan.gameIds]);
    return this.needs(known);
  }

  /**
   * For what only later reads show to be needed: starts the change again unless it is locked. Returns
   * those of these games that exist, in this order, as they were before the change.
   */
  needs(wanted: Needs): Game[] {
    if (this.#plan(wanted)) throw new WrongGuess();
    return [...new Set(wanted.gameIds)].flatMap(
      (id) => this.#games.find((game) => game.id === id) ?? [],
    );
  }

  /** Returns whether the plan has grown. */
  #plan({ lanes = [], gameIds: ids = [] }: Needs): boolean {
    const { pairs, gameIds } = this.plan;
    const size = pairs.size + gameIds.size;
    for (const lane of lanes) if (lane != null) pairs.add(pairOf(lane));
    for (const id of ids) if (id && isId(id)) gameIds.add(id);
    return pairs.size + gameIds.size > size;
  }

  async #lockLanes(numbers: readonly (number | null | undefined)[]): Promise<void> {
    this.#pairs = numbers.filter((number) => number != null).map(pairOf);
    const lanes = await this.transaction.lockLanes(this.#pairs);
    this.#heads = lanes.flatMap(({ head }) => head ?? []);
    for (const head of this.#heads) this.#lanes.set(head.number, head);
    for (const lane of lanes) {
      this.#occupancies.set(lane.number, lane.occupancy);
      this.#machines.set(lane.number, lane.machine);
      if (isAbandoned(lane, Date.now())) this.abandoned.add(lane.number);
    }
  }

  /**
   * Call before any append. Returns the games that exist. Starts the transaction again if a game's
   * lane is not among those locked.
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
        this.loader.forget(id);
        throw new WrongGuess();
      }
      if (game) games.push(game);
    }
    return games;
  }

  /** Call with each version that the transaction appends. */
  keepUpWith(game: Game): void {
    for (const lane of lanesAfter(game)) {
      this.#lanes.set(lane.number, lane);
      if (isPlay(game.event.change)) this.abandoned.delete(lane.number);
    }
  }

  /** Nobody changes a game without its lane's lock, so an up-to-date game on a locked lane needs no lock or read. */
  #cachedOnLockedLane(id: string): Game | undefined {
    const game = this.loader.peek(id);
    const head = this.#heads.find(({ number }) => number === game?.event.laneNumber)?.game;
    return head?.id === id && isMadeBy(head, game?.event) ? game : undefined;
  }
}
