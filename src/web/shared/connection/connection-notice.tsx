import type { JSX } from 'preact';
import { switchToken, useStatus } from './page';
import { TokenDialog } from './token-dialog';

/** Says when the page has lost the server, and asks for a token when it is turned away. */
export function ConnectionNotice({ note }: { note?: string }): JSX.Element {
  const status = useStatus();
  return (
    <>
      <div role="status">
        {status === 'offline' && <p class="offline">Connection lost. Reconnecting… {note}</p>}
      </div>
      {status === 'needs-token' && <TokenDialog onToken={switchToken} />}
    </>
  );
}
