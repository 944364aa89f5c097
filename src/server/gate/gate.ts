import { type DocumentNode, type GraphQLError, locatedError } from 'graphql';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Context } from '../../api/context';
import { type Caller, tokenOf } from '../../center/caller';
import type { Center } from '../../center/center';
import { Refusal } from '../../refusal';
import { costOf, type Variables } from './cost';
import { chooseOperation, coerceVariables, validateDocument } from './documents';
import { COST_PER_OPERATION, MAX_COST } from '../limits';
import type { ServerSettings } from '../settings';
import { Tokens } from './tokens';

/** One client, as resolvers and the limits see it. */
export interface Visitor extends Context {
  readonly rateKey: string;
}

export interface Operation {
  readonly document: DocumentNode;
  readonly operationName?: string | null;
  readonly variables: Variables;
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
    const caller = await this.#callerOf(authorization);
    const rateKey =
      tokenOf(caller)?.id ?? (caller.role === 'STAFF' ? 'staff' : `address ${address}`);
    return { caller, rateKey, center: this.center, signToken: this.#signToken };
  }

  /** Comes before parsing and validation, which are work too. */
  async admit(visitor: Visitor): Promise<void> {
    this.center.checkRunning();
    await this.#charge(visitor, 1);
  }

  /** All that is wrong with an admitted operation. If nothing is, it has been paid for and may run. */
  async vet(
    visitor: Visitor,
    { document, operationName, variables }: Operation,
  ): Promise<readonly GraphQLError[]> {
    try {
      const invalid = validateDocument(document);
      if (invalid.length > 0) return invalid;
      const operation = chooseOperation(document, operationName);
      const { errors } = coerceVariables(operation, variables);
      if (errors) return errors;
      await this.#payFor(visitor, costOf(document, operation, variables));
      return [];
    } catch (error) {
      return [locatedError(error, undefined)];
    }
  }

  async #payFor(visitor: Visitor, cost: number): Promise<void> {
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

  async #callerOf(authorization: unknown): Promise<Caller> {
    if (!this.#tokens) return { role: 'OPEN' };
    if (authorization) return this.#tokens.identify(authorization);
    if (this.settings.isPrivate) throw new Refusal('UNAUTHENTICATED', 'This server needs a token.');
    return { role: 'ANONYMOUS' };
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
