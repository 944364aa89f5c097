import { LRUCache } from 'lru-cache';
import type { Season } from '../../league/match/lineups';
import type { Head, LeagueReader } from '../../store/contract/leagues';
import { isId } from '../ids';
import type { Watched } from '../live/watcher';
import { checkSearch, type SearchRequest } from './pages';

/** About 80 seasons of 32 teams. */
const MAX_ITEMS_HELD = 60_000;

export type SeasonView = Season & Watched;

/** A match names only teams and players that its league had first, so those are read after it. */
export async function loadSeason(reader: LeagueReader, id: string): Promise<Season | undefined> {
  const fixtures = await reader.fixtures(id);
  const league = await reader.league(id);
  const players = new Map((await reader.leaguePlayers(id)).map((player) => [player.id, player]));
  return league && { league, fixtures, players };
}

/** Leagues as they stand. A kept one is used only once the database has vouched for it. */
export class Seasons {
  readonly #cache = new LRUCache<string, SeasonView>({
    maxSize: MAX_ITEMS_HELD,
    sizeCalculation: ({ fixtures, players }) => 1 + fixtures.length + players.size,
  });

  constructor(private readonly store: LeagueReader) {}

  async one(id: string): Promise<SeasonView | undefined> {
    const head = isId(id) ? await this.store.leagueHead(id) : undefined;
    if (!head) return undefined;
    const kept = this.#cache.get(id);
    if (kept?.position === head.version && kept.stamp === head.stamp) return kept;
    const season = await loadSeason(this.store, id);
    const view = season && viewOf(season, head);
    this.#cache.set(id, view);
    return view;
  }

  /** Without `isWhole`, each has neither fixtures nor players, and none of those is loaded. */
  async search(request: SearchRequest, { isWhole }: { isWhole: boolean }): Promise<SeasonView[]> {
    const views: SeasonView[] = [];
    for (const id of await this.store.searchLeagues(checkSearch(request))) {
      const view = await (isWhole ? this.one(id) : this.#outline(id));
      if (view) views.push(view);
    }
    return views;
  }

  forgetAll(): void {
    this.#cache.clear();
  }

  async #outline(id: string): Promise<SeasonView | undefined> {
    const [head, league] = [await this.store.leagueHead(id), await this.store.league(id)];
    return head && league && viewOf({ league, fixtures: [], players: new Map() }, head);
  }
}

function viewOf(season: Season, { version, stamp }: Head): SeasonView {
  return { ...season, subject: season.league.id, position: version, stamp };
}
