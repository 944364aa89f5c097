import type { Game } from '../../game/game';
import { pairOf } from '../../game/lane';
import { WrongGuess } from './locks';
import type { UnitOfWork } from './unit-of-work';

/**
 * Lanes and games are locked first, but often only what is read later shows which of them a change
 * needs. So a change says what it `needs`, and starts again with that locked. Make one for each use case.
 */
export class LockPlan {
  readonly #pairs = new Set<number>();
  readonly #gameIds = new Set<string>();
  #games: readonly Game[] = [];

  /** Saves starting again, for what is known before `take`. */
  expect(lanes: readonly (number | null | undefined)[], gameIds: readonly string[] = []): this {
    for (const lane of lanes) if (lane != null) this.#pairs.add(pairOf(lane));
    for (const id of gameIds) this.#gameIds.add(id);
    return this;
  }

  /** Leagues come between lanes and games in the order of locks. */
  async take({ locks, transaction }: UnitOfWork, leagueIds: readonly string[] = []): Promise<void> {
    const lanes: (number | null | undefined)[] = [...this.#pairs];
    for (const id of this.#gameIds) lanes.push((await locks.guessGame(id))?.event.laneNumber);
    await locks.lockLanes(lanes);
    await transaction.lock('league', leagueIds);
    this.#games = await locks.lockGames([...this.#gameIds]);
  }

  /** Returns those of these games that exist, in this order, as they were before the change. */
  needs(lanes: readonly number[], gameIds: readonly string[] = []): Game[] {
    const held = this.#pairs.size + this.#gameIds.size;
    this.expect(lanes, gameIds);
    if (this.#pairs.size + this.#gameIds.size > held) throw new WrongGuess();
    return [...new Set(gameIds)].flatMap((id) => this.#games.find((game) => game.id === id) ?? []);
  }
}
