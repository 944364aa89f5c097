import assert from 'node:assert/strict';
import { connect } from 'node:net';
import { LIVE_LANES, MERCURIUS, start, STOCK } from '../contenders';
import { interleave, printTarget, range, Samples } from '../report';
import { checkSheet, HALFWAY, READ } from '../workload';

const CONNECTIONS = 16;
const ROUND_MS = 2000;

/** Speaks bare HTTP, as Node's client would be slower than the fastest server. Checks each body. */
async function requestsASecond(url: string, body: string, expected: string) {
  const { hostname, port, host } = new URL(url);
  const request = `POST /graphql HTTP/1.1\r\nHost: ${host}\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
  const began = performance.now();
  let answered = 0;
  const ask = () =>
    new Promise((resolve, reject) => {
      const socket = connect(Number(port), hostname)
        .setEncoding('latin1')
        .on('close', resolve)
        .on('error', reject);
      let response = '';
      socket.write(request);
      socket.on('data', (text) => {
        response += text;
        if (!response.trimEnd().endsWith(expected))
          return assert(response.length < expected.length + 1000, response);
        response = '';
        answered++;
        if (performance.now() - began < ROUND_MS) socket.write(request);
        else socket.destroy();
      });
    });
  await Promise.all(range(CONNECTIONS).map(ask));
  return (answered * 1000) / (performance.now() - began);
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
  const rates = new Samples('The game query over HTTP, requests a second');
  const servers = await Promise.all(
    [LIVE_LANES, STOCK, MERCURIUS].map(async (name) => {
      const server = await start(name);
      const variables = { id: await server.bowl(1, HALFWAY) };
      const game = await server.send(READ, variables);
      checkSheet(game, HALFWAY, HALFWAY - 1);
      const measure = () =>
        requestsASecond(
          server.url,
          JSON.stringify({ query: READ, variables }),
          JSON.stringify({ data: { game } }),
        );
      return { ...server, measure };
    }),
  );
  for (const server of servers) await server.measure();
  await interleave('the game query', 3, servers, async ({ name, measure }) =>
    rates.add(name, await measure()),
  );
  for (const server of servers) await server.stop();

  rates.print();
  printTarget("ours, in times stock Apollo's", rates.ratio(LIVE_LANES, STOCK), { least: 1 });
  printTarget("ours, in times Mercurius's", rates.ratio(LIVE_LANES, MERCURIUS));
}
