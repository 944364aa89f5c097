import { type Game, type GameRef, isInProgress } from '../../game/game';
import { holdsGame } from '../../game/lane';
import { sum } from '../../game/totals';
import type { LeagueMatch } from '../../league/fixture';
import { matchToBowl } from '../../league/withdrawals';
import { gameIdsOf } from '../../match/match';
import type { Pair } from '../../match/pair';
import type { Head } from '../../store/contract/competitions';
import type { Store } from '../../store/contract/store';
import { bytesOfGame, type GameLoader } from '../game-loader';
import { byId, isId } from '../ids';
import { ViewCache } from '../live/view-cache';
import { type Watched, type WatchedSource } from '../live/watcher';
import { bytesOfSeason, type Seasons, type SeasonView } from '../season-loader';

/** Mostly the same objects as in the caches of games and seasons, so far less in practice. */
const MAX_CACHED_BYTES = 48 * 1024 * 1024;

interface MatchHead extends Head {
  readonly leagueId: string;
  readonly gameIds: readonly string[];
}

/** A match with all that its result depends on. */
export interface MatchView extends Watched {
  readonly head: MatchHead;
  readonly match: LeagueMatch;
  readonly games: readonly Game[];
  readonly pair: Pair;
  readonly season: SeasonView;
}

export class MatchViews implements WatchedSource<MatchView> {
  readonly parentOf = ({ leagueId }: MatchHead): string => leagueId;
  readonly #cache = new ViewCache<MatchView>(
    MAX_CACHED_BYTES,
    ({ games, season }) => bytesOfSeason(season) + sum(games.map(bytesOfGame)),
  );

  constructor(
    private readonly store: Store,
    private readonly loader: GameLoader,
    private readonly seasons: Seasons,
  ) {}

  async one(id: string): Promise<MatchView | undefined> {
    const [stored] = isId(id) ? await this.store.matches([id]) : [];
    if (!stored) return undefined;
    const gameIds = gameIdsOf(stored.match);
    const refs = await this.store.heads(gameIds);
    const season = await this.seasons.one(stored.match.leagueId);
    const match = season && matchToBowl(season.league, stored.match);
    if (!match) return undefined;
    const head = { ...total(stored, season.head, refs), leagueId: match.leagueId, gameIds };
    return this.#cache.at(head, async () => {
      const games: Game[] = [];
      for (const ref of refs) games.push(await this.loader.at(ref));
      const pair = await readPair(this.store, match, games);
      return { head, match, games, pair, season, topic: `match:${id}`, position: head.version };
    });
  }

  async headsNow(known: readonly MatchHead[]): Promise<Head[]> {
    const { store } = this;
    const matches = byId(await store.matchHeads(known.map(({ id }) => id)));
    const games = byId(await store.heads(known.flatMap(({ gameIds }) => gameIds)));
    const leagues = byId(
      await store.leagueHeads([...new Set(known.map(({ leagueId }) => leagueId))]),
    );
    return known.flatMap(({ id, leagueId, gameIds }) => {
      const [own, league] = [matches.get(id), leagues.get(leagueId)];
      return own && league
        ? total(
            own,
            league,
            gameIds.flatMap((each) => games.get(each) ?? []),
          )
        : [];
    });
  }

  clear(): void {
    this.#cache.clear();
  }
}

/** A match's version is its own plus its league's and its games', so that a ball writes only to its game. */
function total(own: Head, league: Head, games: readonly GameRef[]): Head {
  return {
    id: own.id,
    version: own.version + league.version + sum(games.map(({ version }) => version)),
    stamp: own.stamp + league.stamp + sum(games.map(({ at }) => at)),
  };
}

/** A game in progress knows whether it is on its lane. A finished game matters only beside such a game. */
async function readPair(store: Store, match: LeagueMatch, games: readonly Game[]): Promise<Pair> {
  const underWay = games.filter((game) => game.event.shownOn && isInProgress(game));
  const gameOn = async (lane: number): Promise<Game | undefined> => {
    const here = underWay.find(({ event }) => event.laneNumber === lane);
    if (here || underWay.length === 0) return here;
    const [head] = await store.lanes(lane);
    return games.find(({ id }) => holdsGame(head, id));
  };
  return [await gameOn(match.laneNumber), await gameOn(match.laneNumber + 1)];
}
