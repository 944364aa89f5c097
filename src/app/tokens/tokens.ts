import { RateLimiterMemory } from 'rate-limiter-flexible';
import { asRefusal, Refusal } from '../../refusal/refusal';
import type { Store } from '../../store/contract/store';
import { type Caller, type Token, tokenOf } from '../access/caller';
import { forbidden } from '../access/rights';
import type { Committer } from '../commit/committer';
import { digestOf, isId } from '../ids';
import { checkFirst } from '../paging';
import { Queues } from '../queues';
import { issueToken, type RevokeRequest, revokeToken } from './change';
import type { IssueRequest } from './grant';
import { ListedTokens } from './listed';
import { type NewPairing, requestPairing } from './pairing';

export const MAX_TOKENS_PAGE = 1000;
const WRONG_CODES_A_MINUTE = 10;

/** Issued tokens. `signer` names the key that signs them, and a server with no staff token has none. */
export class Tokens {
  readonly listed: ListedTokens;
  readonly #wrongCodes = new RateLimiterMemory({ points: WRONG_CODES_A_MINUTE, duration: 60 });
  readonly #tries = new Queues();

  constructor(
    private readonly store: Store,
    private readonly committer: Committer,
  ) {
    this.listed = new ListedTokens(store);
  }

  issue(caller: Caller, request: IssueRequest, signer: string | undefined): Promise<Token> {
    const issue = (): Promise<Token> =>
      this.committer.commitAnew(caller, issueToken(caller, request, signer));
    if (request.pairingCode == null) return issue();
    // A pass can make more passes, so its player's count as one. Tries take turns, or many at once would all get in.
    const key = tokenOf(caller)?.playerId ?? tokenOf(caller)?.id ?? 'staff';
    return this.#tries.run(key, async () => {
      if ((await this.#wrongCodes.get(key))?.remainingPoints === 0)
        throw new Refusal(
          'RATE_LIMITED',
          `That is ${WRONG_CODES_A_MINUTE} wrong codes. Wait a minute and try again.`,
        );
      return issue().catch(async (error: unknown) => {
        if (asRefusal(error).details.argument === 'pairingCode')
          await this.#wrongCodes.penalty(key);
        throw error;
      });
    });
  }

  async requestPairing(
    caller: Caller,
    address: string,
    signer: string | undefined,
  ): Promise<NewPairing> {
    if (signer === undefined)
      throw forbidden('This server has no staff token, so devices need no pairing.');
    return this.committer.commitAnew(caller, requestPairing(address));
  }

  /** Null until a token has been issued for its code. */
  async collectPairing(secret: string): Promise<{ token: Token; page: string | null } | null> {
    const pairing = await this.store.pairing(digestOf(secret));
    if (pairing?.tokenId === null) return null;
    const [token] = pairing ? await this.store.tokens([pairing.tokenId]) : [];
    if (!pairing || !token)
      throw new Refusal('NOT_FOUND', 'This pairing has expired. Ask for a new code.');
    return { token, page: pairing.page };
  }

  /** Returns whether it was still working. */
  async revoke(caller: Caller, request: RevokeRequest): Promise<boolean> {
    return (await this.committer.commitAnew(caller, revokeToken(caller, request))).wasListed;
  }

  /** A link moves with its visit and a pass with its player, so a socket's token may be out of date. */
  async asItIsNow(token: Token): Promise<Token> {
    await this.listed.idle();
    return (await this.store.tokens([token.id]))[0] ?? token;
  }

  /** `asked` is as `playerId` in `TokensQuery`. A pass lists only its own player's. */
  async page(
    caller: Caller,
    first: number,
    signer: string | undefined,
    asked?: string | null,
  ): Promise<Token[]> {
    const limit = checkFirst(first, MAX_TOKENS_PAGE);
    const own = caller.role === 'PLAYER' ? (await this.asItIsNow(caller)).playerId : undefined;
    if (own && asked !== undefined && asked !== own)
      throw forbidden("A pass may only list its own player's passes.");
    const playerId = own ?? asked;
    await this.listed.idle();
    return signer === undefined || (playerId != null && !isId(playerId))
      ? []
      : this.store.workingTokens({ signer, limit, playerId });
  }
}
