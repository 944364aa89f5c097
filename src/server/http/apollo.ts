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
import { schema } from '../../api/schema';
import { executeCompiled } from '../answers/compiled-reads';
import { formatError, formatResult, refusalIn } from '../errors';
import type { Gate, Visitor } from '../gate/gate';
import { statusOf } from './errors';
import { MAX_DOCUMENT_TOKENS } from '../limits';
import type { Telemetry } from '../telemetry';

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

function requestListener(gate: Gate, telemetry: Telemetry): GraphQLRequestListener<Visitor> {
  const answer = (result: ExecutionResult, status?: number): GraphQLResponse => ({
    http: { status, headers: new HeaderMap() },
    body: { kind: 'single', singleResult: formatResult(telemetry, result) },
  });
  return {
    /** Returning null leaves the operation to Apollo. */
    async responseForOperation({ contextValue, document, operation, request }) {
      const { operationName, variables } = request;
      const errors = await gate.vet(contextValue, { document, operationName, variables });
      if (errors.length > 0) return answer({ errors }, statusOf(refusalIn(errors[0])));
      if (operation?.operation === OperationTypeNode.SUBSCRIPTION) {
        const message = 'Subscriptions need a WebSocket. Connect with graphql-ws.';
        return answer(
          { errors: [new GraphQLError(message, { extensions: { code: 'BAD_REQUEST' } })] },
          400,
        );
      }
      const result = await executeCompiled({
        schema,
        document,
        operationName,
        variableValues: variables,
        contextValue,
      });
      return result ? answer(result) : null;
    },
  };
}
