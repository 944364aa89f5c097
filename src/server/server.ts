import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import type { App } from '../app/app';
import { createApollo } from './http/apollo';
import { createApp } from './http/app';
import { createEndpoint } from './http/endpoint';
import { EventStreams } from './http/event-streams';
import { Pipeline } from './pipeline';
import type { ServerSettings } from './settings';
import { acceptSockets, WebSocketAwareRequest } from './socket/accept';
import type { Telemetry } from './telemetry';

/** How long changes under way get to finish. One that is stuck is left to its client's retry. */
const FINISH_MS = 3000;
/** How long clients get to take their last answers and hang up. */
const GOODBYE_MS = 1000;

/** Longer than between two balls, and than proxies keep a connection, so none is closed under a request. */
const KEEP_ALIVE_MS = 65_000;

export interface RunningServer {
  /** Without a trailing slash. */
  readonly url: string;
  /** Stops the app, so that changes under way are answered, and then closes every connection. */
  stop(): Promise<void>;
}

export async function startServer(
  app: App,
  telemetry: Telemetry,
  settings: ServerSettings,
): Promise<RunningServer> {
  const pipeline = new Pipeline(app, settings, telemetry);
  const apollo = createApollo(telemetry);
  await apollo.start();

  const streams = new EventStreams(pipeline);
  const http = createServer(
    { IncomingMessage: WebSocketAwareRequest, keepAliveTimeout: KEEP_ALIVE_MS },
    createApp(pipeline, createEndpoint(pipeline, apollo, streams)),
  );
  const sockets = acceptSockets(http, pipeline);
  await once(http.listen(settings.port, settings.host), 'listening');
  // Running out of file descriptors, say, should turn one client away and not end the process.
  http.on('error', (error) => telemetry.log.error({ err: error }, 'could not accept a client'));

  const { port } = http.address() as AddressInfo;
  const host = settings.host.includes(':') ? `[${settings.host}]` : settings.host;
  return {
    url: `http://${host}:${port}`,
    async stop() {
      await Promise.race([pipeline.stop(), delay(FINISH_MS, undefined, { ref: false })]);
      await nextTurn();
      for (const socket of sockets) socket.close(1001, 'The server is stopping');
      streams.interruptAll();
      const force = setTimeout(() => {
        for (const socket of sockets) socket.terminate();
        http.closeAllConnections();
      }, GOODBYE_MS);
      await once(http.close(), 'close');
      clearTimeout(force);
      await apollo.stop();
    },
  };
}
