import { type ExecutionArgs, type ExecutionResult, OperationTypeNode } from 'graphql';
import { CloseCode, type Context, makeServer, type Server } from 'graphql-ws';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Refusal } from '../../refusal/refusal';
import { schema } from '../answers/schema';
import { errorsIn, formatError, isPassing, refusalIn } from '../errors';
import type { Client } from '../limits/usage';
import type { Operation } from '../operations/operation';
import type { Pipeline } from '../pipeline';
import { openingFor } from './frames';
import type { Session } from './session';

type Parameters = Record<string, unknown> | undefined;
type Results = AsyncIterableIterator<ExecutionResult>;

/** What `onSubscribe` hands on to `execute` and `subscribe`. */
interface Prepared extends ExecutionArgs {
  readonly id: string;
  readonly operation: Operation;
  readonly session: Session;
  readonly client: Client;
}

/** graphql-ws closes the whole socket if a hook throws, so none of these may. */
export function createProtocol(pipeline: Pipeline): Server<Session> {
  return makeServer<Parameters, Session>({
    connectionInitWaitTimeout: pipeline.settings.socketPatienceMs / 10,
    onConnect: (context) => accept(pipeline, context),
    onClose: ({ extra: session }) => session.disconnect?.(),
    onSubscribe({ extra: session }, id, request) {
      // Each waits for the operation before, so that mutations reach `execute` in the order sent.
      const prepare = async (): Promise<Prepared> => {
        await session.lastPrepared;
        if (session.isTokenEnded)
          throw new Refusal('UNAUTHENTICATED', 'The token has stopped working.');
        const client = session.client as Client;
        const operation = await pipeline.prepare(client, request);
        const { document, definition } = operation;
        const args = { schema, document, operationName: definition.name?.value };
        return { ...args, id, operation, session, client };
      };
      const prepared = prepare().catch(errorsIn);
      session.lastPrepared = prepared.then(() => undefined);
      return prepared;
    },
    execute: (prepared) => execute(pipeline, prepared as Prepared),
    subscribe: (prepared) => subscribe(pipeline, prepared as Prepared),
    onError: (_context, _id, _request, errors) =>
      errors.map((error) => formatError(pipeline.telemetry, error)),
  });
}

async function accept(pipeline: Pipeline, context: Context<Parameters, Session>): Promise<boolean> {
  const { connectionParams: params, extra: session } = context;
  const { connection } = session;
  const authorization =
    authorizationIn(params) ?? authorizationIn(params?.headers) ?? session.authorization;
  // They may be large, and would last as long as the socket.
  Object.assign(context, { connectionParams: undefined });
  try {
    const client = await pipeline.identify(authorization, session.address);
    if (!connection.isOpen) return false;
    session.disconnect = pipeline.connect(client, (why) => {
      session.isTokenEnded = true;
      // The change that ended it may be this socket's own, whose answer is still to be sent.
      void Promise.resolve(session.lastMutation)
        .then(() => nextTurn())
        .then(() => connection.close(CloseCode.Forbidden, why));
    });
    session.client = client;
    connection.usage = client.usage;
    return true;
  } catch (error) {
    // Counted and logged like any other, though the client hears only the close.
    const { message, extensions } = formatError(pipeline.telemetry, error);
    if (extensions?.code !== 'UNAUTHENTICATED') connection.closeForNow(message);
    return false;
  }
}

function authorizationIn(fields: unknown): unknown {
  const { authorization, Authorization } = (fields ?? {}) as Record<string, unknown>;
  return authorization ?? Authorization;
}

async function execute(
  pipeline: Pipeline,
  { id, operation, session, client }: Prepared,
): Promise<Results> {
  const isMutation = operation.type === OperationTypeNode.MUTATION;
  const earlier = isMutation ? session.lastMutation : undefined;
  const answering = pipeline.execute(client, operation, earlier);
  const settled = Promise.allSettled([answering]);
  if (isMutation) session.lastMutation = settled.then(() => earlier);
  await settled;
  return neverYielding(async () => session.connection.sendAnswer(openingFor(id), await answering));
}

function subscribe(
  pipeline: Pipeline,
  { id, operation, session: { connection }, client }: Prepared,
): Results {
  const opening = openingFor(id);
  let isStopped = false;
  let stopFeed: (() => void) | undefined;
  const run = async (): Promise<void> => {
    try {
      const why = await pipeline.subscribe(client, operation, {
        sink: connection,
        send: (answer) => connection.sendAnswer(opening, answer),
        onStart: (stop) => (isStopped ? stop() : void (stopFeed = stop)),
      });
      if (why === 'interrupted') connection.closeForNow('Subscribe again');
    } catch (error) {
      // Clients never retry a subscription that ends in an error, but they do after this close.
      const code = refusalIn(error)?.code;
      if (isPassing(code)) connection.closeForNow(String(code));
      throw error;
    }
  };
  return neverYielding(run, () => ((isStopped = true), stopFeed?.()));
}

const DONE = { done: true, value: undefined } as const;

/**
 * Left to itself, graphql-ws would serialise each result once for each client. So `run` writes to
 * the socket, and graphql-ws only starts it, ends it and reports what it throws.
 */
function neverYielding(run: () => Promise<void>, stop?: () => void): Results {
  const results: Results = {
    next: () => run().then(() => DONE),
    return: () => (stop?.(), Promise.resolve(DONE)),
    [Symbol.asyncIterator]: () => results,
  };
  return results;
}
