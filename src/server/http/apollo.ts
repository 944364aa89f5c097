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
import { type ExecutionResult, OperationTypeNode } from 'graphql';
import { Answer } from '../answers/answer';
import { executeCompiled } from '../answers/execute';
import { meteredSchema } from '../answers/metered-schema';
import { isTooLarge, tooLarge } from '../answers/size';
import { badRequest, formatError, formatResult, refusalIn } from '../errors';
import { documentStore } from '../gate/documents';
import type { MeteredContext } from '../gate/gate';
import { MAX_DOCUMENT_TOKENS } from '../limits';
import type { Services } from '../services';
import { statusOf } from './errors';
import { type ApiRequest, searchOf } from './params';
import { reply } from './reply';

interface HttpContext extends MeteredContext {
  /** The plugin notes here the code of the answer's first error. */
  readonly outcome: { code?: unknown };
}

export type Apollo = ApolloServer<HttpContext>;

/** Everything that Apollo would otherwise take from the environment is set here. */
export function createApollo(services: Services): Apollo {
  const { telemetry } = services;
  const listener = requestListener(services);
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
    // It would refuse plain GETs. A mutation needs a POST of JSON, which no form can send, and
    // other sites' scripts are refused by their origin.
    csrfPrevention: false,
    stringifyResult: (result) => JSON.stringify(result),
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

/** For a request that the gate has admitted. */
export async function answerByApollo(
  apollo: Apollo,
  context: MeteredContext,
  request: ApiRequest,
  response: ServerResponse,
): Promise<void> {
  const { method = '', headers, body } = request;
  const outcome: HttpContext['outcome'] = {};
  const type = headers['content-type'];
  const answered = await apollo.executeHTTPGraphQLRequest({
    httpGraphQLRequest: {
      method,
      search: searchOf(request),
      headers: new HeaderMap(type ? [['content-type', type]] : []),
      body,
    },
    context: () => Promise.resolve({ ...context, outcome }),
  });
  if (answered.body.kind !== 'complete') throw new Error('Apollo answered in parts.');
  const allow = answered.headers.get('allow');
  if (allow) response.setHeader('allow', allow);
  const answer = new Answer(answered.body.string, outcome.code);
  reply(response, answered.status ?? 200, answer, context.account);
}

function requestListener({ gate, telemetry }: Services): GraphQLRequestListener<HttpContext> {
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
        const message =
          'Subscriptions need a WebSocket or an event stream. Connect with graphql-ws, or send "Accept: text/event-stream".';
        return answer({ errors: [badRequest(message)] }, 400);
      }
      const result = await executeCompiled(operation, contextValue);
      return result ? answer(result) : null;
    },

    willSendResponse({ contextValue, response }) {
      if (isTooLarge(response.body)) response.body = answer(tooLarge()).body;
      if (response.body.kind === 'single') {
        contextValue.outcome.code = response.body.singleResult.errors?.[0]?.extensions?.code;
      }
      return Promise.resolve();
    },
  };
}
