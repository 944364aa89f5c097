import { type ExecutionArgs, type ExecutionResult, OperationTypeNode } from 'graphql';
import type { Answer } from '../answers/answer';
import type { SharedAnswers } from '../answers/shared-answers';
import { Subscription } from '../answers/subscription';
import type { Operation } from '../gate/documents';
import type { MeteredContext } from '../gate/gate';
import { openingFor } from './frames';
import type { Session } from './session';

/*
 * Left to itself, graphql-ws would serialise each result once for each client. Here answers go
 * straight to the socket. graphql-ws still starts, ends and reports the errors of each operation,
 * through an iterator that never yields.
 */

type Results = AsyncIterableIterator<ExecutionResult>;

/** What `onSubscribe` hands on to `execute` and `subscribe`. */
export interface Vetted extends ExecutionArgs {
  readonly id: string;
  readonly operation: Operation;
  readonly session: Session;
  readonly contextValue: MeteredContext;
}

export async function execute(
  { id, operation, contextValue, session }: Vetted,
  answers: SharedAnswers,
): Promise<Results> {
  const run = (): Promise<Answer> => answers.run(operation, contextValue);
  const isMutation = operation.definition.operation === OperationTypeNode.MUTATION;
  const answering = isMutation ? Promise.resolve(session.lastMutation).then(run) : run();
  if (isMutation) session.lastMutation = Promise.allSettled([answering]).then(() => undefined);
  const answer = await answering;
  return neverYielding(() => session.connection.sendAnswer(openingFor(id), answer));
}

export function subscribe(
  { id, operation, contextValue, session: { connection } }: Vetted,
  answers: SharedAnswers,
): Results {
  const opening = openingFor(id);
  const subscription = new Subscription(contextValue.account, connection, (answer) =>
    connection.sendAnswer(opening, answer),
  );
  const run = async (): Promise<void> => {
    const why = await subscription.run(operation, contextValue, answers);
    if (why === 'interrupted') connection.closeForNow('Subscribe again');
  };
  return neverYielding(run, () => subscription.close());
}

const DONE = { done: true, value: undefined } as const;

/** `run` is not called at all if the client has ended the operation by then. */
function neverYielding(run: () => Promise<void> | void, stop?: () => void): Results {
  return {
    next: () => Promise.resolve(run()).then(() => DONE),
    return() {
      stop?.();
      return Promise.resolve(DONE);
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
