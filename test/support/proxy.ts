import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onCleanup } from './cleanup';

interface Link {
  client: Socket;
  server: Socket;
  /** The first bytes that the client sent. */
  opening: string;
  /** Swallows what goes that way, and closes nothing. */
  dropsRequests: boolean;
  dropsAnswers: boolean;
}

/** Stands between clients and one of the test's own servers, to break the link in chosen ways. */
export async function startProxy(target: string) {
  let { hostname, port } = new URL(target);
  let stallsToCome = 0;
  let linksSoFar = 0;
  const links = new Set<Link>();
  let isRefusing = false;
  let refused: RegExp | undefined;
  let answer: { status: string; onGiven: () => void } | undefined;
  const proxy = createServer((client) => {
    if (isRefusing) return void client.destroy();
    const server = connect(Number(port || 5432), hostname);
    const link = { client, server, opening: '', dropsRequests: false, dropsAnswers: false };
    links.add(link);
    linksSoFar++;
    client.on('data', (bytes) => {
      link.opening ||= bytes.toString('latin1');
      if (answer && /^GET \/graphql|^POST \/graphql/.test(bytes.toString('latin1'))) {
        client.end(`HTTP/1.1 ${answer.status}\r\ncontent-length: 0\r\nconnection: close\r\n\r\n`);
        answer.onGiven();
        return void (answer = undefined);
      }
      if (refused?.test(bytes.toString('latin1'))) return cut(link);
      if (stallsToCome > 0 && /^upgrade: websocket/im.test(bytes.toString('latin1'))) {
        stallsToCome--;
        link.dropsRequests = true;
      }
      if (!link.dropsRequests) server.write(bytes);
    });
    server.on('data', (bytes) => link.dropsAnswers || client.write(bytes));
    for (const side of [client, server]) {
      side
        .setNoDelay()
        .on('error', () => undefined)
        .on('close', () => cut(link));
    }
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');

  const cut = (link: Link) => {
    link.client.destroy();
    link.server.destroy();
    links.delete(link);
  };
  const cutAll = () => links.forEach(cut);
  onCleanup(() => (cutAll(), proxy.close()));

  /** Silences the open links whose first bytes match. Returns how many. */
  const stall = (opening = /^/) => {
    const stalled = [...links].filter((link) => opening.test(link.opening));
    for (const link of stalled) link.dropsRequests = link.dropsAnswers = true;
    return stalled.length;
  };
  const host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return {
    url: Object.assign(new URL(target), { host }).href.replace(/\/$/, ''),
    links,
    stall,
    /** Holds back what the open links carry, as a slow network does. Returns how to let it through. */
    lag() {
      const sockets = [...links].flatMap(({ client, server }) => [client.pause(), server.pause()]);
      return () => sockets.forEach((socket) => socket.resume());
    },
    refuseNewLinks: (refuses: boolean) => void (isRefusing = refuses),
    /** From now on, cuts any link whose client sends something that matches. */
    refuse: (opening: RegExp | undefined) => void (refused = opening),
    /** Answers the next request to the API by itself. Resolves once it has. */
    answerOnce: (status: string) => new Promise<void>((onGiven) => (answer = { status, onGiven })),
    cutAll,
    linksSoFar: () => linksSoFar,
    /** The next request for a WebSocket will never be answered. */
    stallNextUpgrade: () => void stallsToCome++,
    /** Cuts every link, and leads new ones elsewhere. */
    switchTo(other: string) {
      ({ hostname, port } = new URL(other));
      cutAll();
    },
  };
}

/** Runs `receive`, and returns what it does, with the share of its size that crossed the wire. */
export async function weigh(
  proxy: Awaited<ReturnType<typeof startProxy>>,
  receive: () => Promise<unknown>,
) {
  const bytes = () => [...proxy.links].reduce((sum, { server }) => sum + server.bytesRead, 0);
  const before = bytes();
  const received = await receive();
  return { received, share: (bytes() - before) / JSON.stringify(received).length };
}
