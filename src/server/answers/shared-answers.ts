import { createHash } from 'node:crypto';
import { Kind, type OperationDefinitionNode, print } from 'graphql';
import { LRUCache } from 'lru-cache';
import { formatResult } from '../errors';
import type { Operation } from '../gate/cost';
import { MAX_ANSWER_BYTES } from '../limits';
import type { Telemetry } from '../telemetry';
import { executeOnUpdate } from './execute';
import { withinSize } from './size';

/** A subscriber's part in the answers that it shares. */
export interface Share {
  /** The result for one update as JSON, and the brace that closes the message around it. */
  answer(update: object): Buffer;
  readonly leave: () => void;
}

interface Answers {
  readonly byKey: Map<string, Buffer>;
  bytes: number;
}

/**
 * Subscribers who select the same fields with the same variables share one execution of each update,
 * and one buffer. That is safe because whoever may connect may read everything. A field whose value
 * depended on the reader would break it, so shared executions are given no context.
 */
export class SharedAnswers {
  readonly #subscribers = new Map<string, number>();
  readonly #recent = new LRUCache<object, Answers>({ max: 2000, maxSize: MAX_ANSWER_BYTES });

  constructor(private readonly telemetry: Telemetry) {}

  has(operation: Operation): boolean {
    return this.#subscribers.has(keyOf(operation));
  }

  forget(): void {
    this.#recent.clear();
  }

  join(operation: Operation): Share {
    const key = keyOf(operation);
    this.#count(key, 1);
    return {
      answer: (update) =>
        this.#recent.get(update)?.byKey.get(key) ?? this.#render(operation, key, update),
      leave: () => this.#count(key, -1),
    };
  }

  #render(operation: Operation, key: string, update: object): Buffer {
    this.telemetry.updateExecuted();
    const result = formatResult(this.telemetry, withinSize(executeOnUpdate(operation, update)));
    const answer = Buffer.from(`${JSON.stringify(result)}}`);

    const answers = this.#recent.get(update) ?? { byKey: new Map<string, Buffer>(), bytes: 0 };
    answers.byKey.set(key, answer);
    answers.bytes += answer.length + key.length;
    // The cache would not notice the new size of a value that it already holds.
    this.#recent.delete(update);
    this.#recent.set(update, answers, { size: answers.bytes });
    return answer;
  }

  #count(key: string, by: number): void {
    const count = (this.#subscribers.get(key) ?? 0) + by;
    if (count > 0) this.#subscribers.set(key, count);
    else this.#subscribers.delete(key);
  }
}

const digests = new WeakMap<OperationDefinitionNode, string>();

/** Layout, comments, the operation's name, and unused or reordered variables make no difference. */
function keyOf({ document, definition, values }: Operation): string {
  let digest = digests.get(definition);
  if (digest === undefined) {
    const fragments = document.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
    const text = print({
      ...document,
      definitions: [{ ...definition, name: undefined }, ...fragments],
    });
    digests.set(definition, (digest = createHash('sha256').update(text).digest('base64')));
  }
  return digest + JSON.stringify(values);
}
