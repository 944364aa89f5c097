import { effect, signal } from '@preact/signals';
import { CloseCode, createClient } from 'graphql-ws';
import { Link } from '../../client/link';
import { addressOf } from '../browser/address';
import { authorizations, onNewToken, takeFromLink, takeRenewed } from '../browser/token';

takeFromLink();

const url = addressOf('graphql').replace(/^http/, 'ws');

/** The page's one connection. */
export const link = new Link(url, authorizations);

onNewToken(() => link.reconnect());
addEventListener('hashchange', takeFromLink);
addEventListener('storage', takeRenewed);

const TRIES_BEFORE_BLAMING = 2;

/** True while the server answers plain requests, though no socket gets through to it. */
export const areSocketsBlocked = signal(false);

let lastUpAt: number | undefined;

effect(() => {
  const tries = link.triesUnopened.value;
  if (tries < TRIES_BEFORE_BLAMING) return void (areSocketsBlocked.value = false);
  void fetch(addressOf('healthz'), { cache: 'no-store' })
    .then(
      ({ ok }) => ok,
      () => false,
    )
    // The first answer may be from a server that has only just come back.
    .then((isUp) => {
      const wasUp = lastUpAt === tries - 1;
      lastUpAt = isUp ? tries : undefined;
      areSocketsBlocked.value = isUp && wasUp && link.triesUnopened.peek() > 0;
    });
});

/** Tries a token on a socket of its own, so that a wrong one costs the page nothing. Without an answer, it gets the benefit of the doubt. */
export async function isRefused(text: string): Promise<boolean> {
  for (const authorization of authorizations(text)) {
    const code = await new Promise((resolve) => {
      const client = createClient({
        url,
        connectionParams: { authorization },
        lazy: false,
        retryAttempts: 0,
        onNonLazyError: (event) => resolve((event as { code?: number }).code),
        on: { connected: () => (resolve(undefined), void client.dispose()) },
      });
    });
    if (code !== CloseCode.Forbidden) return false;
  }
  return true;
}
