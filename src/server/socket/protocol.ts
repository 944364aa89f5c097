import { type GraphQLError, locatedError } from 'graphql';
import {
  CloseCode,
  type Context,
  makeServer,
  type Server,
  type SubscribePayload,
} from 'graphql-ws';
import { Refusal } from '../../refusal';
import { executionArgs } from '../answers/execute';
import { formatError, isPassing, refusalIn } from '../errors';
import { seemsSubscription } from '../gate/documents';
import type { Gate } from '../gate/gate';
import { beginStay } from '../gate/stay';
import { MAX_OPERATIONS_ON_SOCKET } from '../limits';
import type { Services } from '../services';
import { execute, subscribe, type Vetted } from './operations';
import type { Session } from './session';

type Parameters = Record<string, unknown> | undefined;

/** graphql-ws closes the whole socket if a hook throws, so none of these may. */
export function createProtocol(services: Services): Server<Session> {
  const { gate, answers, telemetry } = services;
  return makeServer<Parameters, Session>({
    onConnect: (context) => accept(services, context),

    onClose: ({ extra: session }) => session.endStay?.(),

    onSubscribe({ extra: session, subscriptions }, id, payload) {
      if (Object.keys(subscriptions).length > MAX_OPERATIONS_ON_SOCKET) {
        const limit = `A socket can have at most ${MAX_OPERATIONS_ON_SOCKET} operations at once.`;
        return [locatedError(new Refusal('LIMIT_EXCEEDED', limit), undefined)];
      }
      const vetted = Promise.resolve(session.lastVetted)
        .then(() => vet(gate, session, id, payload))
        .catch((error: unknown) => [locatedError(error, undefined)]);
      session.lastVetted = vetted.then(() => undefined);
      return vetted;
    },

    execute: (args) => execute(args as Vetted, answers),

    subscribe: (args) => subscribe(args as Vetted, answers),

    onError({ extra: session }, _id, payload, errors) {
      // Clients never retry a subscription that ends in an error, but they do after this close.
      const code = refusalIn(errors[0])?.code;
      if (code && isPassing(code) && seemsSubscription(payload))
        session.connection.closeForNow(code);
      return errors.map((error) => formatError(telemetry, error));
    },
  });
}

async function accept(
  { gate, telemetry }: Services,
  context: Context<Parameters, Session>,
): Promise<boolean> {
  const { connectionParams: params, extra: session } = context;
  const { connection } = session;
  const authorization =
    authorizationIn(params) ?? authorizationIn(params?.headers) ?? session.authorization;
  // They may be large, and would last as long as the socket.
  Object.assign(context, { connectionParams: undefined });
  try {
    const metered = await gate.identify(authorization, session.address);
    if (!connection.isOpen) return false;
    session.endStay = beginStay(metered, (why) => connection.close(CloseCode.Forbidden, why));
    session.context = metered;
    connection.account = metered.account;
    return true;
  } catch (error) {
    // Counted and logged like any other, though the client hears only the close.
    const { message, extensions } = formatError(telemetry, error);
    if (extensions?.code !== 'UNAUTHENTICATED') connection.closeForNow(message);
    return false;
  }
}

function authorizationIn(fields: unknown): unknown {
  const { authorization, Authorization } = (fields ?? {}) as Record<string, unknown>;
  return authorization ?? Authorization;
}

async function vet(
  gate: Gate,
  session: Session,
  id: string,
  payload: SubscribePayload,
): Promise<Vetted | readonly GraphQLError[]> {
  const { context } = session;
  if (!context) throw new Error('graphql-ws let an operation through before its connection.');
  const operation = await gate.vetText(context, payload);
  if ('errors' in operation) return operation.errors;
  return { ...executionArgs(operation), contextValue: context, id, operation, session };
}
