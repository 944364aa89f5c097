import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { link } from '../connection/page';
import { Dialog } from '../ui/dialog';
import { submitting, TextField } from '../ui/fields';
import { claimsOf, onNewToken, saveToken, token } from './token';

/** Why something that was tried needs another token; undefined if nothing does. */
export const tokenWanted = signal<string | undefined>(undefined);

onNewToken(() => (tokenWanted.value = undefined));

/** Returns whether the refusal was for want of a token. */
export function askIfForToken({ code, message }: { code: string; message: string }): boolean {
  const isForToken = code === 'UNAUTHENTICATED' || code === 'FORBIDDEN';
  if (isForToken) tokenWanted.value = message;
  return isForToken;
}

/** Shows itself when it is needed. On a private server it cannot be dismissed. */
export function TokenDialog(): JSX.Element | null {
  const isTurnedAway = link.status.value === 'needs-token';
  const wanted = tokenWanted.value;
  const fault = useTokenFault();
  if (!isTurnedAway && wanted === undefined) return null;

  const take = (text: string): void => {
    saveToken(text);
    tokenWanted.value = undefined;
    link.reconnect();
  };
  return (
    <Dialog
      title="Token needed"
      onClose={isTurnedAway ? undefined : () => (tokenWanted.value = undefined)}
    >
      <form onSubmit={submitting((form) => take(form.text('token')))}>
        <p>
          {fault ? `That token ${fault}.` : (wanted ?? 'This centre is private.')} Ask the staff for
          a link or a token.
        </p>
        <TextField label="Token" name="token" type="password" required />
        <button class="primary">Use this token</button>
      </form>
    </Dialog>
  );
}

/** What is wrong with the token that this page holds, if the server has turned it down. */
export function useTokenFault(): string | undefined {
  const held = token.value;
  if (!link.isTokenRefused.value || held === null) return undefined;
  const claims = claimsOf(held);
  if (!claims) return 'is not valid here';
  return claims.exp * 1000 <= Date.now() ? 'has expired' : 'has been revoked, or its visit is over';
}
