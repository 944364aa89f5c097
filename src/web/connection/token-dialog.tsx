import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isForToken } from '../../client/requests';
import {
  claimsOf,
  hasExpired,
  isGuestLink,
  offerToken,
  onNewToken,
  pairedPage,
  token,
} from '../browser/token';
import { Dialog } from '../ui/dialog';
import { submitting, TextField } from '../ui/fields';
import { isRefused, link } from './page';
import { PairingCode } from './pairing-code';

/** Why something that was tried needs another token; undefined if nothing does. */
export const tokenWanted = signal<string | undefined>(undefined);

onNewToken(() => (tokenWanted.value = undefined));

/** Returns whether the refusal was for want of a token. */
export function askIfForToken({ code, message }: { code: string; message: string }): boolean {
  if (isForToken({ code })) tokenWanted.value = message;
  return isForToken({ code });
}

/** Shows itself when it is needed. On a private server it cannot be dismissed. */
export function TokenDialog(): JSX.Element | null {
  const isTurnedAway = link.status.value === 'needs-token';
  const fault = useTokenFault();
  useEffect(() => {
    if (fault && pairedPage()?.token === token.value)
      tokenWanted.value = 'This device must pair again.';
  }, [fault]);
  if (!isTurnedAway && tokenWanted.value === undefined) return null;
  return (
    <Dialog
      title="Token needed"
      onClose={isTurnedAway ? undefined : () => (tokenWanted.value = undefined)}
    >
      <TokenForm />
    </Dialog>
  );
}

function TokenForm(): JSX.Element {
  const [wrong, setWrong] = useState<string>();
  const fault = useTokenFault();
  const take = async (text: string): Promise<void> => {
    if (await isRefused(text)) return setWrong(text);
    offerToken(text);
    tokenWanted.value = undefined;
    link.reconnect();
  };
  return (
    <form onSubmit={submitting((form) => take(form.text('token')))}>
      <p>
        {fault
          ? `That ${nounOf(token.value)} ${fault}.`
          : (tokenWanted.value ?? 'This centre is private.')}{' '}
        Ask the staff for a link or a token.
      </p>
      <PairingCode />
      <TextField label="Token" name="token" type="password" required />
      {wrong !== undefined && (
        <p class="refusal" role="alert">
          That {nounOf(wrong)} {faultOf(wrong)}.
        </p>
      )}
      <button class="primary">Use this token</button>
    </form>
  );
}

/** For the top of a page, where it is seen before anything is tried. */
export function TokenFaultNotice(): JSX.Element | null {
  const fault = useTokenFault();
  if (!fault) return null;
  const words = `This page's ${nounOf(token.value)} ${fault}.`;
  return (
    <div class="row refusal unprinted">
      <p class="grow" role="alert">
        {words}
      </p>
      <button type="button" onClick={() => (tokenWanted.value = words)}>
        Use another
      </button>
    </div>
  );
}

/** What is wrong with the token that this page holds, if the server has turned it down. */
export function useTokenFault(): string | undefined {
  const held = token.value;
  return link.isTokenRefused.value && held !== null ? faultOf(held) : undefined;
}

export function nounOf(text: string | null): string {
  return isGuestLink(text) ? 'link' : claimsOf(text)?.playerId ? 'pass' : 'token';
}

function faultOf(refused: string): string {
  if (!claimsOf(refused)) return 'is not valid here';
  if (hasExpired(refused)) return 'has expired';
  if (claimsOf(refused)?.renews) return 'has been revoked, or has not been used for too long';
  return claimsOf(refused)?.visitId ? 'has been revoked, or its visit is over' : 'has been revoked';
}
