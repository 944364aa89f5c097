import express, { type Request, type RequestHandler, Router } from 'express';
import helmet from 'helmet';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { GRAPHQL_PATH } from '../settings';
import { acceptedBy } from './negotiation';

/** Reached alike from `src` and `dist`. */
const ASSETS = join(__dirname, '../../../dist/web/assets');

const PAGES = {
  overview: '/',
  display: /^\/lanes\/0*[1-9]\d{0,2}\/?$/,
  overlay: /^\/lanes\/0*[1-9]\d{0,2}\/overlay\/?$/,
  scorer: /^\/lanes\/0*[1-9]\d{0,2}\/score\/?$/,
  desk: '/desk',
  me: '/me',
  pair: '/pair',
  approve: '/approve',
  leagues: '/leagues',
  league: '/leagues/:id',
  tournaments: '/tournaments',
  tournament: '/tournaments/:id',
  television: '/tournaments/:id/tv',
  match: '/matches/:id',
  game: '/games/:id',
  player: '/players/:id',
};

/** Allowed sites may frame these, which then show no staff tools. */
const FRAMEABLE = [
  'overview',
  'display',
  'overlay',
  'leagues',
  'league',
  'tournaments',
  'tournament',
  'television',
  'match',
  'game',
  'player',
];

/** For a bowler's record on their home screen. */
const MANIFEST = {
  name: 'My bowling',
  start_url: 'me',
  display: 'standalone',
  background_color: '#0a0f1e',
  icons: [
    {
      sizes: 'any',
      type: 'image/svg+xml',
      src: "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20'><circle cx='10' cy='10' r='9' fill='gold'/><circle cx='9' cy='6' r='1.2'/><circle cx='13' cy='7' r='1.2'/><circle cx='10' cy='11' r='1.4'/></svg>",
    },
  ],
};

const OWN_HEADERS = securityHeaders({});

/** The pages hold no scores and need no token: they get everything from the API. */
export function pages(allowOrigin: readonly string[]): Router {
  // A policy cannot name the origin `null`, and names files by their scheme alone.
  const sites = allowOrigin
    .filter((each) => each !== 'null')
    .map((each) => each.replace(/^file:.*/, 'file:'));
  const frameable = securityHeaders({ frameAncestors: ["'self'", ...sites] });
  // GraphiQL's editor writes styles of its own, and its stylesheet embeds its fonts.
  const graphiql = securityHeaders({ styleSrc: ["'self'", "'unsafe-inline'"], fontSrc: ['data:'] });
  const router = Router().get(GRAPHQL_PATH, wantsPage, graphiql, page('playground'));
  for (const [name, path] of Object.entries(PAGES))
    router.get(path, FRAMEABLE.includes(name) ? frameable : OWN_HEADERS, page(name));
  // Few keys, for a television's remote.
  router.get(/^\/(0*[1-9]\d{0,2})\/?$/, (request, response) =>
    response.redirect(`${wayToRoot(request)}lanes/${Number(request.params[0])}`),
  );
  router.get(
    '/me.webmanifest',
    (_request, response) => void response.type('application/manifest+json').json(MANIFEST),
  );
  return router.use('/assets', OWN_HEADERS, express.static(ASSETS, { redirect: false }));
}

/** For a person who has mistyped an address. Programs go on to the usual error. */
export function missingPage(): Router {
  return Router().get(/^/, wantsPage, OWN_HEADERS, page('missing', 404));
}

const wantsPage: RequestHandler = (request, response, next) => {
  response.vary('accept');
  next(acceptedBy(request).prefersPage ? undefined : 'route');
};

function page(name: string, status = 200): RequestHandler {
  return (request, response) => {
    const asset = `${wayToRoot(request)}assets/${name}`;
    response.status(status).set('cache-control', 'no-cache').type('html').send(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>Live Lanes</title>
<link rel="icon" href="data:,">${name === 'me' ? `\n<link rel="manifest" href="${wayToRoot(request)}me.webmanifest">` : ''}
<link rel="stylesheet" href="${asset}.css">
<script defer src="${asset}.js"></script>
<body></body>
</html>
`);
  };
}

/** Relative, because a proxy may have put a prefix before every path. */
function wayToRoot({ path }: Request): string {
  return '../'.repeat(path.split('/').length - 2) || './';
}

function securityHeaders(extra: Record<string, string[]>): RequestHandler {
  const self = ["'self'"];
  return helmet({
    contentSecurityPolicy: {
      // The defaults would force HTTPS, which a centre's own network may not have.
      useDefaults: false,
      directives: {
        defaultSrc: self,
        connectSrc: [...self, ownSockets],
        imgSrc: [...self, 'data:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: self,
        frameAncestors: self,
        ...extra,
      },
    },
    strictTransportSecurity: false,
    xFrameOptions: !extra.frameAncestors,
  });
}

/** Older browsers do not count a page's own WebSocket as 'self'. */
function ownSockets({ headers: { host = '' } }: IncomingMessage): string {
  return /^[a-z\d.-]+(:\d+)?$/i.test(host) ? `ws://${host} wss://${host}` : "'self'";
}
