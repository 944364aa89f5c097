import type { ExecutionResult } from 'graphql';
import type { SharedAnswers } from '../answers/shared-answers';
import { Subscription } from '../answers/subscription';
import type { Operation } from '../gate/cost';
import type { MeteredContext } from '../gate/gate';
import type { Connection } from './connection';

/*
 * Left to itself, graphql-ws executes and serialises each update once for each subscriber. Here
 *
 *     {"id":"7","type":"next","payload":  {"data":{…}}}
 *     └───── each subscriber's own ────┘  └── shared ─┘
 *
 * goes straight to the socket, so the shared part is never even copied. graphql-ws still starts, ends
 * and reports the errors of each subscription, through an iterator that never yields.
 */

const DONE = { done: true, value: undefined } as const;

/** Nothing starts until the iterator's `next`, which settles when the subscription is over. */
export function subscribeOn(
  connection: Connection,
  id: string,
  operation: Operation,
  context: MeteredContext,
  answers: SharedAnswers,
): AsyncIterableIterator<ExecutionResult> {
  const opening = Buffer.from(`{"id":${JSON.stringify(id)},"type":"next","payload":`);
  const subscription = new Subscription(context.account, connection, (answer) =>
    connection.sendParts(opening, answer),
  );
  return {
    async next() {
      const why = await subscription.run(operation, context, answers);
      if (why === 'interrupted') connection.closeForNow('Subscribe again');
      return DONE;
    },
    return() {
      subscription.close();
      return Promise.resolve(DONE);
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
