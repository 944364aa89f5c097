import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { WebSocket } from 'ws';
import { checkSheet, WATCH } from './workload';

const JOINING_AT_ONCE = 100;
const VERSION = /"(?:game|matchUpdated)":\{"version":(\d+)/;

/** Sockets with one subscription each. Each must get every version of its lane's game, in order. */
export class Audience {
  onDelivery?: (lane: number, version: number) => void;
  readonly #viewers: { socket: WebSocket; version: number; latest?: Buffer }[] = [];
  #awaited = 0;
  #onAllArrived = () => {};

  /** Bytes that the first viewer has had from the network. */
  bytesRead = () => 0;

  /** With `compresses`, it offers compression and compresses all that it sends, as a browser does. */
  constructor(
    private readonly query = WATCH,
    private readonly compresses = false,
    private readonly variablesFor = (lane: number, _viewer: number): object => ({ lane }),
  ) {}

  /** One viewer for each entry of `lanes`, whose games are all at `version`. */
  async join(url: string, lanes: number[], version: number) {
    for (let start = 0; start < lanes.length; start += JOINING_AT_ONCE) {
      await Promise.all(
        lanes.slice(start, start + JOINING_AT_ONCE).map((lane) => this.#add(url, lane, version)),
      );
    }
    return this;
  }

  get size() {
    return this.#viewers.length;
  }

  /** Call before the changes are made. Resolves once this many updates have arrived. */
  expect(deliveries: number) {
    this.#awaited = deliveries;
    return new Promise<void>((resolve) => (this.#onAllArrived = resolve));
  }

  /** Compares each viewer's latest update, whole, with the right answer. Returns its size. */
  check(rolledAt: (version: number) => number) {
    for (const { latest, version } of this.#viewers) {
      checkSheet(
        JSON.parse(String(latest)).payload.data.scoreUpdated.game,
        version,
        rolledAt(version),
      );
    }
    return this.#viewers[0]!.latest!.length;
  }

  leave() {
    for (const { socket } of this.#viewers) socket.terminate();
  }

  #add(url: string, lane: number, joinedAt: number) {
    const socket = new WebSocket(url.replace('http', 'ws'), 'graphql-transport-ws', {
      perMessageDeflate: this.compresses && { threshold: 0, zlibDeflateOptions: { memLevel: 1 } },
    });
    const viewer = { socket, version: joinedAt, latest: undefined as Buffer | undefined };
    if (this.#viewers.push(viewer) === 1)
      socket.on('upgrade', ({ socket: tcp }) => (this.bytesRead = () => tcp.bytesRead));
    const variables = this.variablesFor(lane, this.#viewers.length - 1);
    const send = (message: object) => socket.send(JSON.stringify(message));
    socket.on('open', () => send({ type: 'connection_init' }));

    return new Promise<void>((resolve, reject) => {
      socket.on('error', reject).on('message', (data: Buffer) => {
        const opening = data.toString('latin1', 0, 150);
        const version = Number(VERSION.exec(opening)?.[1]);
        if (version > joinedAt) {
          assert.equal(version, ++viewer.version, 'an update was skipped or repeated');
          viewer.latest = data;
          this.onDelivery?.(lane, version);
          if (--this.#awaited === 0) this.#onAllArrived();
        } else if (opening.includes('connection_ack')) {
          send({
            id: randomUUID(),
            type: 'subscribe',
            payload: { query: this.query, variables },
          });
          send({ type: 'ping' });
        } else if (opening.includes('pong')) resolve();
        else assert.equal(version, joinedAt, opening);
      });
    });
  }
}
