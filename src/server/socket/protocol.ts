import {
  type ExecutionArgs,
  execute,
  type ExecutionResult,
  getOperationAST,
  type GraphQLError,
  locatedError,
  OperationTypeNode,
} from 'graphql';
import { type Context, makeServer, type Server, type SubscribePayload } from 'graphql-ws';
import { schema } from '../../api/schema';
import { tokenOf } from '../../center/caller';
import { Refusal } from '../../refusal';
import { executeCompiled } from '../answers/compiled-reads';
import { chooseOperation, parseDocument } from '../gate/documents';
import { formatError, formatResult, refusalIn } from '../errors';
import type { Gate, Visitor } from '../gate/gate';
import { MAX_OPERATIONS_ON_SOCKET } from '../limits';
import type { Services } from '../services';
import type { Connection } from './connection';
import { SharedBytes } from './shared-bytes';

/** What is known of one socket. */
export interface Client {
  readonly connection: Connection;
  readonly address: string;
  /** From the upgrade request. `connectionParams` take precedence. */
  readonly authorization: string | undefined;
  visitor?: Visitor;
  /** Each step waits for the same step of the operation before, so mutations keep their order. */
  lastPrepared?: Promise<unknown>;
  lastMutation?: Promise<unknown>;
}

type Session = Context<Record<string, unknown> | undefined, Client>;

interface OperationContext extends Visitor {
  readonly client: Client;
  readonly operationId: string;
}

/** graphql-ws closes the whole socket if a hook throws, so none of these may. */
export function createProtocol({ gate, telemetry }: Services): Server<Client> {
  const sharedBytes = new SharedBytes(telemetry);

  return makeServer<Session['connectionParams'], Client>({
    async onConnect({ connectionParams: params, extra: client }) {
      const authorization = params?.authorization ?? params?.Authorization ?? client.authorization;
      try {
        client.visitor = await gate.identify(authorization, client.address);
      } catch (error) {
        // Counted and logged like any other, though the client hears only the close.
        formatError(telemetry, error);
        return false;
      }
      const token = tokenOf(client.visitor.caller);
      if (token) client.connection.expireAt(token.expiresAt);
      return true;
    },

    onSubscribe(session, id, payload) {
      const client = session.extra;
      const isOverLimit = Object.keys(session.subscriptions).length > MAX_OPERATIONS_ON_SOCKET;
      if (isOverLimit) {
        const limit = `A socket can have at most ${MAX_OPERATIONS_ON_SOCKET} operations at once.`;
        return [locatedError(new Refusal('LIMIT_EXCEEDED', limit), undefined)];
      }
      const prepared = Promise.resolve(client.lastPrepared)
        .then(() => prepare(gate, client, id, payload))
        .catch((error: unknown) => [locatedError(error, undefined)]);
      client.lastPrepared = prepared;
      return prepared;
    },

    execute: async (args) =>
      isMutation(args) ? executeInOrder(args) : ((await executeCompiled(args)) ?? execute(args)),

    subscribe(args) {
      const { client, operationId } = args.contextValue as OperationContext;
      return sharedBytes.subscribe(args, operationId, client.connection);
    },

    onNext: (_session, _id, _payload, _args, result) => formatResult(telemetry, result),

    onError({ extra: client }, _id, { query, operationName }, errors) {
      // Clients never retry a subscription that ends in an error, but they do after this close.
      const code = refusalIn(errors[0])?.code;
      const isPassing = code === 'RATE_LIMITED' || code === 'UNAVAILABLE';
      if (isPassing && isSubscription(query, operationName)) client.connection.closeForNow(code);
      return errors.map((error) => formatError(telemetry, error));
    },
  });
}

async function prepare(
  gate: Gate,
  client: Client,
  operationId: string,
  { query, operationName, variables }: SubscribePayload,
): Promise<ExecutionArgs | readonly GraphQLError[]> {
  const { visitor } = client;
  if (!visitor) throw new Error('graphql-ws let an operation through before its connection.');
  await gate.admit(visitor);
  const document = parseDocument(query);
  const errors = await gate.vet(visitor, { document, operationName, variables });
  if (errors.length > 0) return errors;
  const contextValue: OperationContext = { ...visitor, client, operationId };
  return { schema, document, operationName, variableValues: variables, contextValue };
}

function executeInOrder(args: ExecutionArgs): Promise<ExecutionResult> {
  const { client } = args.contextValue as OperationContext;
  const result = Promise.resolve(client.lastMutation).then(() => execute(args));
  client.lastMutation = result.then(() => undefined);
  return result;
}

function isMutation({ document, operationName }: ExecutionArgs): boolean {
  return getOperationAST(document, operationName)?.operation === OperationTypeNode.MUTATION;
}

function isSubscription(query: string, operationName: string | null | undefined): boolean {
  try {
    const { operation } = chooseOperation(parseDocument(query), operationName);
    return operation === OperationTypeNode.SUBSCRIPTION;
  } catch {
    return false;
  }
}
