import { type Game, isInProgress } from '../../game/game';
import { holdsGame } from '../../game/lane';
import { sum } from '../../league/averages';
import { gameIdsOf, type Match } from '../../league/match/match';
import type { Pair } from '../../league/match/pair';
import type { Store } from '../../store/contract/store';
import { isId } from '../ids';
import type { Watched } from '../live/watcher';
import type { GameLoader } from './game-loader';
import type { Seasons, SeasonView } from './seasons';

/** A match with all that its result depends on. */
export interface MatchView extends Watched {
  readonly match: Match;
  readonly games: readonly Game[];
  readonly pair: Pair;
  readonly season: SeasonView;
}

export class Matches {
  constructor(
    private readonly store: Store,
    private readonly loader: GameLoader,
    private readonly seasons: Seasons,
  ) {}

  /** Its version is the sum of its own, its games' and its league's, so a ball need write none of them but one. */
  async one(id: string): Promise<MatchView | undefined> {
    const [stored] = isId(id) ? await this.store.matches([id]) : [];
    if (!stored) return undefined;
    const { match } = stored;
    const heads = await this.store.heads(gameIdsOf(match));
    const games = (await this.loader.each(heads)).map(([game]) => game);
    const season = await this.seasons.one(match.leagueId);
    if (!season) return undefined;
    return {
      match,
      games,
      season,
      pair: [
        await this.#gameOn(match.laneNumber, games),
        await this.#gameOn(match.laneNumber + 1, games),
      ],
      subject: id,
      position: stored.version + season.position + sum(heads.map(({ version }) => version)),
      stamp: stored.stamp + season.stamp + sum(heads.map(({ at }) => at)),
    };
  }

  /** A game in progress knows whether it is on its lane. One that is over matters only beside such a game. */
  async #gameOn(lane: number, games: readonly Game[]): Promise<Game | undefined> {
    const underWay = games.filter((game) => game.event.shownOn && isInProgress(game));
    const here = underWay.find(({ event }) => event.laneNumber === lane);
    if (here || underWay.length === 0) return here;
    const [head] = await this.store.lanes(lane);
    return games.find(({ id }) => holdsGame(head, id));
  }
}
