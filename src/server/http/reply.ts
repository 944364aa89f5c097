import weakMemoize from '@emotion/weak-memoize';
import { createHash } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Answer } from '../answers/answer';
import type { Release, Usage } from '../limits/usage';
import { acceptedBy, PLAIN_JSON, takesGzip } from './negotiation';

/** The kernel takes a smaller answer at once, read or not. */
const LARGE_ANSWER_BYTES = 64 * 1024;
const RETRY_AFTER_SECONDS = 1;

const plain = (answer: Answer): Buffer => answer.between('', '\n');
/** Copied, as zlib's own buffer is far larger than most answers. */
const gzipped = (answer: Answer): Buffer => Buffer.from(gzipSync(answer.as(plain)));
const etag = ({ json }: Answer): string =>
  `"${createHash('sha1').update(json).digest('base64url')}"`;

/** Sends an answer in one piece. A large answer counts against `usage` until it is taken. */
export function reply(
  response: ServerResponse,
  status: number,
  answer: Answer,
  usage?: Usage,
): void {
  const { req: request } = response;
  const mayBeStored = request.method === 'GET' && status === 200 && !answer.code;
  response.setHeader('cache-control', mayBeStored ? 'private, no-cache' : 'no-store');
  if (mayBeStored) {
    response.setHeader('vary', 'origin, accept, accept-encoding, authorization');
    // Weak, as it stands for the compressed form too.
    response.setHeader('etag', `W/${answer.as(etag)}`);
    if (request.headers['if-none-match']?.includes(answer.as(etag))) {
      return void response.writeHead(304).end();
    }
  }

  const compresses = answer.isWorthCompressing && takesGzip(request);
  const body = answer.as(compresses ? gzipped : plain);
  if (compresses) response.setHeader('content-encoding', 'gzip');
  if (status === 401) response.setHeader('www-authenticate', 'Bearer');
  adviseRetry(response, answer);
  if (usage && body.length > LARGE_ANSWER_BYTES) whenGone(response, usage.leaveUnread(body.length));
  response
    .writeHead(status, {
      'content-type': acceptedBy(request).json ?? PLAIN_JSON,
      'content-length': body.length,
    })
    .end(body);
}

export function adviseRetry(response: ServerResponse, { code }: Answer): void {
  if (code === 'RATE_LIMITED') response.setHeader('retry-after', RETRY_AFTER_SECONDS);
}

/** Node tells a response nothing if its client hangs up while it is queued behind another. */
function whenGone(response: ServerResponse, release: Release): void {
  const { socket } = response.req;
  if (socket.destroyed) return release();
  const releases = releasesOn(socket).add(release);
  response.once('close', () => releases.delete(release) && release());
}

const releasesOn = weakMemoize((socket: Socket) => {
  const releases = new Set<Release>();
  socket.once('close', () => releases.forEach((release) => releases.delete(release) && release()));
  return releases;
});
