import { WebSocket } from 'ws';
import { Link } from '../../../src/client/link';
import { watch } from '../../../src/client/requests';
import { cleanUp } from '../../support/cleanup';
import { socketUrl } from '../../support/clients';
import { WatchDisplayDocument } from '../../support/documents';
import { eventually } from '../../support/inbox';
import { spawnServer } from '../../support/processes';
import { startGame } from '../../support/service';
import { newFile } from '../contenders';
import { printTarget, progress, range } from '../report';

const PAGES = 2000;
const LANES = 40;

/** The lane pages' own connection code, all behind one address, through a restart with default limits. */
export async function comeback() {
  progress('2,000 pages come back');
  const flags = ['--database', newFile(), '--rate-limit', '200'];
  const server = await spawnServer(flags);
  // The last four lanes have never had a game.
  for (const lane of range(LANES - 4)) await startGame(server.api, lane, [...'ABCD']);
  const pages = range(PAGES).map((page) => {
    const link = new Link(socketUrl(server.url), () => [], WebSocket);
    return {
      link,
      stop: watch(link, WatchDisplayDocument, { lane: (page % LANES) + 1 }, () => undefined),
    };
  });
  const untilAll = (status: string) =>
    eventually(() => {
      const count = pages.filter(({ link }) => link.status.value === status).length;
      if (count < PAGES) throw new Error(`Only ${count} pages are ${status}.`);
    }, 90_000);
  await untilAll('live');
  await server.kill('SIGKILL');
  await untilAll('offline');

  const began = performance.now();
  await spawnServer([...flags, '--port', server.port]);
  await untilAll('live');
  console.log('\n2,000 lane pages behind one address');
  printTarget('seconds from a restart until all are back', (performance.now() - began) / 1000, {
    most: 20,
  });
  for (const { stop, link } of pages) {
    stop();
    await link.client.dispose();
  }
  await cleanUp();
}
