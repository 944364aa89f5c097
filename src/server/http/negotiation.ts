import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';
import type { IncomingMessage } from 'node:http';

export const PLAIN_JSON = 'application/json; charset=utf-8';
export const EVENT_STREAM = 'text/event-stream; charset=utf-8';
/** Those that Apollo answers with, in its order. */
const JSON_TYPES = [
  PLAIN_JSON,
  'application/graphql-response+json; charset=utf-8',
  'application/json; callbackSpec=1.0; charset=utf-8',
];

export interface Accepted {
  /** The type for an answer in one piece; undefined if the client takes none. */
  readonly json: string | undefined;
  /** It names event streams outright. */
  readonly takesEvents: boolean;
  readonly prefersPage: boolean;
}

// Clients send the same few headers over and over.
const accepted = new LRUCache<string, Accepted>({
  max: 100,
  memoMethod(accept) {
    const negotiator = new Negotiator({ headers: { accept } });
    return {
      json: negotiator.mediaType(JSON_TYPES),
      takesEvents: negotiator.mediaTypes().includes('text/event-stream'),
      prefersPage: negotiator.mediaType(['application/json', 'text/html']) === 'text/html',
    };
  },
});

export function acceptedBy({ headers }: IncomingMessage): Accepted {
  return accepted.memo(headers.accept || '*/*');
}

export function takesGzip(request: IncomingMessage): boolean {
  return 'accept-encoding' in request.headers && !!new Negotiator(request).encoding(['gzip']);
}
