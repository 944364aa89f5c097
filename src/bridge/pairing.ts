import type { Link } from '../client/link';
import { pair } from '../client/pairing';
import { post } from '../client/post';
import { request } from '../client/requests';
import type { Surroundings } from './clock';
import { GetOwnRoleDocument } from './operations.generated';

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
    const token = await collect(server, show, { log, stopping }).catch(() => undefined);
    isPairing = false;
    if (!token) return;
    keep(token);
    log('Paired.');
    link.reconnect();
  };
  link.isTokenRefused.subscribe((isRefused) => void (isRefused && begin()));
  link.whenConnected((untilLost) => {
    if (get()) return;
    request(link, GetOwnRoleDocument, {}, untilLost).then(
      ({ caller }) => void (caller.isStaff || begin()),
      () => undefined,
    );
  });
}

/** With any other kind of token, every reading would be refused and dropped. */
async function collect(
  server: string,
  show: (code: string) => void,
  { log, stopping }: Omit<Surroundings, 'clock'>,
): Promise<string | undefined> {
  for (;;) {
    const { token } = (await pair(server, show, stopping)) ?? {};
    if (!token) return undefined;
    const asked = await post(
      server,
      GetOwnRoleDocument,
      {},
      { authorization: `Bearer ${token}` },
    ).catch(() => undefined);
    if (asked?.caller.token?.role === 'PINSETTER') return token;
    log('That was not approved as a bridge. Revoke it at the desk, and try again.');
  }
}
