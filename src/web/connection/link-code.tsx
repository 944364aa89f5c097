import type { JSX } from 'preact';
import { renderSVG } from 'uqr';
import { addressOf } from '../browser/address';
import { token } from '../browser/token';
import type { Send } from './action';
import { IssueTokenDocument, type IssueTokenMutationVariables } from './operations.generated';

/** Staff who hold no token are on a server that needs none. */
export function usesTokens(): boolean {
  return token.value !== null;
}

/** A page's address, with a new token in it. */
export async function issueLink(
  send: Send,
  path: string,
  grant: IssueTokenMutationVariables,
): Promise<string> {
  return (
    addressOf(path) +
    (usesTokens() ? `#token=${(await send(IssueTokenDocument, grant)).issueToken.token}` : '')
  );
}

export function LinkCode({ address, note }: { address: string; note: string }): JSX.Element {
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return (
    <>
      <QrCode address={address} />
      <p class="quiet">
        {note}
        {isLocal &&
          " Phones cannot reach this address, so open this page by the server's address on your network."}
      </p>
      <input
        readOnly
        aria-label="The link"
        value={address}
        onFocus={(event) => event.currentTarget.select()}
      />
    </>
  );
}

export function QrCode({ address }: { address: string }): JSX.Element {
  const picture = encodeURIComponent(renderSVG(address, { border: 4 }));
  return <img class="qr" alt="The link as a QR code" src={`data:image/svg+xml,${picture}`} />;
}
