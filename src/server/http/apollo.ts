import type { ServerResponse } from 'node:http';
import {
  ApolloServer,
  type GraphQLRequestListener,
  type GraphQLResponse,
  HeaderMap,
} from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { type ExecutionResult, GraphQLError, OperationTypeNode } from 'graphql';
import { executeCompiled } from '../answers/execute';
import { meteredSchema } from '../answers/metered-schema';
import { lengthAsJson, tooLarge } from '../answers/size';
import { formatError, formatResult, refusalIn } from '../errors';
import { documentStore } from '../gate/documents';
import type { Gate, MeteredContext } from '../gate/gate';
import { MAX_ANSWER_BYTES, MAX_DOCUMENT_TOKENS } from '../limits';
import type { Telemetry } from '../telemetry';
import { statusOf } from './errors';

/** The kernel takes a smaller answer at once, read or not. */
const LARGE_ANSWER_BYTES = 64 * 1024;

export interface HttpContext extends MeteredContext {
  readonly response: ServerResponse;
}

/** Everything that Apollo would otherwise take from the environment is set here. */
export function createApollo(gate: Gate, telemetry: Telemetry): ApolloServer<HttpContext> {
  const listener = requestListener(gate, telemetry);
  return new ApolloServer<HttpContext>({
    schema: meteredSchema,
    documentStore,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    parseOptions: { maxTokens: MAX_DOCUMENT_TOKENS },
    // The gate validates instead, just as it does for sockets.
    dangerouslyDisableValidation: true,
    logger: telemetry.log,
    formatError: (_formatted, error) => formatError(telemetry, error),
    plugins: [
      { requestDidStart: () => Promise.resolve(listener) },
      // It watches every field for hints that this schema never gives.
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
}

function requestListener(gate: Gate, telemetry: Telemetry): GraphQLRequestListener<HttpContext> {
  const answer = (result: ExecutionResult, status?: number): GraphQLResponse => ({
    http: { status, headers: new HeaderMap() },
    body: { kind: 'single', singleResult: formatResult(telemetry, result) },
  });
  return {
    /** Returning null leaves the operation to Apollo. */
    async responseForOperation({ contextValue, document, request }) {
      const operation = await gate.vet(contextValue, { ...request, document });
      if ('errors' in operation) return answer(operation, statusOf(refusalIn(operation.errors[0])));
      if (operation.definition.operation === OperationTypeNode.SUBSCRIPTION) {
        const message = 'Subscriptions need a WebSocket. Connect with graphql-ws.';
        return answer(
          { errors: [new GraphQLError(message, { extensions: { code: 'BAD_REQUEST' } })] },
          400,
        );
      }
      const result = await executeCompiled(operation, contextValue);
      return result ? answer(result) : null;
    },

    willSendResponse({ contextValue, response }) {
      const bytes = lengthAsJson(response.body);
      if (bytes > MAX_ANSWER_BYTES) response.body = answer(tooLarge()).body;
      else if (bytes > LARGE_ANSWER_BYTES) countUntilSent(contextValue, bytes);
      return Promise.resolve();
    },
  };
}

function countUntilSent({ account, response }: HttpContext, bytes: number): void {
  if (response.closed) return;
  account.unsentBytes += bytes;
  response.once('close', () => (account.unsentBytes -= bytes));
}
