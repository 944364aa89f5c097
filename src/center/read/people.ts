import type { Player } from '../../game/player';
import { addUp, type Tally } from '../../scoring/tally';
import type { Store } from '../../store/contract/store';
import type { Caller, Token } from '../caller';
import { checkIsStaff } from '../change/rights';
import { isId, noSuch } from '../ids';
import { checkFirst, checkSearch, periodOf, type PeriodRequest, type SearchRequest } from './pages';

export const MAX_TOKENS_PAGE = 1000;

/** Players, and the tokens that people hold. */
export class People {
  constructor(private readonly store: Store) {}

  /** Null for an erased one too. */
  async player(id: string): Promise<Player | null> {
    const [player] = isId(id) ? await this.store.players([id]) : [];
    return player && !player.isErased ? player : null;
  }

  /** For the answer to a change, whose player may since have been erased. */
  async storedPlayer(id: string): Promise<Player> {
    const [player] = await this.store.players([id]);
    if (!player) throw noSuch('player', id);
    return player;
  }

  players(request: SearchRequest): Promise<Player[]> {
    return this.store.searchPlayers(checkSearch(request));
  }

  async stats(playerId: string, finished: PeriodRequest): Promise<Tally> {
    if (!(await this.player(playerId))) throw noSuch('player', playerId);
    return addUp(await this.store.tallies(playerId, periodOf(finished)));
  }

  /** Those that the key named by `signer` signed, as no others work. */
  async tokens(caller: Caller, first: number, signer: string | undefined): Promise<Token[]> {
    checkIsStaff(caller, 'list tokens');
    const limit = checkFirst(first, MAX_TOKENS_PAGE);
    return signer === undefined ? [] : this.store.tokens({ signer, limit });
  }
}
