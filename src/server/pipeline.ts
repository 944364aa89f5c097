import { type GraphQLError, locatedError, OperationTypeNode } from 'graphql';
import { type Caller, tokenOf } from '../app/access/caller';
import { checkRole, mayBeForOutsiders, nounFor } from '../app/access/rights';
import type { App } from '../app/app';
import type { Ending } from '../app/live/feed';
import { Refusal } from '../refusal/refusal';
import { TokenKey } from './access/tokens';
import { Answer } from './answers/answer';
import { Executor } from './answers/execute';
import { SharedAnswers } from './answers/shared-answers';
import { type Subscriber, Subscriptions } from './answers/subscriptions';
import { RateLimit } from './limits/rate';
import { type Client, type Release, Usage } from './limits/usage';
import { checkCost } from './operations/cost';
import { bytesOfDocument, documentCache } from './operations/documents';
import {
  chooseOperation,
  type Operation,
  operationOf,
  type OperationRequest,
} from './operations/operation';
import type { ServerSettings } from './settings';
import type { Telemetry } from './telemetry';

const FORGET_IDLE_MS = 10_000;

/**
 * The one way through the server: identify, parse and validate, then authorise, charge and execute.
 * A transport only reads requests, calls these steps and writes what they give or throw.
 */
export class Pipeline {
  readonly #key: TokenKey | undefined;
  readonly #documents = documentCache();
  readonly #rate: RateLimit;
  readonly #executor: Executor;
  readonly #shared: SharedAnswers;
  readonly #subscriptions: Subscriptions;
  readonly #usages = new Map<string, Usage>();
  readonly #unansweredChanges = new Set<unknown>();
  #forgotAt = 0;

  constructor(
    readonly app: App,
    readonly settings: ServerSettings,
    readonly telemetry: Telemetry,
  ) {
    if (settings.staffToken) this.#key = new TokenKey(settings.staffToken, app.tokens.listed);
    this.#rate = new RateLimit(settings.rateLimit);
    this.#executor = new Executor(telemetry);
    this.#shared = new SharedAnswers(this.#executor, telemetry);
    this.#subscriptions = new Subscriptions(this.#shared);
    for (const cache of [this.#documents, this.#executor.compiled, this.#shared])
      app.erasures.addCache(() => cache.clear());
  }

  /** `query` is the document, if it came with the authorization. */
  async identify(authorization: unknown, address: string, query?: unknown): Promise<Client> {
    let caller: Caller = { role: this.#key ? 'ANONYMOUS' : 'OPEN' };
    // A proxy that asks for a password of its own passes that on, and it is no token of ours.
    const isOurs =
      authorization && !(typeof authorization === 'string' && /^Basic /i.test(authorization));
    if (this.#key && isOurs) caller = await this.#key.identify(authorization);
    else if (this.settings.private && mayBeForOutsiders(query)) caller = { role: 'OUTSIDER' };
    else if (this.settings.private) throw needsToken();
    const key = tokenOf(caller)?.id ?? (caller.role === 'STAFF' ? 'staff' : `address ${address}`);
    return { caller, address, usage: this.#usageOf(key), app: this.app, signer: this.#key };
  }

  /** Counts a socket or an event stream as its caller's, and says when their token stops working. */
  connect({ caller, usage }: Client, onTokenEnd: (why: string) => void): Release {
    const release = usage.open('sockets');
    const token = tokenOf(caller);
    const unwatch =
      token &&
      this.app.tokens.listed.watch(token.id, (why) =>
        onTokenEnd(`The ${nounFor(caller)} has ${why}`),
      );
    return () => (unwatch?.(), release());
  }

  /** Parses and validates, in the caller's share of the time. */
  async prepare({ usage, caller }: Client, request: OperationRequest): Promise<Operation> {
    const document =
      this.#documents.get(request.query) ??
      (await usage.time.parse.step(() => this.#documents.memo(request.query)));
    const definition = chooseOperation(document, request.operationName);
    if (caller.role === 'OUTSIDER' && definition.operation !== OperationTypeNode.MUTATION)
      throw needsToken();
    return usage.time[definition.operation].step(() =>
      operationOf(document, definition, request.variables ?? {}),
    );
  }

  /** For a query or a mutation. It does not begin before `after` has resolved. */
  async execute(client: Client, operation: Operation, after?: Promise<unknown>): Promise<Answer> {
    const forbidden = authorise(client, operation);
    // In the form of a field's own error, as a client cannot tell which check refused it.
    if (forbidden) return Answer.of(this.telemetry, { errors: [forbidden], data: null });
    const release = await this.#charge(client, operation);
    let answer: Answer | Promise<Answer> | undefined;
    try {
      await after;
      if (operation.plan.isKept) return await this.#shared.read(client, operation);
      answer = client.usage.inTurn(operation.type, () => this.#executor.execute(client, operation));
      if (operation.type === OperationTypeNode.MUTATION) this.#unansweredChanges.add(answer);
      return await answer;
    } finally {
      this.#unansweredChanges.delete(answer);
      release();
    }
  }

  /** Takes no more changes, and waits for the answers of those under way, which are made after they are stored. */
  async stop(): Promise<void> {
    await this.app.stop();
    await Promise.allSettled(this.#unansweredChanges);
  }

  /** Resolves when the subscription is over. */
  async subscribe(client: Client, operation: Operation, subscriber: Subscriber): Promise<Ending> {
    const forbidden = authorise(client, operation);
    if (forbidden) throw forbidden;
    const release = await this.#charge(client, operation);
    return this.#subscriptions.run(client, operation, subscriber).finally(release);
  }

  /** What is shared with others costs one operation at most. Returns what to call when the operation ends. */
  async #charge({ usage }: Client, operation: Operation): Promise<Release> {
    const { type, document, plan } = operation;
    this.app.checkRunning();
    checkCost(plan);
    if (type !== OperationTypeNode.SUBSCRIPTION || !this.#subscriptions.has(operation)) {
      const budget = type === OperationTypeNode.MUTATION ? 'changes' : 'reads';
      await this.#rate.charge(`${usage.key} ${budget}`, operation.plan.isKept ? 1 : plan.cost);
    }
    return usage.holdShared(document, bytesOfDocument(document));
  }

  #usageOf(key: string): Usage {
    if (performance.now() > this.#forgotAt + FORGET_IDLE_MS) {
      this.#forgotAt = performance.now();
      for (const each of this.#usages.values()) if (each.isIdle) this.#usages.delete(each.key);
    }
    const usage = this.#usages.get(key) ?? new Usage(key, this.settings);
    this.#usages.set(key, usage);
    return usage;
  }
}

function needsToken(): Refusal {
  return new Refusal('UNAUTHENTICATED', 'This server needs a token.');
}

/** The error for the first root field that the caller's role may not use. Introspection is open to all. */
function authorise({ caller }: Client, { plan }: Operation): GraphQLError | undefined {
  for (const { node } of plan.rootFields) {
    try {
      if (!node.name.value.startsWith('__')) checkRole(caller, node.name.value);
    } catch (error) {
      return locatedError(error, node, [(node.alias ?? node.name).value]);
    }
  }
  return undefined;
}
