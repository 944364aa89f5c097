import { Outbox, OUTBOX_KEY } from '../../client/outbox';
import type { Pending } from '../../client/pending';
import { keysFrom, recall, remember } from '../browser/storage';
import { onNewToken } from '../browser/token';
import { link } from './page';
import { askIfForToken } from './token-dialog';

/** Any page sends what is waiting, whichever page it was entered on. */
export const outbox = new Outbox(
  link,
  { getItem: recall, setItem: (key, value) => remember(key, value === '[]' ? null : value) },
  location.pathname.replace(/\/$/, ''),
  askIfForToken,
);

export function startOutbox(): void {
  outbox.start();
  addEventListener('storage', ({ key }) => key === OUTBOX_KEY && outbox.load());
  // The link listens for a new token first, so the old socket has gone by the time that this runs.
  onNewToken(() => outbox.tryAgain());
  // Format 2's pages each kept their own balls, under their path.
  for (const key of keysFrom(`${OUTBOX_KEY} `)) {
    const older = { kind: 'ball', isSent: true, path: key.slice(OUTBOX_KEY.length + 1) };
    const balls = (JSON.parse(recall(key) ?? '[]') as Pending[]).map(
      (ball) => ({ ...ball, ...older }) as Pending,
    );
    outbox.change((all) => [...balls, ...all]);
    remember(key, null);
  }
}
