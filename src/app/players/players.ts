import type { Player } from '../../game/player';
import { enteredFor } from '../../league/entered';
import { addUp, type Entered, type Tally } from '../../scoring/tally';
import type { LeagueReader } from '../../store/contract/leagues';
import type { PlayerReader } from '../../store/contract/players';
import type { TournamentReader } from '../../store/contract/tournaments';
import { enteredIn } from '../../tournament/entered';
import type { Caller } from '../access/caller';
import type { Committer } from '../commit/committer';
import { isId, noSuch } from '../ids';
import { checkSearch, loadEach, periodOf, type PeriodRequest, type SearchRequest } from '../paging';
import { changePlayer, type PlayerRequest } from './change';

export class Players {
  constructor(
    private readonly store: PlayerReader & LeagueReader & TournamentReader,
    private readonly committer: Committer,
  ) {}

  /** A repeated request may answer with a player who has since been erased. */
  async change(caller: Caller, request: PlayerRequest): Promise<Player> {
    const { id } = (await this.committer.commit(caller, changePlayer(request))).ref;
    return (await this.store.players([id]))[0] ?? Promise.reject(noSuch('player', id));
  }

  /** Null for an erased player too. */
  async one(id: string): Promise<Player | null> {
    const [player] = isId(id) ? await this.store.players([id]) : [];
    return player && !player.isErased ? player : null;
  }

  async existing(id: string): Promise<Player> {
    return (await this.one(id)) ?? Promise.reject(noSuch('player', id));
  }

  async search(request: SearchRequest): Promise<Player[]> {
    const search = checkSearch(request);
    if (search.after != null) await this.existing(search.after);
    return this.store.searchPlayers(search);
  }

  async stats(playerId: string, finished: PeriodRequest): Promise<Tally> {
    await this.existing(playerId);
    const period = periodOf(finished);
    const { since = -Infinity, until = Infinity } = period;
    const entered = [
      ...(await this.#inLeagues(playerId)),
      ...(await this.#inTournaments(playerId)),
    ].flat();
    const overruled = new Set(entered.map(({ bowlerId }) => bowlerId));
    return addUp([
      ...(await this.store.tallies(playerId, period)).filter(
        (card) => !overruled.has(card.bowlerId),
      ),
      ...entered.flatMap(({ at, tally }) => (tally && at >= since && at < until ? tally : [])),
    ]);
  }

  async #inTournaments(playerId: string): Promise<Entered[][]> {
    return loadEach(await this.store.competitionsOf('tournament', playerId), async (id) => {
      const tournament = await this.store.tournament(id);
      return tournament ? enteredIn(tournament, playerId) : [];
    });
  }

  async #inLeagues(playerId: string): Promise<Entered[][]> {
    return loadEach(await this.store.competitionsOf('league', playerId), async (id) => {
      const [matches, league] = [
        await this.store.matchesNaming(id, playerId),
        await this.store.league(id),
      ];
      return league ? matches.flatMap((match) => enteredFor(league, match, playerId)) : [];
    });
  }
}
