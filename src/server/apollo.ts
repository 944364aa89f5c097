import { ApolloServer, type GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { GraphQLError, OperationTypeNode } from 'graphql';
import { schema } from '../api/schema';
import { executeCompiled } from './compiled-reads';
import { formatError, formatResult, MAX_DOCUMENT_TOKENS, refusalIn } from './errors';
import type { Gate, Visitor } from './gate';
import { statusOf } from './http-errors';
import type { Telemetry } from './telemetry';

/** Everything that Apollo would otherwise take from the environment is set here. */
export function createApollo(gate: Gate, telemetry: Telemetry): ApolloServer<Visitor> {
  const listener = requestListener(gate, telemetry);
  return new ApolloServer<Visitor>({
    schema,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    parseOptions: { maxTokens: MAX_DOCUMENT_TOKENS },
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

function requestListener(gate: Gate, telemetry: Telemetry): GraphQLRequestListener<Visitor> {
  return {
    async didResolveOperation({ contextValue, document, operation, request }) {
      if (operation?.operation === OperationTypeNode.SUBSCRIPTION) {
        throw new GraphQLError('Subscriptions need a WebSocket. Connect with graphql-ws.', {
          extensions: { code: 'BAD_REQUEST', http: { status: 400 } },
        });
      }
      if (!operation) return;
      await gate.weigh(contextValue, document, operation, request.variables).catch(withStatus);
    },

    async responseForOperation({ contextValue, document, request, response }) {
      const { operationName, variables: variableValues } = request;
      const result = await executeCompiled({
        schema,
        document,
        operationName,
        variableValues,
        contextValue,
      });
      if (!result) return null;
      return {
        http: response.http,
        body: { kind: 'single', singleResult: formatResult(telemetry, result) },
      };
    },
  };
}

/** Unless told a status, Apollo answers a plugin's error with 500. */
function withStatus(error: Error): never {
  const refusal = refusalIn(error);
  if (!refusal && !(error instanceof GraphQLError)) throw error;
  const http = { status: refusal ? statusOf(refusal) : 400 };
  throw new GraphQLError(error.message, { originalError: error, extensions: { http } });
}
