import { LRUCache } from 'lru-cache';
import { evolve } from '../../game/evolve';
import { type Game, gameAt, type GameRef } from '../../game/game';
import type { LogReader } from '../../store/store';
import { isId } from '../ids';

/** About 700 four-bowler games. */
const MAX_VERSIONS_HELD = 50_000;

/** Replays games from the log, and keeps recent ones so that only their news is read again. */
export class GameLoader {
  readonly #cache = new LRUCache<string, Game>({
    maxSize: MAX_VERSIONS_HELD,
    sizeCalculation: (game) => game.version,
  });

  constructor(private readonly log: LogReader) {}

  /** Always asks the database, as another server may have changed the game. */
  async latest(id: string): Promise<Game | null> {
    const game = await this.latestIn(this.log, id);
    if (game) this.remember(game);
    return game;
  }

  /** Caches nothing, as what a transaction reads may never commit. */
  async latestIn(log: LogReader, id: string): Promise<Game | null> {
    if (!isId(id)) return null;
    const known = this.#cache.get(id) ?? null;
    const events = await log.eventsAfter(id, known?.version ?? 0);
    return events.reduce(evolve, known);
  }

  /** For a version known to be in the log. */
  async at({ id, version }: GameRef): Promise<Game> {
    const known = this.#cache.get(id);
    const game = known && known.version >= version ? known : await this.latest(id);
    if (!game || game.version < version) throw new Error(`Game ${id} has no version ${version}.`);
    return gameAt(game, version);
  }

  /** May be out of date. */
  peek(id: string): Game | undefined {
    return this.#cache.peek(id);
  }

  forget(id: string): void {
    this.#cache.delete(id);
  }

  /** Only for a version that has been committed. */
  remember(game: Game): void {
    if (game.version > (this.peek(game.id)?.version ?? 0)) this.#cache.set(game.id, game);
  }
}
