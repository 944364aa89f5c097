import type { DocumentNode, OperationDefinitionNode } from 'graphql';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Context } from '../api/context';
import type { Center } from '../center/center';
import { Refusal } from '../refusal';
import { costOf, type Variables } from './cost';
import type { ServerSettings } from './settings';
import { type Identity, Tokens } from './tokens';

const MAX_COST = 750_000;
/** The cost that counts as one operation against the rate limit. A roll with a full sheet is less. */
const COST_PER_OPERATION = 15_000;

/** One client, as resolvers and the limits see it. */
export interface Visitor extends Context, Identity {
  readonly rateKey: string;
}

/** Who may come in and how much they may ask: the same checks for HTTP and WebSocket. */
export class Gate {
  readonly #tokens: Tokens | undefined;
  readonly #limiter: RateLimiterMemory | undefined;

  constructor(
    private readonly center: Center,
    private readonly settings: ServerSettings,
  ) {
    const { staffToken, rateLimit } = settings;
    if (staffToken) this.#tokens = new Tokens(staffToken);
    if (rateLimit > 0) this.#limiter = new RateLimiterMemory({ points: rateLimit, duration: 1 });
  }

  async identify(authorization: unknown, address: string): Promise<Visitor> {
    const identity = await this.#identityOf(authorization);
    const rateKey = identity.tokenId ? `token ${identity.tokenId}` : `address ${address}`;
    return { ...identity, rateKey, center: this.center, signToken: this.#signToken };
  }

  /** Comes before validation, which is work too. */
  async admit(visitor: Visitor): Promise<void> {
    this.center.checkRunning();
    await this.#charge(visitor, 1);
  }

  /** Comes after validation. Refuses an operation that costs too much, and charges for a dear one. */
  async weigh(
    visitor: Visitor,
    document: DocumentNode,
    operation: OperationDefinitionNode,
    variables: Variables,
  ): Promise<void> {
    const cost = costOf(document, operation, variables);
    if (cost > MAX_COST) {
      const size = cost === Infinity ? 'too much to count' : cost;
      throw new Refusal(
        'LIMIT_EXCEEDED',
        `An operation can cost at most ${MAX_COST}, and this one costs ${size}. Ask for fewer fields or smaller pages.`,
      );
    }
    const operations = Math.min(Math.ceil(cost / COST_PER_OPERATION), this.settings.rateLimit);
    if (operations > 1) await this.#charge(visitor, operations - 1);
  }

  async #identityOf(authorization: unknown): Promise<Identity> {
    if (!this.#tokens) return { caller: { role: 'OPEN' } };
    if (authorization) return this.#tokens.identify(authorization);
    if (this.settings.isPrivate) throw new Refusal('UNAUTHENTICATED', 'This server needs a token.');
    return { caller: { role: 'ANONYMOUS' } };
  }

  readonly #signToken: Context['signToken'] = (grant, validForSeconds) => {
    if (!this.#tokens) throw new Error('An open server has no key to sign with.');
    return this.#tokens.sign(grant, validForSeconds);
  };

  async #charge({ rateKey }: Visitor, operations: number): Promise<void> {
    try {
      await this.#limiter?.consume(rateKey, operations);
    } catch {
      // Given back, so that a refused dear read leaves room for a cheap roll.
      await this.#limiter?.reward(rateKey, operations);
      throw new Refusal(
        'RATE_LIMITED',
        `The limit is ${this.settings.rateLimit} operations a second. Wait a second and try again.`,
      );
    }
  }
}
