import { ApolloServer, type GraphQLRequestListener, HeaderMap } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { parse } from 'graphql';
import type { ServerResponse } from 'node:http';
import { Answer } from '../answers/answer';
import { schema } from '../answers/schema';
import { formatError } from '../errors';
import type { OperationRequest } from '../operations/operation';
import type { Telemetry } from '../telemetry';
import { reply } from './reply';

interface HttpContext {
  readonly accept: (request: OperationRequest) => void;
}

export type Apollo = ApolloServer<HttpContext>;

/** The pipeline parses for every transport, so Apollo is told that each document has been parsed already. */
const PARSED = Promise.resolve(parse('{ __typename }'));

const handOver: GraphQLRequestListener<HttpContext> = {
  responseForOperation({ request, source: query, contextValue }) {
    contextValue.accept({
      query,
      operationName: request.operationName,
      variables: request.variables,
    });
    return Promise.resolve({
      http: { headers: new HeaderMap() },
      body: { kind: 'single', singleResult: {} },
    });
  },
};

/** Apollo applies the rules of GraphQL over HTTP. Everything that it would take from the environment is set here. */
export function createApollo(telemetry: Telemetry): Apollo {
  return new ApolloServer<HttpContext>({
    schema,
    documentStore: { get: () => PARSED, set: async () => {}, delete: async () => {} },
    includeStacktraceInErrorResponses: false,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    // It would refuse plain GETs. A mutation needs a POST of JSON, which no form can send, and
    // other sites' scripts are refused by their origin.
    csrfPrevention: false,
    stringifyResult: (result) => JSON.stringify(result),
    logger: telemetry.log,
    formatError: (_formatted, error) => formatError(telemetry, error),
    plugins: [
      {
        requestDidStart({ request }) {
          // No hash is kept, but a hash that comes with its document does no harm.
          if (request.query) request.extensions = undefined;
          return Promise.resolve(handOver);
        },
      },
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
}

/** The operation that a request asks for. Undefined if Apollo has refused the request, and it is answered. */
export async function readRequest(
  apollo: Apollo,
  body: unknown,
  response: ServerResponse,
): Promise<OperationRequest | undefined> {
  const { method = '', url = '', headers } = response.req;
  const type = headers['content-type'];
  let accepted: OperationRequest | undefined;
  const answered = await apollo.executeHTTPGraphQLRequest({
    httpGraphQLRequest: {
      method,
      search: url.includes('?') ? url.slice(url.indexOf('?')) : '',
      headers: new HeaderMap(type ? [['content-type', type]] : []),
      body,
    },
    context: () => Promise.resolve({ accept: (request) => void (accepted = request) }),
  });
  if (accepted || answered.body.kind !== 'complete') return accepted;
  const allow = answered.headers.get('allow');
  if (allow) response.setHeader('allow', allow);
  reply(response, answered.status ?? 400, new Answer(answered.body.string, 'BAD_REQUEST'));
  return undefined;
}
