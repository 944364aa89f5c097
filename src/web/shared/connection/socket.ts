import { CloseCode, createClient } from 'graphql-ws';
import { useEffect, useState } from 'preact/hooks';
import { authorization, saveToken, takeFromLink } from './token';

export type Status = 'connecting' | 'live' | 'offline' | 'needs-token';

/** The pause between pings, the wait for an answer, and the longest wait before a retry. */
export const PATIENCE_MS = 5000;

let status: Status = 'connecting';
const watchers = new Set<(status: Status) => void>();
/** Turned away this many times in a row. */
let refusals = 0;
let pongWait: number | undefined;

/** The page's one connection, which never gives up. */
export const socket = createClient({
  url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
  // Every other try goes without the token: a stale one must not darken a display that needs none.
  connectionParams: () => ({ authorization: refusals % 2 === 0 ? authorization() : undefined }),
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: (retries) =>
    pause(Math.min(250 * 2 ** retries, PATIENCE_MS) * (1 - Math.random() / 4)),
  connectionAckWaitTimeout: PATIENCE_MS,
  keepAlive: PATIENCE_MS,
  on: {
    connected() {
      refusals = 0;
      setStatus('live');
    },
    closed(event) {
      clearTimeout(pongWait);
      if ((event as CloseEvent).code !== Number(CloseCode.Forbidden)) return setStatus('offline');
      refusals++;
      if (refusals > 1 || !authorization()) setStatus('needs-token');
    },
    ping(received) {
      if (!received) pongWait = setTimeout(() => socket.terminate(), PATIENCE_MS);
    },
    pong: () => clearTimeout(pongWait),
  },
});

addEventListener('hashchange', () => takeFromLink() && reconnect());

export function switchToken(token: string): void {
  saveToken(token);
  reconnect();
}

export function useStatus(): Status {
  const [current, setCurrent] = useState(status);
  useEffect(() => {
    watchers.add(setCurrent);
    setCurrent(status);
    return () => watchers.delete(setCurrent);
  }, []);
  return current;
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function reconnect(): void {
  refusals = 0;
  if (status === 'live') socket.terminate();
  else setStatus('connecting');
}

function setStatus(next: Status): void {
  status = next;
  for (const watcher of watchers) watcher(next);
}
