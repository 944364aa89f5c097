import type { RequestListener, ServerResponse } from 'node:http';
import { json } from 'body-parser';
import cors from 'cors';
import { seemsSubscription } from '../gate/documents';
import { addressOf, checkOrigin } from '../gate/origins';
import { MAX_MESSAGE_BYTES } from '../limits';
import type { Services } from '../services';
import { answerByApollo, type Apollo } from './apollo';
import { refuse, unreadable } from './errors';
import type { EventStreams } from './event-streams';
import { answerKeptRead, asKeptRead } from './kept-reads';
import { acceptedBy } from './negotiation';
import { type ApiRequest, paramsOf } from './params';

const allowOrigin = cors({ origin: true, maxAge: 7200, exposedHeaders: ['etag', 'retry-after'] });
const readBody = json({ limit: MAX_MESSAGE_BYTES });

/** GraphQL over HTTP. It needs nothing of Express, which would double the cost of a request. */
export function createEndpoint(
  services: Services,
  apollo: Apollo,
  streams: EventStreams,
): RequestListener {
  const { gate, settings, telemetry } = services;

  async function serve(request: ApiRequest, response: ServerResponse): Promise<void> {
    checkOrigin(request, settings);
    const isPreflight = request.method === 'OPTIONS';
    if (request.headers.origin || isPreflight) allowOrigin(request, response, () => undefined);
    if (isPreflight) return;
    await new Promise<void>((resolve, reject) =>
      readBody(request, response, (error?: Error) => (error ? reject(error) : resolve())),
    );

    const accepted = acceptedBy(request);
    if (!accepted.json && !accepted.takesEvents) {
      throw unreadable(
        406,
        'its Accept header must allow application/json or application/graphql-response+json.',
      );
    }
    const context = await gate.identify(
      request.headers.authorization,
      addressOf(request, settings),
    );
    const params = paramsOf(request);
    if (params && accepted.takesEvents && (!accepted.json || seemsSubscription(params))) {
      // A stream can last all night, and should keep no more of the body than is counted.
      request.body = undefined;
      return streams.serve(context, params, response);
    }
    const askedAt = performance.now();
    await gate.admit(context, params?.query);
    const keptRead = params && asKeptRead(params);
    if (keptRead) await answerKeptRead(services, context, keptRead, askedAt, response);
    else await answerByApollo(apollo, context, request, response);
  }

  return (request, response) => {
    serve(request, response).catch((error: unknown) => refuse(telemetry, response, error));
  };
}
