import { setTimeout as delay } from 'node:timers/promises';
import type { Server, Site } from './site';

/** Each resolves once it is over. `lasts` is in milliseconds, for those that last. */
export const FAULTS: Record<string, (site: Site, server: Server, lasts: number) => unknown> = {
  'kill a server': (_site, server) => server.restart(),

  async 'pause a server'(_site, { process: { child } }, lasts) {
    child.kill('SIGSTOP');
    await delay(lasts);
    child.kill('SIGCONT');
  },

  async 'crash the database'({ cluster }) {
    await cluster.stop('immediate');
    await cluster.start();
  },

  async 'stall links to the database'(_site, { back }, lasts) {
    back.stall();
    await delay(lasts);
    back.cutAll();
  },

  async "lose the database's answers"(_site, { back }, lasts) {
    for (const link of back.links) link.dropsAnswers = true;
    await delay(lasts);
    back.cutAll();
  },

  'reset links to the database': (_site, { back }) => back.cutAll(),

  async "lose a server's answers"(_site, { front }, lasts) {
    for (const link of front.links) link.dropsAnswers = true;
    await delay(lasts);
    front.cutAll();
  },

  'cut clients': (_site, { front }) => front.cutAll(),
};
