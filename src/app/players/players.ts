import type { Player } from '../../game/player';
import type { PlayerReader } from '../../store/contract/players';
import type { Caller } from '../access/caller';
import type { Committer } from '../commit/committer';
import { isId, noSuch } from '../ids';
import { checkSearch, type SearchRequest } from '../paging';
import { changePlayer, type PlayerRequest } from './change';

export class Players {
  constructor(
    private readonly store: PlayerReader,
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
}
