import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';
import { CREATE, ROLL } from '../workload';
import * as memory from './memory';

// The floor: no GraphQL, and one ready buffer for every socket.

const server = createServer(async (request, response) => {
  const { query, variables } = (await json(request)) as { query: string; variables };
  if (query === 'echo') {
    broadcast(variables);
    return response.end('{"data":{"echo":true}}');
  }
  const { game } =
    query === CREATE
      ? memory.createGame(variables.lane)
      : query === ROLL
        ? memory.rollBall(variables.lane)
        : memory.undo(variables.id);
  broadcast({ data: { scoreUpdated: { game } } });
  response.end(
    JSON.stringify({ data: { change: { game: { id: game.id, version: game.version } } } }),
  );
});

function broadcast(payload: object) {
  const bytes = Buffer.from(JSON.stringify({ id: '0'.repeat(36), type: 'next', payload }));
  for (const socket of sockets.clients) socket.send(bytes, { binary: false });
}

const REPLIES = { connection_init: '{"type":"connection_ack"}', ping: '{"type":"pong"}' };

const sockets = new WebSocketServer({ server }).on('connection', (socket) => {
  socket.on('message', (data) => {
    const reply = REPLIES[JSON.parse(String(data)).type];
    if (reply) socket.send(reply);
  });
});

server.listen(0, '127.0.0.1', () => memory.announce((server.address() as AddressInfo).port));
