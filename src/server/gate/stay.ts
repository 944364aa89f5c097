import { tokenOf } from '../../center/caller';
import type { MeteredContext } from './gate';
import type { Release } from '../accounts/holdings';

/** A timer set for longer, about 25 days, fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Counts a socket or an event stream as its caller's, and tells it when their token has ended. */
export function beginStay(
  { account, caller, center }: MeteredContext,
  onTokenEnd: (why: string) => void,
): Release {
  const release = account.holdings.socket();
  const token = tokenOf(caller);
  if (!token) return release;

  let timer: NodeJS.Timeout | undefined;
  const checkExpiry = (): void => {
    const wait = token.expiresAt - Date.now();
    if (wait <= 0) onTokenEnd('The token has expired');
    else timer = setTimeout(checkExpiry, Math.min(wait, LONGEST_TIMER_MS));
  };
  checkExpiry();
  const unwatch = center.live.revocations.watch(token.id, () =>
    onTokenEnd('The token has been revoked'),
  );
  return () => {
    clearTimeout(timer);
    unwatch();
    release();
  };
}
