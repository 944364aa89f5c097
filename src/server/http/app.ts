import type { ApolloServer } from '@apollo/server';
import { expressMiddleware } from '@as-integrations/express5';
import cors from 'cors';
import express, { type Express, type Request, type RequestHandler } from 'express';
import { isStaff } from '../../center/caller';
import { quote } from '../../quote';
import { Refusal } from '../../refusal';
import type { MeteredContext } from '../gate/gate';
import type { HttpContext } from './apollo';
import { answerErrors, notAcceptable } from './errors';
import { MAX_MESSAGE_BYTES } from '../limits';
import { addressOf, checkOrigin } from '../gate/origins';
import { missingPage, pages } from './pages';
import type { Services } from '../services';
import { GRAPHQL_PATH } from '../settings';

const ANSWER_TYPES = [
  'application/json; charset=utf-8',
  'application/graphql-response+json; charset=utf-8',
  'application/json; callbackSpec=1.0; charset=utf-8',
];

/** Every route. Apollo must have been started. */
export function createApp(services: Services, apollo: ApolloServer<HttpContext>): Express {
  const { center, gate, settings, telemetry } = services;
  const identify = (request: Request): Promise<MeteredContext> =>
    gate.identify(request.headers.authorization, addressOf(request, settings));

  const keepOthersOut: RequestHandler = (request, _response, next) => {
    checkOrigin(request, settings);
    next();
  };

  const admit: RequestHandler = async (request, response, next) => {
    // Apollo looks only once it has the answer, by when a change would be stored.
    if (!request.accepts(ANSWER_TYPES)) throw notAcceptable();
    // Without a body, Apollo takes the parser for missing and answers 500.
    request.body ??= {};
    const context = await identify(request);
    await gate.admit(context, (request.body as { query?: unknown }).query);
    response.set('cache-control', 'no-store').locals.context = { ...context, response };
    next();
  };

  return express()
    .disable('x-powered-by')
    .disable('etag')
    .use(keepOthersOut)
    .use(GRAPHQL_PATH, cors({ origin: true, maxAge: 7200 }))
    .use(pages())
    .all(
      GRAPHQL_PATH,
      express.json({ limit: MAX_MESSAGE_BYTES }),
      admit,
      expressMiddleware(apollo, {
        context: ({ res }) => Promise.resolve(res.locals.context as HttpContext),
      }),
    )
    .get('/healthz', (_request, response) => {
      response.type('text').send('alive\n');
    })
    .get('/readyz', async (_request, response) => {
      await center.checkReady();
      response.type('text').send('ready\n');
    })
    .get('/metrics', async (request, response) => {
      if (settings.isPrivate && !isStaff((await identify(request)).caller)) {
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
    .use(answerErrors(telemetry));
}
