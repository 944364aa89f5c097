import type { IncomingMessage } from 'node:http';
import { isIPv4 } from 'node:net';
import proxyAddress from 'proxy-addr';
import { quote } from '../../refusal/quote';
import { Refusal } from '../../refusal/refusal';
import type { ServerSettings } from '../settings';

export function isLoopback(hostname: string): boolean {
  if (isIPv4(hostname)) return hostname.startsWith('127.');
  return /^(::1|\[::1\]|(.+\.)?localhost)$/i.test(hostname);
}

/** Keeps other sites' pages out. It applies to requests and WebSocket upgrades alike. */
export function checkOrigin(request: IncomingMessage, settings: ServerSettings): void {
  const { host = '', origin } = request.headers;
  // Any site can point a name of its own at 127.0.0.1, and would then pass as our own origin.
  if (!settings.staffToken && !isLoopback(URL.parse(`http://${host}`)?.hostname ?? '')) {
    throw new Refusal(
      'FORBIDDEN',
      `Without LIVE_LANES_STAFF_TOKEN this server answers only to localhost, not ${quote(host)}.`,
    );
  }
  if (origin === undefined || settings.allowOrigin.some((each) => [origin, '*'].includes(each))) {
    return;
  }
  const url = URL.parse(origin);
  const forwarded = request.headers['x-forwarded-host']?.toString().split(',').at(-1)?.trim();
  const ownHost = (settings.trustProxy && forwarded) || host;
  // Parsed with the origin's scheme, so that its default port may be written or left out.
  const isOwn = url?.host && url.host === URL.parse(`${url.protocol}//${ownHost}`)?.host;
  if (isOwn || isLoopback(url?.hostname ?? '')) return;
  throw new Refusal('FORBIDDEN', `The origin ${quote(origin)} is not allowed. See --allow-origin.`);
}

/** Only the last entry of X-Forwarded-For is the proxy's word. A client can write the ones before it. */
export function addressOf(request: IncomingMessage, { trustProxy }: ServerSettings): string {
  return trustProxy
    ? proxyAddress(request, (_address, hop) => hop === 0)
    : (request.socket.remoteAddress ?? '');
}
