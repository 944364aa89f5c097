import {
  createSourceEventStream,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
} from 'graphql';
import { Feed } from '../../center/live/feed';
import type { LiveUpdate, Update } from '../../center/update';
import { executeCompiled } from '../answers/compiled-reads';
import { chooseOperation, coerceVariables } from '../gate/documents';
import { formatResult } from '../errors';
import type { Telemetry } from '../telemetry';
import type { Connection } from './connection';

/*
 * Left to itself, graphql-ws executes and serialises each update once for each subscriber. Here
 * subscribers who ask the same question share one answer. The message
 *
 *     {"id":"7","type":"next","payload":  {"data":{…}}}
 *     └───── each subscriber's own ────┘  └─ shared ──┘
 *
 * goes out as two WebSocket fragments, so the shared part is never even copied. graphql-ws still
 * starts, ends and reports the errors of each subscription, through an iterator that never yields.
 *
 * Sharing is safe because whoever may connect may read everything. A field whose value depended on
 * the reader would break that, so shared executions are given no context.
 */

const DONE = { done: true, value: undefined } as const;

/** A document, an operation name and variables, for as long as anyone subscribes with them. */
class Question {
  subscribers = 0;
  readonly #answers = new WeakMap<Update, Promise<Buffer>>();

  constructor(
    readonly key: string,
    private readonly args: ExecutionArgs,
    private readonly telemetry: Telemetry,
  ) {}

  answer(update: Update): Promise<Buffer> {
    let answer = this.#answers.get(update);
    if (!answer) this.#answers.set(update, (answer = this.#render(update)));
    return answer;
  }

  async #render(update: Update): Promise<Buffer> {
    this.telemetry.updateExecuted();
    const args = { ...this.args, rootValue: update };
    const payload = formatResult(
      this.telemetry,
      (await executeCompiled(args)) ?? (await execute(args)),
    );
    return Buffer.from(`${JSON.stringify(payload)}}`);
  }
}

export class SharedBytes {
  readonly #questions = new Map<string, Question>();

  constructor(private readonly telemetry: Telemetry) {}

  /** Nothing starts until the iterator's `next`, which settles when the subscription is over. */
  subscribe(
    args: ExecutionArgs,
    id: string,
    connection: Connection,
  ): AsyncIterableIterator<ExecutionResult> {
    let feed: Feed<LiveUpdate> | undefined;
    let isOver = false;
    let end: (() => void) | undefined;

    const run = async (): Promise<void> => {
      feed = await openFeed(args);
      if (isOver) feed.close();
      else await this.#deliver(feed, args, id, connection);
    };

    return {
      next: () =>
        new Promise((resolve, reject) => {
          end = () => resolve(DONE);
          run().then(end, reject);
        }),
      return() {
        isOver = true;
        end?.();
        feed?.close();
        return Promise.resolve(DONE);
      },
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }

  async #deliver(
    feed: Feed<LiveUpdate>,
    args: ExecutionArgs,
    id: string,
    connection: Connection,
  ): Promise<void> {
    const ownPart = Buffer.from(`{"id":${JSON.stringify(id)},"type":"next","payload":`);
    const question = this.#join(args);
    try {
      let isOver = false;
      let resume = (): void => undefined;
      feed.readWith({
        get isBehind() {
          return connection.isBackedUp;
        },
        wake: () => resume(),
        end(why) {
          isOver = true;
          if (why === 'interrupted') connection.closeForNow('Subscribe again');
          resume();
        },
      });
      while (!isOver) {
        const update = feed.take();
        if (update) connection.sendParts(ownPart, await question.answer(update));
        else await new Promise<void>((resolve) => (resume = resolve));
        if (connection.isBackedUp) await connection.drained();
      }
    } finally {
      if (--question.subscribers === 0) this.#questions.delete(question.key);
    }
  }

  #join({ schema, document, operationName, variableValues }: ExecutionArgs): Question {
    // Coerced, so that the order of variables and any unused ones do not keep subscribers apart.
    const { coerced } = coerceVariables(chooseOperation(document, operationName), variableValues);
    const key = JSON.stringify([document.loc?.source.body, operationName, coerced]);
    const shared = { schema, document, operationName, variableValues };
    const question = this.#questions.get(key) ?? new Question(key, shared, this.telemetry);
    question.subscribers++;
    this.#questions.set(key, question);
    return question;
  }
}

async function openFeed(args: ExecutionArgs): Promise<Feed<LiveUpdate>> {
  const stream = await createSourceEventStream(args);
  if (stream instanceof Feed) return stream as Feed<LiveUpdate>;
  throw ('errors' in stream && stream.errors?.[0]) || new Error('A subscription gave no feed.');
}
