import type { Link } from '../client/link';
import { pair } from '../client/pairing';
import { request } from '../client/requests';
import type { Surroundings } from './clock';
import { GetIsStaffDocument } from './operations.generated';

/** The token that a bridge has, and where it keeps one that it collects. */
export interface TokenHolder {
  readonly get: () => string | undefined;
  /** Undefined for a token that was given, which no pairing may replace. */
  readonly keep?: (token: string) => void;
}

/** Prints a code whenever the server wants a token and the bridge has none that works. */
export function pairWhenNeeded(
  server: string,
  link: Link,
  { get, keep }: Required<TokenHolder>,
  { log, stopping }: Surroundings,
): void {
  let isPairing = false;
  const begin = async (): Promise<void> => {
    if (isPairing) return;
    isPairing = true;
    const show = (code: string): void =>
      log(`To let this bridge in, choose "Pair a device" at the desk, and type ${code}`);
    const paired = await pair(server, show, stopping).catch(() => undefined);
    isPairing = false;
    if (!paired) return;
    keep(paired.token);
    log('Paired.');
    link.reconnect();
  };
  link.isTokenRefused.subscribe((isRefused) => void (isRefused && begin()));
  link.whenConnected((untilLost) => {
    if (get()) return;
    request(link, GetIsStaffDocument, {}, untilLost).then(
      ({ caller }) => void (caller.isStaff || begin()),
      () => undefined,
    );
  });
}
