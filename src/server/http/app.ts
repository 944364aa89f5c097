import compression from 'compression';
import express, { type ErrorRequestHandler, type RequestHandler } from 'express';
import type { IncomingMessage, RequestListener } from 'node:http';
import { isStaff } from '../../app/access/caller';
import { quote } from '../../refusal/quote';
import { Refusal } from '../../refusal/refusal';
import { addressOf, checkOrigin } from '../access/origins';
import type { Pipeline } from '../pipeline';
import { GRAPHQL_PATH } from '../settings';
import { refuse } from './errors';
import { acceptedBy } from './negotiation';
import { missingPage, pages } from './pages';

/** Every route. */
export function createApp(pipeline: Pipeline, endpoint: RequestListener): RequestListener {
  const { app, settings, telemetry } = pipeline;

  const keepOthersOut: RequestHandler = (request, _response, next) => {
    checkOrigin(request, settings);
    next();
  };
  const answerError: ErrorRequestHandler = (error, _request, response, _next) =>
    refuse(telemetry, response, error);

  const routes = express()
    .disable('x-powered-by')
    .disable('etag')
    .use(keepOthersOut)
    .use('/assets', compression())
    .use(pages(settings.allowOrigin))
    .all(GRAPHQL_PATH, endpoint)
    .get('/healthz', (_request, response) => {
      response.type('text').send('alive\n');
    })
    .get('/readyz', async (_request, response) => {
      await app.checkReady();
      response.type('text').send('ready\n');
    })
    .get('/metrics', async (request, response) => {
      if (settings.private) {
        const { caller } = await pipeline.identify(
          request.headers.authorization,
          addressOf(request, settings),
        );
        if (!isStaff(caller))
          throw new Refusal('FORBIDDEN', 'The metrics of a private server are for staff.');
      }
      const { registry } = telemetry;
      response.set('content-type', registry.contentType).send(await registry.metrics());
    })
    .use(missingPage())
    .use(({ path }) => {
      throw new Refusal(
        'NOT_FOUND',
        `There is nothing at ${quote(path)}. Try /, /lanes/1, /lanes/1/score or ${GRAPHQL_PATH}.`,
      );
    })
    .use(answerError);

  return (request, response) => void (isPlainlyApi(request) ? endpoint : routes)(request, response);
}

/** The usual requests go past Express. It routes the other spellings of the path to the same place. */
function isPlainlyApi(request: IncomingMessage): boolean {
  const { url = '' } = request;
  return (
    (url === GRAPHQL_PATH || url.startsWith(`${GRAPHQL_PATH}?`)) && !acceptedBy(request).prefersPage
  );
}
