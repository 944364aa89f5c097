import { type DocumentNode, type GraphQLError, locatedError, OperationTypeNode } from 'graphql';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Context } from '../../api/context';
import { type Caller, mayChange, tokenOf } from '../../center/caller';
import type { Center } from '../../center/center';
import { Refusal } from '../../refusal';
import { COST_PER_OPERATION } from '../limits';
import type { ServerSettings } from '../settings';
import { Account } from '../accounts/account';
import { assess } from './assess';
import {
  chooseOperation,
  coerceVariables,
  type Operation,
  parseDocument,
  type TextRequest,
  validateDocument,
  type Variables,
} from './documents';
import { Scheduler } from '../accounts/scheduler';
import { Tokens } from './tokens';

const FORGET_IDLE_MS = 10_000;

/** What resolvers get, with the account that pays for them. */
export interface MeteredContext extends Context {
  readonly account: Account;
}

export interface ParsedRequest {
  readonly document: DocumentNode;
  readonly operationName?: string | null;
  readonly variables?: Variables;
}

/** An operation that is paid for and free to run, or else all that is wrong with it. */
export type Verdict = Operation | { readonly errors: readonly GraphQLError[] };

/** Who may come in and how much they may ask: the same checks for every transport. */
export class Gate {
  readonly #tokens: Tokens | undefined;
  readonly #limiter: RateLimiterMemory | undefined;
  readonly #scheduler = new Scheduler();
  readonly #accounts = new Map<string, Account>();
  #forgotAt = 0;

  /** `isShared` tells a subscription whose answers are being made anyway, and are paid for. */
  constructor(
    private readonly center: Center,
    private readonly settings: ServerSettings,
    private readonly isShared: (subscription: Operation) => boolean,
  ) {
    const { staffToken, rateLimit } = settings;
    if (staffToken) this.#tokens = new Tokens(staffToken);
    if (rateLimit > 0) this.#limiter = new RateLimiterMemory({ points: rateLimit, duration: 1 });
  }

  async identify(authorization: unknown, address: string): Promise<MeteredContext> {
    const caller = await this.#callerOf(authorization);
    const tokenId = tokenOf(caller)?.id;
    if (tokenId !== undefined && this.center.live.revocations.has(tokenId)) {
      throw new Refusal(
        'UNAUTHENTICATED',
        'The token has been revoked, or its visit is over. Ask the staff for a new one.',
      );
    }
    const key = tokenId ?? (caller.role === 'STAFF' ? 'staff' : `address ${address}`);
    return {
      caller,
      account: this.#accountOf(key),
      center: this.center,
      signer: this.#tokens,
    };
  }

  /** Comes before parsing and validation, which are work too, so it guesses whether to charge the budget for changes or for reads. */
  async admit({ caller, account }: MeteredContext, query = ''): Promise<void> {
    this.center.checkRunning();
    const mayBeChange = mayChange(caller) && /\bmutation\b/.test(query);
    await (mayBeChange ? account.beginChange() : account.beginRead());
  }

  /** Admits, parses and vets. */
  async vetText(context: MeteredContext, request: TextRequest): Promise<Verdict> {
    try {
      await this.admit(context, request.query);
      return await this.vet(context, { ...request, document: parseDocument(request.query) });
    } catch (error) {
      return { errors: [locatedError(error, undefined)] };
    }
  }

  /** For a request that has been admitted. */
  async vet(
    { account }: MeteredContext,
    { document, operationName, variables }: ParsedRequest,
  ): Promise<Verdict> {
    try {
      const invalid = validateDocument(document);
      if (invalid.length > 0) return { errors: invalid };
      const definition = chooseOperation(document, operationName);
      const { coerced: values, errors } = coerceVariables(definition, variables);
      if (errors) return { errors };
      const operation = { document, definition, values, variables };
      await this.#payFor(account, operation, assess(operation));
      return operation;
    } catch (error) {
      return { errors: [locatedError(error, undefined)] };
    }
  }

  async #payFor(account: Account, operation: Operation, cost: number): Promise<void> {
    const { operation: type } = operation.definition;
    if (!this.#limiter || (type === OperationTypeNode.SUBSCRIPTION && this.isShared(operation)))
      return;

    const { rateLimit } = this.settings;
    const key = `${account.key} ${type === OperationTypeNode.MUTATION ? 'changes' : 'reads'}`;
    const operations = Math.min(Math.ceil(cost / COST_PER_OPERATION) || 1, rateLimit);
    try {
      await this.#limiter.consume(key, operations);
    } catch {
      // What was refused is not counted, so that cheaper operations can still pass.
      await this.#limiter.reward(key, operations);
      throw new Refusal(
        'RATE_LIMITED',
        `The limit is ${rateLimit} operations a second. Wait a second and try again.`,
      );
    }
  }

  async #callerOf(authorization: unknown): Promise<Caller> {
    if (!this.#tokens) return { role: 'OPEN' };
    if (authorization) return this.#tokens.identify(authorization);
    if (this.settings.isPrivate) throw new Refusal('UNAUTHENTICATED', 'This server needs a token.');
    return { role: 'ANONYMOUS' };
  }

  #accountOf(key: string): Account {
    if (performance.now() > this.#forgotAt + FORGET_IDLE_MS) {
      this.#forgotAt = performance.now();
      for (const each of this.#accounts.values()) if (each.isIdle) this.#accounts.delete(each.key);
    }
    const account = this.#accounts.get(key) ?? new Account(key, this.#scheduler, this.settings);
    this.#accounts.set(key, account);
    return account;
  }
}
