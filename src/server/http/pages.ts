import { join } from 'node:path';
import express, { type RequestHandler, Router } from 'express';
import helmet from 'helmet';
import { GRAPHQL_PATH } from '../settings';

/** Reached alike from `src` and `dist`. */
const BUILT_PAGES = join(__dirname, '../../../dist/web');

/** The pages hold no scores and need no token: they get everything from the API. */
export function pages(): Router {
  const own = securityHeaders({});
  // GraphiQL's editor writes styles of its own, and its stylesheet embeds its fonts.
  const graphiql = securityHeaders({ styleSrc: ["'self'", "'unsafe-inline'"], fontSrc: ['data:'] });
  const page =
    (name: string): RequestHandler =>
    (_request, response) =>
      response.sendFile(`${name}.html`, { root: BUILT_PAGES });

  const wantsPage: RequestHandler = (request, response, next) => {
    response.vary('accept');
    next(request.accepts(['json', 'html']) === 'html' ? undefined : 'route');
  };

  return Router()
    .get(GRAPHQL_PATH, wantsPage, graphiql, page('playground'))
    .get('/', own, page('overview'))
    .get(/^\/lanes\/0*[1-9]\d{0,2}\/?$/, own, page('display'))
    .get(/^\/lanes\/0*[1-9]\d{0,2}\/score\/?$/, own, page('scorer'))
    .use('/assets', own, express.static(join(BUILT_PAGES, 'assets')));
}

function securityHeaders(extra: Record<string, string[]>): RequestHandler {
  const self = ["'self'"];
  return helmet({
    contentSecurityPolicy: {
      // The defaults would force HTTPS, which a centre's own network may not have.
      useDefaults: false,
      directives: {
        defaultSrc: self,
        imgSrc: [...self, 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: self,
        frameAncestors: self,
        ...extra,
      },
    },
    strictTransportSecurity: false,
  });
}
