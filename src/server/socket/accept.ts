import { IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { handleProtocols } from 'graphql-ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { Refusal } from '../../refusal';
import { formatError, refusalIn } from '../errors';
import { statusOf } from '../http/errors';
import { MAX_MESSAGE_BYTES } from '../limits';
import { addressOf, checkOrigin } from '../gate/origins';
import type { Services } from '../services';
import { GRAPHQL_PATH } from '../settings';
import { Connection } from './connection';
import { createProtocol } from './protocol';
import { Session } from './session';

/**
 * Node hands every offer of an upgrade to the WebSocket's listener. Some plain clients, such as
 * Java's, offer HTTP/2 with each request, and must be served as if they had not.
 */
export class WebSocketAwareRequest extends IncomingMessage {
  declare private offersUpgrade: boolean | null;

  get upgrade(): boolean {
    return this.offersUpgrade === true && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(value: boolean | null) {
    this.offersUpgrade = value;
  }
}

/** Serves graphql-ws on the API's path. Returns the open sockets, as a live set. */
export function acceptSockets(http: Server, services: Services): ReadonlySet<WebSocket> {
  const { center, settings, telemetry } = services;
  const protocol = createProtocol(services);
  const server = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    handleProtocols,
    // One message a turn, so that a flood of them leaves room for everybody else's.
    allowSynchronousEvents: false,
  });

  // Apart from the upgrade's scope, so that no closure keeps the request alive with the socket.
  const open = (connection: Connection, address: string, authorization?: string): void => {
    const session = new Session(connection, address, authorization, telemetry);
    connection.onClose(protocol.opened(session, session));
  };

  http.on('upgrade', (request: IncomingMessage, tcp: Duplex, head: Buffer) => {
    try {
      center.checkRunning();
      checkOrigin(request, settings);
      if (request.url?.replace(/\/?(\?.*)?$/, '') !== GRAPHQL_PATH) {
        throw new Refusal('NOT_FOUND', `WebSockets are served at ${GRAPHQL_PATH}.`);
      }
    } catch (error) {
      const refusal = refusalIn(error);
      const body = JSON.stringify({ errors: [formatError(telemetry, error)] });
      return turnAway(tcp, refusal ? statusOf(refusal) : 500, body);
    }
    server.handleUpgrade(request, tcp, head, (socket) => {
      const connection = new Connection(socket, tcp, settings.socketPatienceMs, telemetry.log);
      open(connection, addressOf(request, settings), request.headers.authorization);
    });
  });
  return server.clients;
}

function turnAway(tcp: Duplex, status: number, body: string): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: application/json`;
  tcp.on('error', () => undefined).end(`${head}\r\n\r\n${body}`, () => tcp.destroy());
}
