import { defaultFieldResolver, execute, type ExecutionResult, OperationTypeNode } from 'graphql';
import { Queues } from '../../center/queues';
import { refusalIn } from '../errors';
import type { Client } from '../limits/usage';
import type { Operation } from '../operations/operation';
import type { Telemetry } from '../telemetry';
import { Answer } from './answer';
import { CompiledDocuments } from './compiled';
import { paced, type Progress } from './pacing';
import { schema } from './schema';

/** Up to this cost an answer takes little memory, and compiled code makes it in a few milliseconds. */
const SMALL_COST = 30_000;

const fieldResolver = paced(defaultFieldResolver);

export type Soon<T> = T | Promise<T>;

/** Runs operations. A `root` is an update, or the value of a kept query's field. */
export class Executor {
  readonly compiled = new CompiledDocuments();
  readonly #queues = new Queues();

  constructor(private readonly telemetry: Telemetry) {}

  /** Waits for the caller's turn. An answer that may be large also waits for the large ones before it. */
  inTurn({ usage }: Client, { type, plan }: Operation, make: () => Soon<Answer>): Soon<Answer> {
    const step = (): Soon<Answer> => usage.time[type].step(() => (usage.checkIsReading(), make()));
    if (plan.answerCost <= SMALL_COST) return step();
    // Each caller has one place in the server's queue. A change that waits for a lock must not hold that up.
    const queue = type === OperationTypeNode.MUTATION ? null : 'large';
    return usage.queues.run(type, () => this.#queues.run(queue, async () => step()));
  }

  execute(client: Client, operation: Operation, root?: object | null): Soon<Answer> {
    const { type, document, values, plan } = operation;
    const mayCompile =
      type !== OperationTypeNode.MUTATION &&
      plan.answerCost <= SMALL_COST &&
      !plan.hasInnerArguments;
    const compiled = mayCompile && this.compiled.use(document);
    const interpret = (): Soon<Answer> => this.#interpret(client, operation, root);
    if (!compiled) return interpret();
    // graphql-jit takes "7" for an Int and misses some defaults, so it gets graphql-js's values.
    return then(compiled.query(root, client, values), (result) =>
      // graphql-js reports a fault more exactly, and a read may be run again.
      (result.errors ?? []).every(refusalIn) ? Answer.of(this.telemetry, result) : interpret(),
    );
  }

  #interpret(client: Client, operation: Operation, rootValue: unknown): Soon<Answer> {
    const { type, document, definition, variables: variableValues } = operation;
    const progress: Progress = { time: client.usage.time[type], bytes: 0 };
    const contextValue = { ...client, progress };
    const operationName = definition.name?.value;
    const args = {
      schema,
      document,
      operationName,
      variableValues,
      rootValue,
      contextValue,
      fieldResolver,
    };
    return then<ExecutionResult, Answer>(execute(args), (result) =>
      Answer.of(this.telemetry, progress.tooLarge ? { errors: [progress.tooLarge] } : result),
    );
  }
}

/** Goes on at once where it can, so that a crowd finds its update made by the first of them. */
export function then<A, B>(value: Soon<A>, next: (value: A) => Soon<B>): Soon<B> {
  return value instanceof Promise ? value.then(next) : next(value);
}
