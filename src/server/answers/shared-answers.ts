import { createHash } from 'node:crypto';
import { type DocumentNode, Kind, type OperationDefinitionNode, print } from 'graphql';
import { LRUCache } from 'lru-cache';
import { oneFor } from '../../one-for';
import type { Operation } from '../gate/documents';
import type { MeteredContext } from '../gate/gate';
import type { Telemetry } from '../telemetry';
import { Answer } from './answer';
import { executeOn, executeOperation } from './execute';
import { keptRootOf, loadRoot } from './kept-root';

const MAX_KEPT_BYTES = 64 * 1024 * 1024;
/** An answer also keeps the forms in which it has been sent. */
const COPIES_PER_ANSWER = 3;
/** What an answer holds besides its bytes. */
const BYTES_PER_ANSWER = 1000;

/** A subscriber's part in the answers that it shares. */
export interface Share {
  answer(update: object): Answer;
  readonly leave: () => void;
}

interface Answers {
  readonly byKey: Map<string, Answer>;
  bytes: number;
}

/**
 * Callers who select the same fields of the same object share one execution and its bytes. The
 * object is an update, or what a query's root field has just loaded, so no answer is ever stale.
 * Sharing is safe because whoever passes the gate may read those, and what is below a root field
 * is given no context.
 */
export class SharedAnswers {
  readonly #subscribers = new Map<string, number>();
  readonly #recent = new LRUCache<object, Answers>({ max: 2000, maxSize: MAX_KEPT_BYTES });
  readonly #loads = new LRUCache<string, { root: object; beganAt: number }>({ max: 64 });

  constructor(private readonly telemetry: Telemetry) {}

  hasSubscriber(operation: Operation): boolean {
    return this.#subscribers.has(keyOf(operation));
  }

  forget(): void {
    this.#recent.clear();
    this.#loads.clear();
  }

  join(operation: Operation): Share {
    const key = keyOf(operation);
    this.#count(key, 1);
    const make = (update: object): Answer => {
      this.telemetry.updateExecuted();
      return this.#make(operation, key, update);
    };
    return {
      answer: (update) => this.#recent.get(update)?.byKey.get(key) ?? make(update),
      leave: () => this.#count(key, -1),
    };
  }

  /** Answers any query or mutation. Given when it arrived, by `performance.now()`, it may share a load. */
  async run(operation: Operation, context: MeteredContext, askedAt = Infinity): Promise<Answer> {
    const keptRoot = keptRootOf(operation.definition);
    if (!keptRoot) return Answer.of(this.telemetry, await executeOperation(operation, context));

    const key = keyOf(operation);
    let load = this.#loads.get(key);
    // A load that began after this query arrived has seen every change that its caller can know of.
    if (!load || load.beganAt <= askedAt) {
      const beganAt = performance.now();
      const root = await loadRoot(keptRoot, operation, context);
      if (root === null || root instanceof Error) {
        return Answer.of(this.telemetry, executeOn(operation, root));
      }
      this.#loads.set(key, (load = { root, beganAt }));
    }
    const kept = this.#recent.get(load.root)?.byKey.get(key);
    if (kept) this.telemetry.answerReused();
    return kept ?? this.#make(operation, key, load.root);
  }

  #make(operation: Operation, key: string, root: object): Answer {
    const answer = Answer.of(this.telemetry, executeOn(operation, root));
    const answers = this.#recent.get(root) ?? { byKey: new Map<string, Answer>(), bytes: 0 };
    answers.byKey.set(key, answer);
    answers.bytes += COPIES_PER_ANSWER * answer.json.length + key.length + BYTES_PER_ANSWER;
    // The cache would not notice the new size of a value that it already holds.
    this.#recent.delete(root);
    this.#recent.set(root, answers, { size: answers.bytes });
    return answer;
  }

  #count(key: string, by: number): void {
    const count = (this.#subscribers.get(key) ?? 0) + by;
    if (count > 0) this.#subscribers.set(key, count);
    else this.#subscribers.delete(key);
  }
}

/** Layout, comments, the operation's name, and unused or reordered variables make no difference. */
function keyOf({ document, definition, values }: Operation): string {
  return digestsIn(document)(definition) + JSON.stringify(values);
}

const digestsIn = oneFor((document: DocumentNode) =>
  oneFor((definition: OperationDefinitionNode) => {
    const fragments = document.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
    const definitions = [{ ...definition, name: undefined }, ...fragments];
    return createHash('sha256')
      .update(print({ ...document, definitions }))
      .digest('base64');
  }),
);
