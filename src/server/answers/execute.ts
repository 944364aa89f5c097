import { defaultFieldResolver, execute, GraphQLError, OperationTypeNode } from 'graphql';
import { refusalIn } from '../errors';
import type { Client } from '../limits/usage';
import type { Operation } from '../operations/operation';
import type { Telemetry } from '../telemetry';
import { Answer } from './answer';
import { CompiledDocuments } from './compiled';
import { paced, type Progress } from './pacing';
import { schema } from './schema';

const FINISHED = new GraphQLError('The answer has been sent.', { path: [] });
const fieldResolver = paced(defaultFieldResolver);

export type Soon<T> = T | Promise<T>;

/** Runs operations. A `root` is an update, or the value of a kept query's field. */
export class Executor {
  readonly compiled = new CompiledDocuments();
  readonly #inProgress = { bytes: 0 };

  constructor(private readonly telemetry: Telemetry) {}

  execute(client: Client, operation: Operation, root?: object | null): Soon<Answer> {
    const { document, values, plan } = operation;
    const compiled = plan.isCompilable && this.compiled.use(document);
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
    const progress: Progress = { time: client.usage.time[type], bytes: 0, all: this.#inProgress };
    const contextValue = { ...client, progress };
    const args = { document, operationName: definition.name?.value, variableValues, contextValue };
    return then(execute({ ...args, schema, rootValue, fieldResolver }), (result) => {
      this.#inProgress.bytes -= progress.bytes;
      // Fields that are still under way after an error count nothing more.
      const { refusal } = progress;
      progress.refusal = FINISHED;
      // Of a burst of queries, all began before any answer was unread.
      if (type === OperationTypeNode.QUERY) client.usage.checkIsReading();
      return Answer.of(this.telemetry, refusal ? { errors: [refusal] } : result);
    });
  }
}

/** Goes on at once where it can, so that a crowd finds its update made by the first of them. */
export function then<A, B>(value: Soon<A>, next: (value: A) => Soon<B>): Soon<B> {
  return value instanceof Promise ? value.then(next) : next(value);
}
