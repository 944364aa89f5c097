import type { JSX } from 'preact';
import { switchToken, useStatus } from './socket';
import { TokenDialog } from './token-dialog';

/** Says when the page has lost the server, and asks for a token when it is turned away. */
export function ConnectionNotice(): JSX.Element {
  const status = useStatus();
  return (
    <>
      <div role="status">
        {status === 'offline' && <p class="offline">Connection lost. Reconnecting…</p>}
      </div>
      {status === 'needs-token' && <TokenDialog onToken={switchToken} />}
    </>
  );
}
