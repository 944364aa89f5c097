import type { TokenReader } from '../../store/contract/tokens';
import type { Caller, Token } from '../access/caller';
import type { Committer } from '../commit/committer';
import { isId } from '../ids';
import { checkFirst } from '../paging';
import { type IssueRequest, issueToken, type RevokeRequest, revokeToken } from './change';
import { ListedTokens } from './listed';

export const MAX_TOKENS_PAGE = 1000;

/** Issued tokens. `signer` names the key that signs them, and a server with no staff token has none. */
export class Tokens {
  readonly listed: ListedTokens;

  constructor(
    private readonly store: TokenReader,
    private readonly committer: Committer,
  ) {
    this.listed = new ListedTokens(store);
  }

  issue(caller: Caller, request: IssueRequest, signer: string | undefined): Promise<Token> {
    return this.committer.commitAnew(caller, issueToken(caller, request, signer));
  }

  /** Returns whether it was still working. */
  async revoke(caller: Caller, request: RevokeRequest): Promise<boolean> {
    return (await this.committer.commitAnew(caller, revokeToken(caller, request))).wasListed;
  }

  /** A link moves with its visit and a pass with its player, so a socket's token may be out of date. */
  async asItIsNow(token: Token): Promise<Token> {
    return (await this.store.tokens([token.id]))[0] ?? token;
  }

  /** `playerId` is as in `TokensQuery`. */
  async page(
    first: number,
    signer: string | undefined,
    playerId?: string | null,
  ): Promise<Token[]> {
    const limit = checkFirst(first, MAX_TOKENS_PAGE);
    return signer === undefined || (playerId != null && !isId(playerId))
      ? []
      : this.store.workingTokens({ signer, limit, playerId });
  }
}
