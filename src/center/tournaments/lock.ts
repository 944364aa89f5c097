import type { Game } from '../../game/game';
import { pairOf } from '../../game/lane';
import { WrongGuess } from '../commit/locks';
import type { UnitOfWork } from '../commit/unit-of-work';
import { isId } from '../ids';
import type { TournamentView } from '../tournament-loader';

/**
 * Lanes and games are locked before their tournament, but only the tournament shows which of them a
 * change needs, and most need none. So a change says what it `needs`, and starts again with that locked.
 */
export class TournamentLocks {
  readonly #pairs = new Set<number>();
  readonly #gameIds = new Set<string>();
  /** The locked games, as they were before the change. */
  games: readonly Game[] = [];

  constructor(
    private readonly id: string,
    lane?: number | null,
  ) {
    if (lane != null) this.#pairs.add(pairOf(lane));
  }

  async take(work: UnitOfWork): Promise<TournamentView | undefined> {
    if (!isId(this.id)) return undefined;
    const { locks, transaction } = work;
    const lanes: (number | null | undefined)[] = [...this.#pairs];
    for (const id of this.#gameIds) lanes.push((await locks.guessGame(id))?.event.laneNumber);
    await locks.lockLanes(lanes);
    this.games = await locks.lockGames([...this.#gameIds]);
    await transaction.lock('tournament', [this.id]);
    return work.readTournament(this.id);
  }

  needs(lanes: readonly number[], gameIds: readonly string[]): void {
    const held = this.#pairs.size + this.#gameIds.size;
    for (const lane of lanes) this.#pairs.add(pairOf(lane));
    for (const id of gameIds) this.#gameIds.add(id);
    if (this.#pairs.size + this.#gameIds.size > held) throw new WrongGuess();
  }
}
