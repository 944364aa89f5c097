import { WebSocket } from 'ws';
import { Link } from '../../src/client/link';
import { request, watch } from '../../src/client/requests';
import * as d from '../support/documents';
import { range } from './report';

// Phones that all open a match's page at once, with that page's own connection code and requests.

process.once('message', async ({ url, matchIds, count }) => {
  const began = performance.now();
  let paintedMs = 0;
  const open = async (phone: number) => {
    const link = new Link(url.replace('http', 'ws'), () => [], WebSocket);
    const matchId = matchIds[phone % matchIds.length];
    await new Promise((paint) => watch(link, d.WatchMatchDocument, { matchId }, paint));
    paintedMs = performance.now() - began;
    await request(link, d.GetCallerDocument, {});
  };
  await Promise.all(range(count).map(open));
  process.send!({ paintedMs, wholeMs: performance.now() - began });
});
process.on('disconnect', () => process.exit());
process.send!('ready');
