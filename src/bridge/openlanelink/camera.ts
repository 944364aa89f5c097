import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { quote } from '../../refusal/quote';
import { ALL_PINS } from '../../scoring/pins';
import type { Surroundings } from '../clock';
import { objectIn } from './gateway';

const MAX_BODY_BYTES = 10_000;
const FULL_RACK = 2 ** ALL_PINS.length - 1;

/** Takes the cameras' pictures, on loopback. `onPicture` has returned before one is answered. Resolves to the port. */
export async function listenToCameras(
  port: number,
  lanes: readonly number[],
  onPicture: (lane: number, standing: number[]) => void,
  { log, stopping }: Surroundings,
): Promise<number> {
  const take = async (request: IncomingMessage): Promise<[status: number, why?: string]> => {
    const { method, url = '', headers } = request;
    const lane = Number(/^\/api\/lanes\/(\d+)\/pinfall\/?(\?|$)/.exec(url)?.[1]);
    if (method !== 'POST' || !lane) return [404, `There is no ${method} ${quote(url)}.`];
    // Or any site that is open in a browser on this computer could move a machine.
    if (headers.origin) return [403, 'A web page may not send pictures.'];
    if (!lanes.includes(lane)) return [404, `Lane ${lane} is not among this bridge's --lanes.`];
    if (Number(headers['content-length']) > MAX_BODY_BYTES)
      return [413, `A picture's request can have at most ${MAX_BODY_BYTES} bytes.`];
    const { standing_mask: mask = NaN } = objectIn<{ standing_mask: number }>(await text(request));
    if (!Number.isInteger(mask) || mask < 0 || mask > FULL_RACK)
      return [400, `Lane ${lane}'s standing_mask must be a whole number from 0 to ${FULL_RACK}.`];
    onPicture(
      lane,
      ALL_PINS.filter((pin) => mask & (1 << (pin - 1))),
    );
    return [200];
  };
  const server = createServer({ requestTimeout: 5000 }, (request, response) => {
    take(request).then(
      ([status, error]) => {
        if (error) log(`Refused a camera's request. ${error}`);
        response.writeHead(status, { 'content-type': 'application/json' });
        response.end(JSON.stringify({ ok: !error, error }));
      },
      () => response.destroy(),
    );
  });
  stopping.addEventListener('abort', () => server.close().closeAllConnections());
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((cause: Error) => {
    throw new Error(
      `Cannot listen for the cameras on port ${port}: ${cause.message}. Choose another with --listen.`,
      { cause },
    );
  });
  return (server.address() as AddressInfo).port;
}
