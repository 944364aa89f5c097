import { LRUCache } from 'lru-cache';
import { rewritesLog } from '../game/event';
import { evolve, replay } from '../game/evolve';
import { type Game, gameAt, type GameRef, isMadeBy, refTo } from '../game/game';
import { Refusal } from '../refusal/refusal';
import type { LogReader } from '../store/contract/store';
import { isId } from './ids';

/** About 250 whole games of four bowlers. */
const MAX_CACHED_BYTES = 48 * 1024 * 1024;

/** The heap that a game and its past keep, as measured with every scorecard read. */
export function bytesOfGame({ version, bowlers }: Game): number {
  return 2300 * version + 1700 * bowlers.length;
}

/**
 * Replays games from the log, and keeps recent ones so that only their later events are read. The
 * log can go back, after a failover, so a kept game is used only once the database has vouched for it.
 */
export class GameLoader {
  /** How often an event that had been read has turned out to be stored no longer. */
  lossesFound = 0;
  readonly #cache = new LRUCache<string, Game>({
    maxSize: MAX_CACHED_BYTES,
    sizeCalculation: bytesOfGame,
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
    const known = this.#cache.get(id);
    if (known) {
      const [first, ...later] = await log.eventsFrom(id, known.version);
      if (!isMadeBy(refTo(known.event), first)) {
        this.clear();
        this.lossesFound++;
      } else if (!later.some(({ change }) => rewritesLog(change))) {
        return later.reduce(evolve, known);
      }
    }
    return replay(await log.eventsFrom(id, 1));
  }

  /** For a version that the database has just named. */
  async at(ref: GameRef): Promise<Game> {
    const game =
      versionOf(this.#cache.get(ref.id), ref) ?? versionOf(await this.latest(ref.id), ref);
    if (game) return game;
    const cause = new Error(`Version ${ref.version} of game ${ref.id} is no longer in the log.`);
    throw new Refusal(
      'UNAVAILABLE',
      'The database has just changed over. Try again.',
      {},
      { cause },
    );
  }

  /** May be out of date. */
  peek(id: string): Game | undefined {
    return this.#cache.peek(id);
  }

  /** Only for a version that has been committed. */
  remember(game: Game): void {
    if (game.version > (this.peek(game.id)?.version ?? 0)) this.#cache.set(game.id, game);
  }

  forget(id: string): void {
    this.#cache.delete(id);
  }

  clear(): void {
    this.#cache.clear();
  }
}

function versionOf(latest: Game | null | undefined, ref: GameRef): Game | undefined {
  const game = latest ? gameAt(latest, ref.version) : undefined;
  return isMadeBy(ref, game?.event) ? game : undefined;
}
