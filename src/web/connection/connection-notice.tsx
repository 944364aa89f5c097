import type { JSX } from 'preact';
import { areSocketsBlocked, link } from './page';
import { TokenDialog } from './token-dialog';

/** Says when the page has lost the server, and asks for a token when one is needed. */
export function ConnectionNotice(): JSX.Element {
  const status = link.status.value;
  return (
    <>
      <div role="status">
        {status === 'offline' && (
          <p class="offline">
            {areSocketsBlocked.value
              ? 'Connection lost: this network blocks WebSockets.'
              : 'Connection lost. Reconnecting…'}
          </p>
        )}
        {status === 'needs-token' && <p class="offline">Not live: this page needs a token.</p>}
      </div>
      <TokenDialog />
    </>
  );
}
