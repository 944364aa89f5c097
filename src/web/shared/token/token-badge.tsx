import type { JSX } from 'preact';
import { claimsOf, forgetToken, token } from './token';
import { nounOf, useTokenFault } from './token-dialog';

/** Says which token the page holds, if any. */
export function TokenBadge(): JSX.Element | null {
  const held = token.value;
  const fault = useTokenFault();
  if (held === null) return null;
  const claims = claimsOf(held);
  const name = claims
    ? `${claims.label} (${claims.role.toLowerCase()})`
    : fault
      ? 'one'
      : 'the staff token';
  return (
    <div class="token-badge">
      <small class="quiet">
        {{ link: 'Link', pass: 'Pass' }[nounOf(held)] ?? 'Token'}: <bdi>{name}</bdi>
        {fault && ` that ${fault}`}
      </small>
      <button type="button" onClick={forgetToken}>
        Forget it
      </button>
    </div>
  );
}
