import {
  type ExecutionArgs,
  type ExecutionResult,
  type GraphQLError,
  locatedError,
  OperationTypeNode,
} from 'graphql';
import {
  CloseCode,
  type Context,
  makeServer,
  type Server,
  type SubscribePayload,
} from 'graphql-ws';
import { tokenOf } from '../../center/caller';
import { Refusal } from '../../refusal';
import { executeOperation, executionArgs } from '../answers/execute';
import { withinSize } from '../answers/size';
import { formatError, formatResult, refusalIn } from '../errors';
import type { Operation } from '../gate/cost';
import { parseDocument } from '../gate/documents';
import type { Gate, MeteredContext } from '../gate/gate';
import { MAX_OPERATIONS_ON_SOCKET } from '../limits';
import type { Services } from '../services';
import type { Session } from './session';
import { subscribeOn } from './subscribe';

type Parameters = Record<string, unknown> | undefined;

/** What `onSubscribe` hands on to `execute` and `subscribe`. */
interface Vetted extends ExecutionArgs {
  readonly id: string;
  readonly operation: Operation;
  readonly session: Session;
  readonly contextValue: MeteredContext;
}

/** graphql-ws closes the whole socket if a hook throws, so none of these may. */
export function createProtocol(services: Services): Server<Session> {
  const { gate, answers, telemetry } = services;
  return makeServer<Parameters, Session>({
    onConnect: (context) => accept(services, context),

    onClose: ({ extra: session }) => session.releases.forEach((release) => release()),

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

    execute: (args) => execute(args as Vetted),

    subscribe(args) {
      const { session, id, operation, contextValue } = args as Vetted;
      return subscribeOn(session.connection, id, operation, contextValue, answers);
    },

    onNext: (_context, _id, _payload, _args, result) => formatResult(telemetry, withinSize(result)),

    onError({ extra: session }, _id, payload, errors) {
      // Clients never retry a subscription that ends in an error, but they do after this close.
      const code = refusalIn(errors[0])?.code;
      const isPassing = code === 'RATE_LIMITED' || code === 'UNAVAILABLE';
      if (isPassing && seemsSubscription(payload)) session.connection.closeForNow(code);
      return errors.map((error) => formatError(telemetry, error));
    },
  });
}

async function accept(
  { center, gate, telemetry }: Services,
  context: Context<Parameters, Session>,
): Promise<boolean> {
  const { connectionParams: params, extra: session } = context;
  const { connection } = session;
  const authorization = params?.authorization ?? params?.Authorization ?? session.authorization;
  // They may be large, and would last as long as the socket.
  Object.assign(context, { connectionParams: undefined });
  try {
    const metered = await gate.identify(authorization, session.address);
    if (!connection.isOpen) return false;
    session.releases.push(metered.account.holdings.socket());
    session.context = metered;
    connection.account = metered.account;
    const token = tokenOf(metered.caller);
    if (token) {
      connection.expireAt(token.expiresAt);
      const onRevoked = (): void =>
        connection.close(CloseCode.Forbidden, 'The token has been revoked');
      session.releases.push(center.live.revocations.watch(token.id, onRevoked));
    }
    return true;
  } catch (error) {
    // Counted and logged like any other, though the client hears only the close.
    const { message, extensions } = formatError(telemetry, error);
    if (extensions?.code !== 'UNAUTHENTICATED') connection.closeForNow(message);
    return false;
  }
}

async function vet(
  gate: Gate,
  session: Session,
  id: string,
  payload: SubscribePayload,
): Promise<Vetted | readonly GraphQLError[]> {
  const { context } = session;
  if (!context) throw new Error('graphql-ws let an operation through before its connection.');
  await gate.admit(context, payload.query);
  const operation = await gate.vet(context, { ...payload, document: parseDocument(payload.query) });
  if ('errors' in operation) return operation.errors;
  return { ...executionArgs(operation), contextValue: context, id, operation, session };
}

function execute({ operation, contextValue, session }: Vetted): Promise<ExecutionResult> {
  const run = (): Promise<ExecutionResult> => executeOperation(operation, contextValue);
  if (operation.definition.operation !== OperationTypeNode.MUTATION) return run();
  const result = Promise.resolve(session.lastMutation).then(run);
  session.lastMutation = result.then(() => undefined);
  return result;
}

/** Without parsing, which a caller who is over budget has no time left for. */
function seemsSubscription({ query, operationName }: SubscribePayload): boolean {
  const openings = query.replace(/#.*/g, '').matchAll(/(?:^|\})[\s,]*subscription\b[\s,]*(\w*)/g);
  const names = [...openings].map(([, name]) => name);
  return operationName ? names.includes(operationName) : names.length > 0;
}
