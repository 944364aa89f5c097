import {
  CloseCode,
  DEPRECATED_GRAPHQL_WS_PROTOCOL as OLD_PROTOCOL,
  GRAPHQL_TRANSPORT_WS_PROTOCOL as PROTOCOL,
} from 'graphql-ws';
import { IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { type WebSocket, WebSocketServer } from 'ws';
import { MAX_MESSAGE_BYTES } from '../../refusal/message-size';
import { Refusal } from '../../refusal/refusal';
import { addressOf, checkOrigin } from '../access/origins';
import { refusalFor } from '../http/errors';
import type { Pipeline } from '../pipeline';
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
export function acceptSockets(http: Server, pipeline: Pipeline): ReadonlySet<WebSocket> {
  const { app, settings, telemetry } = pipeline;
  const protocol = createProtocol(pipeline);
  const server = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    // A browser shows nothing of a refused handshake, so the old protocol is let in to be told.
    handleProtocols: (offered) =>
      [PROTOCOL, OLD_PROTOCOL].find((each) => offered.has(each)) ?? false,
    perMessageDeflate: {
      // Each message stands alone, so that one compressed answer will do for every client.
      serverNoContextTakeover: true,
      clientNoContextTakeover: true,
      // A socket keeps this buffer for as long as it lives.
      zlibInflateOptions: { chunkSize: 1024 },
    },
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
      app.checkRunning();
      checkOrigin(request, settings);
      if (request.url?.replace(/\/?(\?.*)?$/, '') !== GRAPHQL_PATH) {
        throw new Refusal('NOT_FOUND', `WebSockets are served at ${GRAPHQL_PATH}.`);
      }
    } catch (thrown) {
      const [status, { json }] = refusalFor(telemetry, thrown);
      return turnAway(tcp, status, json.toString());
    }
    server.handleUpgrade(request, tcp, head, (socket) => {
      if (socket.protocol !== PROTOCOL) return nameTheProtocol(socket);
      const { socketPatienceMs } = settings;
      const connection = new Connection(
        socket,
        tcp,
        mayCompress(socket, request),
        socketPatienceMs,
        telemetry.log,
      );
      open(connection, addressOf(request, settings), request.headers.authorization);
    });
  });
  return server.clients;
}

/** Shared answers are compressed with the largest window, so one who asks for another gets them plain. */
function mayCompress({ extensions }: WebSocket, { headers }: IncomingMessage): boolean {
  const offers = headers['sec-websocket-extensions'] ?? '';
  return extensions !== '' && !/server_max_window_bits(?!=15)/.test(offers);
}

function nameTheProtocol(socket: WebSocket): void {
  const message = `Use the subprotocol ${PROTOCOL}. The older ${OLD_PROTOCOL} is not served.`;
  socket.on('error', () => undefined);
  if (socket.protocol === OLD_PROTOCOL) {
    socket.send(JSON.stringify({ type: 'connection_error', payload: { message } }));
  }
  socket.close(CloseCode.SubprotocolNotAcceptable, message);
}

function turnAway(tcp: Duplex, status: number, body: string): void {
  const head = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Type: application/json`;
  tcp.on('error', () => undefined).end(`${head}\r\n\r\n${body}`, () => tcp.destroy());
}
