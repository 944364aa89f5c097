import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';
import { ALL_PINS } from '../../src/scoring/pins';
import { onCleanup } from './cleanup';

/** A simulated OpenLaneLink gateway on a real socket. Its machines set only the pins that they are told to. */
export async function startKit(now: () => number, onCommand = () => {}) {
  const machines = new Map<
    number,
    { standing: number[]; ball: number; isOn: boolean; cyclesLeft: number }
  >();
  const machine = (lane: number) =>
    machines.get(lane) ??
    machines.set(lane, { standing: [...ALL_PINS], ball: 1, isOn: false, cyclesLeft: 0 }).get(lane)!;
  const commands: { lane: number; words: string; at: number }[] = [];
  const health = { uartConnected: true, stale: false };
  const faults = { ignoresPower: false, hangsUp: false };

  const server = createServer(async (sent, response) => {
    if (sent.url === '/health') return void response.end(JSON.stringify(health));
    const {
      lane_number: lane,
      cycle_count: count,
      command,
    } = (await json(sent)) as Record<string, number>;
    const words =
      { '/commands/cycle': 'cycle', '/commands/rerack': `rerack ${count}` }[sent.url!] ??
      ['', 'on', 'off'][command!]!;
    const own = machine(lane!);
    commands.push({ lane: lane!, words, at: now() });
    if (!health.uartConnected) response.statusCode = 503;
    else if (words === 'cycle') own.cyclesLeft++;
    else if (count) own.cyclesLeft ||= count;
    else if (!faults.ignoresPower) {
      own.isOn = words === 'on';
      status(lane!, 0);
    }
    if (faults.hangsUp) response.destroy().once('close', onCommand);
    else response.end('{}', onCommand);
  });
  const sockets = new WebSocketServer({ server, path: '/events' });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => {
    sockets.clients.forEach((socket) => socket.terminate());
    server.close().closeAllConnections();
  };
  onCleanup(close);

  // Each node has its own uptime, and this one is about to wrap.
  const uptime = () => (2 ** 32 - 20_100 + Math.round(now())) % 2 ** 32;
  /** As the radio does at its worst, it delivers each event twice. */
  const emit = (event: object, ms = 0) => {
    const text = JSON.stringify({ timestampMs: (uptime() + ms) % 2 ** 32, ...event });
    for (const socket of sockets.clients) [text, text].forEach((each) => socket.send(each));
  };
  let statuses = 0;
  const status = (laneNumber: number, statusCode: number) =>
    emit(
      {
        type: 'statusEvent',
        statusCode,
        laneNumber,
        ballNumber: laneNumber ? machine(laneNumber).ball : null,
      },
      ++statuses,
    );

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    machine,
    commands,
    health,
    faults,
    status,
    close,
    foul: (laneNumber: number) => emit({ type: 'laneEvent', eventType: 1, laneNumber }),
    /** It bounces. */
    breakBeam(laneNumber: number, beamRole: number, ms = 0) {
      for (const [after, eventType] of [
        [0, 4],
        [3, 3],
        [6, 4],
        [30, 3],
      ])
        emit({ type: 'beamEvent', eventType, laneNumber, beamRole }, ms + after!);
    },
    /** Resolves once the bridge has taken in all that has been sent to it. */
    flush: () =>
      Promise.all(
        [...sockets.clients].map(
          (socket) =>
            new Promise<void>((resolve) => {
              const done = () => resolve(void socket.off('pong', done).off('close', done));
              socket.on('pong', done).on('close', done).ping();
            }),
        ),
      ),
    isCycling: () => [...machines.values()].some(({ cyclesLeft }) => cyclesLeft > 0),
    /** Ends one cycle on each machine that is running any. */
    endCycle() {
      for (const [lane, own] of machines) {
        if (own.cyclesLeft === 0) continue;
        own.cyclesLeft--;
        if (own.ball === 2) own.standing = [...ALL_PINS];
        own.ball = 3 - own.ball;
        status(lane, 10);
      }
    },
  };
}

/** As the kit's camera does. Resolves to the status of the answer. */
export async function postPicture(
  bridge: string,
  lane: number,
  standing: number[] | string,
  headers = {},
) {
  const body =
    typeof standing === 'string'
      ? standing
      : JSON.stringify({ standing_mask: standing.reduce((mask, pin) => mask + 2 ** (pin - 1), 0) });
  const sent = request(`${bridge}/api/lanes/${lane}/pinfall`, { method: 'POST', headers });
  const [response] = await once(sent.end(body), 'response');
  return response.resume().statusCode;
}
