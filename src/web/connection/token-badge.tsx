import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import {
  claimsOf,
  forgetToken,
  isGuestLink,
  keepRival,
  rival,
  saveToken,
  token,
} from '../browser/token';
import { Dialog } from '../ui/dialog';
import { isRefused } from './page';
import { nounOf, useTokenFault } from './token-dialog';

/** Not the badge's own state, as a page draws its foot anew once it has loaded. */
const isAsking = signal(false);
const close = (): void => void (isAsking.value = false);

/** Says which token the page holds, if any. */
export function TokenBadge(): JSX.Element | null {
  const held = token.value;
  const fault = useTokenFault();
  if (held === null) return null;
  const name = claimsOf(held) || !fault ? nameOf(held) : 'one';
  const noun = nounOf(held);
  return (
    <div class="token-badge">
      <small class="quiet">
        {{ link: 'Link', pass: 'Pass' }[noun] ?? 'Token'}: <bdi>{name}</bdi>
        {fault && ` that ${fault}`}
      </small>
      <button
        type="button"
        onClick={isGuestLink(held) ? forgetToken : () => (isAsking.value = true)}
      >
        Forget it
      </button>
      {isAsking.value && (
        <Dialog title={`Forget this ${noun}?`} onClose={close}>
          <p>
            {noun === 'pass'
              ? 'This phone can then no longer open the record, or add to it.'
              : 'This device can then no longer do what it allows.'}{' '}
            Only the staff can give it another.
          </p>
          <button
            type="button"
            class="danger"
            onClick={() => {
              close();
              forgetToken();
            }}
          >
            Yes, forget it
          </button>
        </Dialog>
      )}
    </div>
  );
}

/** Asks before a new token takes the place of a pass or a device's. It is no dialog, as a television has nobody to answer. */
export function RivalNotice(): JSX.Element | null {
  const [old, fresh] = [rival.value, token.value];
  useEffect(() => {
    // A device's token that no longer works is no loss.
    if (old && fresh && !claimsOf(old)?.playerId)
      void isRefused(old).then((isDead) => isDead && token.value === fresh && saveToken(fresh));
  }, [old, fresh]);
  if (!old || !fresh) return null;
  return (
    <div class="row rival unprinted" role="alert">
      <p class="grow">
        This device keeps a {nounOf(old)}: <bdi>{nameOf(old)}</bdi>. Replace it with{' '}
        <bdi>{nameOf(fresh)}</bdi>? Until you do, the new one lasts only while this page is open.
      </p>
      <button type="button" onClick={keepRival}>
        Keep the old one
      </button>
      <button type="button" class="danger" onClick={() => saveToken(fresh)}>
        Replace it
      </button>
    </div>
  );
}

function nameOf(text: string): string {
  const claims = claimsOf(text);
  return claims ? `${claims.label} (${claims.role.toLowerCase()})` : 'the staff token';
}
