import type { JSX } from 'preact';
import { link } from '../connection/page';
import { Signal, useSignal } from '../signal';
import { Dialog } from '../ui/dialog';
import { submitting, TextField } from '../ui/fields';
import { claimsOf, saveToken, token } from './token';

/** Why something that was tried needs another token; undefined if nothing does. */
export const tokenWanted = new Signal<string | undefined>(undefined);

token.watch(() => tokenWanted.set(undefined));

/** Returns whether the refusal was for want of a token. */
export function askIfForToken({ code, message }: { code: string; message: string }): boolean {
  const isForToken = code === 'UNAUTHENTICATED' || code === 'FORBIDDEN';
  if (isForToken) tokenWanted.set(message);
  return isForToken;
}

/** Shows itself when it is needed. On a private server it cannot be dismissed. */
export function TokenDialog(): JSX.Element | null {
  const isTurnedAway = useSignal(link.status) === 'needs-token';
  const wanted = useSignal(tokenWanted);
  const fault = useTokenFault();
  if (!isTurnedAway && wanted === undefined) return null;

  const take = (text: string): void => {
    saveToken(text);
    tokenWanted.set(undefined);
    link.reconnect();
  };
  return (
    <Dialog
      title="Token needed"
      onClose={isTurnedAway ? undefined : () => tokenWanted.set(undefined)}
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
  const held = useSignal(token);
  if (!useSignal(link.isTokenRefused) || held === null) return undefined;
  const claims = claimsOf(held);
  if (!claims) return 'is not valid here';
  return claims.exp * 1000 <= Date.now() ? 'has expired' : 'has been revoked, or its visit is over';
}
