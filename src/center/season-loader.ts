import { LRUCache } from 'lru-cache';
import type { Season } from '../league/season';
import { fixturesToBowl } from '../league/withdrawals';
import type { Head, LeagueReader } from '../store/contract/leagues';
import { isId } from './ids';
import { isSameState, type Watched, type WatchedSource } from './live/watcher';

/** About 20 finished seasons of 32 teams. */
const MAX_CACHED_BYTES = 24 * 1024 * 1024;

export type SeasonView = Season & Watched;

/** Roughly the heap that a season keeps. */
export function bytesOfSeason({ fixtures, players }: Season): number {
  let bytes = 1000 + 400 * players.size;
  for (const { outcome } of fixtures) bytes += outcome ? 900 + 200 * outcome.scores.length : 250;
  return bytes;
}

/** A match names only teams and players that its league had first, so those are read after it. */
export async function loadSeason(reader: LeagueReader, id: string): Promise<Season | undefined> {
  const storedFixtures = await reader.fixtures(id);
  const league = await reader.league(id);
  const players = new Map((await reader.leaguePlayers(id)).map((player) => [player.id, player]));
  return (
    league && { league, fixtures: fixturesToBowl(league, storedFixtures), storedFixtures, players }
  );
}

export function viewOf(season: Season, head: Head): SeasonView {
  return { ...season, head, topic: `league:${head.id}`, position: head.version };
}

/** Leagues as they stand. A cached season is used only once the database has vouched for it. */
export class Seasons implements WatchedSource<SeasonView> {
  readonly #cache = new LRUCache<string, SeasonView>({
    maxSize: MAX_CACHED_BYTES,
    sizeCalculation: bytesOfSeason,
  });
  /** Loads under way, which all who find the same head share. */
  readonly #loading = new Map<string, Promise<SeasonView | undefined>>();

  constructor(private readonly store: LeagueReader) {}

  async one(id: string): Promise<SeasonView | undefined> {
    const [head] = isId(id) ? await this.store.leagueHeads([id]) : [];
    if (!head) return undefined;
    const cached = this.#cache.get(id);
    if (isSameState(cached?.head, head)) return cached;

    const key = JSON.stringify(head);
    const load =
      this.#loading.get(key) ?? this.#load(head).finally(() => this.#loading.delete(key));
    this.#loading.set(key, load);
    return load;
  }

  headsNow(known: readonly Head[]): Promise<Head[]> {
    return this.store.leagueHeads(known.map(({ id }) => id));
  }

  clear(): void {
    this.#cache.clear();
  }

  async #load(head: Head): Promise<SeasonView | undefined> {
    const season = await loadSeason(this.store, head.id);
    const view = season && viewOf(season, head);
    this.#cache.set(head.id, view);
    return view;
  }
}
