import { once } from 'node:events';
import { type ClientOptions, WebSocket } from 'ws';
import { onCleanup } from './cleanup';
import { socketUrl } from './clients';
import { Inbox } from './inbox';

/** Speaks the protocol by hand, for what the real client would never do, such as not reading. */
export async function rawSocket(url: string, options?: ClientOptions, params?: object) {
  const socket = new WebSocket(socketUrl(url), 'graphql-transport-ws', options);
  onCleanup(() => socket.terminate());
  const messages = new Inbox<ReturnType<typeof JSON.parse>>();
  socket.on('message', (data) => messages.put(JSON.parse(String(data))));
  const closed = new Promise<number>((resolve) => socket.on('close', resolve));
  const send = (message: object) => socket.send(JSON.stringify(message));

  await once(socket, 'open');
  send({ type: 'connection_init', payload: params });
  await messages.until(({ type }) => type === 'connection_ack');
  const start = (id: string, query: unknown, variables?: object) =>
    send({ id, type: 'subscribe', payload: { query: String(query), variables } });
  return { socket, messages, closed, send, start };
}
