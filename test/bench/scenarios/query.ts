import assert from 'node:assert/strict';
import { connect } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { metric } from '../../support/metrics';
import {
  BASELINE,
  BUILDS,
  type Contender,
  LIVE_LANES,
  MERCURIUS,
  start,
  STOCK,
} from '../contenders';
import { interleave, printTarget, range, Samples } from '../report';
import { HALFWAY, READ, sheetAfter, UNDO } from '../workload';

const CONNECTIONS = 16;
const ROUND_MS = 2000;
const CHANGES_A_SECOND = 10;
/** Only the answer to a lone root field is kept. */
const NEVER_KEPT = READ.replace(/\}$/, '__typename }');

/** A half-bowled game, in which a ball is rolled and undone by turns while it is read. */
async function readersOf(server: Contender) {
  const id = await server.bowl(1, HALFWAY);
  let answeredVersion = HALFWAY;
  const isRolled = (version: number) => (version - HALFWAY) % 2 === 1;

  async function keepChanging(until: number) {
    while (performance.now() < until) {
      const change = isRolled(answeredVersion)
        ? server.send(UNDO, { id })
        : server.roll(1, HALFWAY - 1);
      await Promise.all([change.then(() => answeredVersion++), delay(1000 / CHANGES_A_SECOND)]);
    }
  }

  /** Speaks bare HTTP, as Node's client would be slower than the fastest server. Checks each body. */
  return async function requestsASecond(query: string) {
    const { hostname, port, host } = new URL(server.url);
    const body = JSON.stringify({ query, variables: { id } });
    const request = `POST /graphql HTTP/1.1\r\nHost: ${host}\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
    const bodies: string[] = [];
    const bodyAt = (version: number) =>
      (bodies[version] ??= JSON.stringify({
        data: {
          game: sheetAfter(id, version, isRolled(version) ? HALFWAY : HALFWAY - 1),
          ...(query === NEVER_KEPT && { __typename: 'Query' }),
        },
      }));
    const began = performance.now();
    let answered = 0;
    const read = () =>
      new Promise((resolve, reject) => {
        const socket = connect(Number(port), hostname).setEncoding('latin1');
        let [response, atLeast] = ['', answeredVersion];
        socket.on('close', resolve).on('error', reject).write(request);
        socket.on('data', (text) => {
          response += text;
          const version = Number(/"version":(\d+),/.exec(response)?.[1]);
          if (!version || !response.trimEnd().endsWith(bodyAt(version)))
            return assert(response.length < bodyAt(HALFWAY + 1).length + 1000, response);
          assert(version >= atLeast, 'a read was stale');
          [response, atLeast] = ['', answeredVersion];
          answered++;
          if (performance.now() - began < ROUND_MS) socket.write(request);
          else socket.destroy();
        });
      });
    const changing = keepChanging(began + ROUND_MS);
    await Promise.all(range(CONNECTIONS).map(read));
    const rate = (answered * 1000) / (performance.now() - began);
    await changing;
    return rate;
  };
}

export async function laneNumbers() {
  const server = await start(LIVE_LANES);
  for (const lane of range(999)) await server.bowl(lane, 1);
  const times = new Samples('999 lanes in use, ms');
  for (let repeat = 0; repeat < 50; repeat++) {
    const began = performance.now();
    assert.equal((await server.send('{ lanes { number } }')).length, 999);
    times.add('lanes { number }', performance.now() - began);
  }
  await server.stop();
  times.print();
}

export async function gameQuery() {
  const servers = await Promise.all(
    [...BUILDS, STOCK, MERCURIUS].map(async (name) => {
      const server = await start(name);
      return { ...server, measure: await readersOf(server) };
    }),
  );
  for (const [title, query, least] of [
    ['with no kept answer', NEVER_KEPT, 0.39],
    ['with kept answers', READ, 1.1],
  ] as const) {
    const rates = new Samples(`The game query over HTTP ${title}, requests a second`);
    for (const { measure } of [...servers, ...servers]) await measure(query);
    await interleave(`the game query ${title}`, 5, servers, async ({ name, measure }) =>
      rates.add(name, await measure(query)),
    );
    const reused = await metric(new URL(servers[0]!.url).origin, 'kept_answers_total');
    assert.equal(reused > 0, query === READ);
    rates.print();
    printTarget("ours, in times stock Apollo's", rates.ratio(LIVE_LANES, STOCK), { least: 1 });
    printTarget("ours, in times Mercurius's", rates.ratio(LIVE_LANES, MERCURIUS), { least });
    rates.compare(LIVE_LANES, BASELINE, { least: 0.9 });
  }
  for (const server of servers) await server.stop();
}
