import type { Fixture } from '../league/fixture';
import type { Season } from '../league/season';
import { fixturesToBowl } from '../league/withdrawals';
import type { Head } from '../store/contract/competitions';
import type { FixtureRecord, LeagueReader } from '../store/contract/leagues';
import { byId, isId } from './ids';
import { ViewCache } from './live/view-cache';
import { isSameState, type Watched, type WatchedSource } from './live/watcher';
import { loadEach } from './paging';

/** About 20 finished seasons of 32 teams. */
const MAX_CACHED_BYTES = 24 * 1024 * 1024;

/** A whole season of 32 teams, which takes about ten milliseconds. */
const FIXTURES_AT_ONCE = 600;

export type SeasonView = Season & Watched;

/** Roughly the heap that a season keeps. */
export function bytesOfSeason({ fixtures, players }: Season): number {
  let bytes = 1000 + 400 * players.size;
  for (const { outcome } of fixtures) bytes += outcome ? 900 + 200 * outcome.scores.length : 250;
  return bytes;
}

export function viewOf(season: Season, head: Head): SeasonView {
  return { ...season, head, topic: `league:${head.id}`, position: head.version };
}

/** Leagues as they stand. */
export class Seasons implements WatchedSource<SeasonView> {
  readonly #cache = new ViewCache<SeasonView>(MAX_CACHED_BYTES, bytesOfSeason);
  readonly #headsOf = new WeakMap<Fixture, Head>();

  constructor(private readonly store: LeagueReader) {}

  async one(id: string): Promise<SeasonView | undefined> {
    const [head] = isId(id) ? await this.store.leagueHeads([id]) : [];
    return head && this.#cache.at(head, () => this.#load(head));
  }

  /** Reads only the fixtures that have changed. It caches nothing, as what a transaction reads may never commit. */
  latestIn(transaction: LeagueReader, id: string): Promise<Season | undefined> {
    return this.#read(transaction, id, (batches, read) => Promise.all(batches.map(read)));
  }

  headsNow(known: readonly Head[]): Promise<Head[]> {
    return this.store.leagueHeads(known.map(({ id }) => id));
  }

  clear(): void {
    this.#cache.clear();
  }

  async #load(head: Head): Promise<SeasonView | undefined> {
    const season = await this.#read(this.store, head.id, loadEach);
    return season && viewOf(season, head);
  }

  /** A match names only teams and players that its league had first, so those are read after it. */
  async #read(
    reader: LeagueReader,
    id: string,
    readEach: typeof loadEach<string[], FixtureRecord[]>,
  ): Promise<Season | undefined> {
    const known = new Map(this.#cache.peek(id)?.storedFixtures.map((each) => [each.matchId, each]));
    const storedFixtures: Fixture[] = [];
    const batches: string[][] = [];
    for (const head of await reader.fixtureHeads(id)) {
      const [fixture, batch] = [known.get(head.id), batches.at(-1)];
      if (fixture && isSameState(this.#headsOf.get(fixture), head)) storedFixtures.push(fixture);
      else if (batch && batch.length < FIXTURES_AT_ONCE) batch.push(head.id);
      else batches.push([head.id]);
    }
    for (const { fixture, ...head } of (
      await readEach(batches, (ids) => reader.fixtures(ids))
    ).flat()) {
      this.#headsOf.set(fixture, head);
      storedFixtures.push(fixture);
    }
    storedFixtures.sort(
      (a, b) => a.week - b.week || a.laneNumber - b.laneNumber || (a.matchId < b.matchId ? -1 : 1),
    );

    const league = await reader.league(id);
    const players = byId(await reader.playersOf('league', id));
    return (
      league && {
        league,
        fixtures: fixturesToBowl(league, storedFixtures),
        storedFixtures,
        players,
      }
    );
  }
}
