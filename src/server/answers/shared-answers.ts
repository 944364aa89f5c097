import weakMemoize from '@emotion/weak-memoize';
import {
  type DocumentNode,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
  print,
  visit,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { isPassing } from '../errors';
import { MB } from '../limits/limits';
import type { Client } from '../limits/usage';
import type { Operation } from '../operations/operation';
import type { Telemetry } from '../telemetry';
import type { Answer } from './answer';
import { type Executor, type Soon, then } from './execute';
import { runRootField } from './schema';

let rootsSoFar = 0;
/** Answers are kept under a number, so that they do not keep whole games alive. */
const numberOf = weakMemoize((_root: object) => ++rootsSoFar);

/**
 * Callers who select the same fields of the same object share one execution and its bytes. The
 * object is an update, or what a query's root field has just loaded, so no answer is ever stale.
 * Sharing is safe because each caller has been authorised, and no field below the root sees who asks.
 */
export class SharedAnswers {
  readonly #answers = new LRUCache<string, Answer>({
    maxSize: 32 * MB,
    // An answer also keeps the forms in which it has been sent.
    sizeCalculation: ({ json }, key) => 3 * json.length + 2 * key.length + 1000,
  });
  /** Loads that have not begun. Such a load sees every change that a caller who is asking now can know of. */
  readonly #nextLoads = new Map<string, Promise<object | null | undefined>>();
  /** A crowd asks for one update many times in a row, and this is quicker than the cache. */
  #last: { root: object; key: string; answer: Answer } | undefined;

  constructor(
    private readonly executor: Executor,
    private readonly telemetry: Telemetry,
  ) {}

  /** For a query whose one field is marked `Kept`. That field always runs. */
  async read(client: Client, operation: Operation): Promise<Answer> {
    const loadKey = client.usage.key + sharingKeyOf(operation);
    const load = async (): Promise<object | null | undefined> => {
      await nextTurn();
      this.#nextLoads.delete(loadKey);
      return runRootField(client, operation, 'resolve').catch((error: Error) => error);
    };
    if (!this.#nextLoads.has(loadKey)) this.#nextLoads.set(loadKey, load());
    const root = (await this.#nextLoads.get(loadKey)) ?? null;
    if (root === null || root instanceof Error)
      return this.executor.execute(client, operation, root);
    client.usage.checkIsReading();
    return this.answer(client, operation, selectionKeyOf(operation), root);
  }

  /** `key` is the operation's `selectionKeyOf`. */
  answer(client: Client, operation: Operation, key: string, root: object): Soon<Answer> {
    const isUpdate = operation.type === OperationTypeNode.SUBSCRIPTION;
    if (isUpdate && this.#last?.root === root && this.#last.key === key) return this.#last.answer;
    const full = numberOf(root) + key;
    const kept = this.#answers.get(full);
    if (kept && isUpdate) this.#last = { root, key, answer: kept };
    else if (kept) this.telemetry.answerReused();
    const make = (): Soon<Answer> => {
      if (isUpdate) this.telemetry.updateExecuted();
      return then(this.executor.execute(client, operation, root), (answer) => {
        // After a refusal of the moment, the next caller gets a try of their own.
        if (!isPassing(answer.code)) this.#answers.set(full, answer);
        return answer;
      });
    };
    // Somebody else may have made it while this caller waited.
    return kept ?? client.usage.inTurn(operation.type, () => this.#answers.get(full) ?? make());
  }

  clear(): void {
    this.#answers.clear();
    this.#last = undefined;
  }
}

/** Layout, comments, the operation's name, and unused or reordered variables make no difference. */
export function sharingKeyOf({ document, definition, values }: Operation): string {
  return ` ${digestsIn(document)(definition)}${JSON.stringify(values)}`;
}

/** The same without variables that only find the root, so that the followers of a game's players share its answers. */
export function selectionKeyOf(operation: Operation): string {
  const { document, plan } = operation;
  const mayVary = plan.hasInnerArguments || hasDirectives(document);
  return sharingKeyOf(mayVary ? operation : { ...operation, values: {} });
}

const hasDirectives = weakMemoize((document: DocumentNode) => {
  let isFound = false;
  visit(document, { Directive: () => void (isFound = true) });
  return isFound;
});

const digestsIn = weakMemoize((document: DocumentNode) =>
  weakMemoize((definition: OperationDefinitionNode) => {
    const fragments = document.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
    const definitions = [{ ...definition, name: undefined }, ...fragments];
    return createHash('sha256')
      .update(print({ ...document, definitions }))
      .digest('base64');
  }),
);
