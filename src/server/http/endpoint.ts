import { json } from 'body-parser';
import cors from 'cors';
import { OperationTypeNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { MAX_MESSAGE_BYTES } from '../../refusal/message-size';
import { addressOf, checkOrigin } from '../access/origins';
import { badRequest } from '../errors';
import { MB } from '../limits/limits';
import type { Client } from '../limits/usage';
import {
  bytesOfRequest,
  checkDepth,
  type Operation,
  type OperationRequest,
} from '../operations/operation';
import type { Pipeline } from '../pipeline';
import { type Apollo, readRequest } from './apollo';
import { refuse, Unreadable } from './errors';
import type { EventStreams } from './event-streams';
import { acceptedBy } from './negotiation';
import { reply } from './reply';

const allowOrigin = cors({ origin: true, maxAge: 7200, exposedHeaders: ['etag', 'retry-after'] });
const readBody = json({ limit: MAX_MESSAGE_BYTES });

/** GraphQL over HTTP. It needs nothing of Express, which would double the cost of a request. */
export function createEndpoint(
  pipeline: Pipeline,
  apollo: Apollo,
  streams: EventStreams,
): RequestListener {
  const { app, settings, telemetry } = pipeline;
  /** Queries that Apollo has accepted, by all that it read of them. Asking it again would cost more than a kept answer. */
  const accepted = new LRUCache<string, OperationRequest>({
    maxSize: 4 * MB,
    sizeCalculation: (request, key) => bytesOfRequest(request) + 2 * key.length,
  });
  app.erasures.addCache(() => accepted.clear());

  async function serve(
    request: IncomingMessage & { body?: unknown },
    response: ServerResponse,
  ): Promise<void> {
    const { method, url, headers } = request;
    checkOrigin(request, settings);
    if (headers.origin || method === 'OPTIONS') allowOrigin(request, response, () => undefined);
    if (method === 'OPTIONS') return;
    await new Promise<void>((resolve, reject) =>
      readBody(request, response, (error?: Error) => (error ? reject(error) : resolve())),
    );
    const { query } = (request.body ?? {}) as { query?: unknown };
    const client = await pipeline.identify(
      headers.authorization,
      addressOf(request, settings),
      query,
    );
    checkDepth(request.body);

    const key = JSON.stringify([method, url, headers['content-type'], request.body]);
    const known = accepted.get(key);
    const asked = known ?? (await readRequest(apollo, request.body, response));
    if (!asked) return;
    // A stream can last all night, and should keep no more of the body than is counted.
    request.body = undefined;
    const release = client.usage.hold(bytesOfRequest(asked) + 2 * key.length);
    await answer(client, response, async () => {
      const operation = await pipeline.prepare(client, asked);
      if (operation.type === OperationTypeNode.QUERY && !known) accepted.set(key, asked);
      if (operation.type !== OperationTypeNode.MUTATION || method !== 'GET') return operation;
      response.setHeader('allow', 'POST');
      throw new Unreadable(405, 'a mutation must be sent by POST.');
    }).finally(release);
  }

  async function answer(
    client: Client,
    response: ServerResponse,
    prepare: () => Promise<Operation>,
  ): Promise<void> {
    const { json: takesJson, takesEvents } = acceptedBy(response.req);
    if (!takesJson && takesEvents) return streams.serve(client, prepare, response);
    if (!takesJson)
      throw new Unreadable(
        406,
        'its Accept header must allow application/json or application/graphql-response+json.',
      );

    const operation = await prepare();
    if (operation.type !== OperationTypeNode.SUBSCRIPTION)
      return reply(response, 200, await pipeline.execute(client, operation), client.usage);
    if (takesEvents) return streams.serve(client, () => Promise.resolve(operation), response);
    throw badRequest(
      'Subscriptions need a WebSocket or an event stream. Connect with graphql-ws, or send "Accept: text/event-stream".',
    );
  }

  return (request, response) => {
    serve(request, response).catch((error: unknown) => refuse(telemetry, response, error));
  };
}
