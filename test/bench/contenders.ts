import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import {
  buildClientSchema,
  getIntrospectionQuery,
  type GraphQLSchema,
  parse,
  print,
  TypeInfo,
  visit,
  visitWithTypeInfo,
} from 'graphql';
import { BALLS, CREATE, ROLL } from './workload';

export const LIVE_LANES = 'Live Lanes';
/** Another build of it, to compare with: set BASELINE to its dist/cli/main.js. */
export const BASELINE = 'baseline';
export const STOCK = 'stock stack';
export const MERCURIUS = 'Mercurius';
export const RAW = 'raw ws';

const PEERS = { [STOCK]: 'stock', [MERCURIUS]: 'mercurius', [RAW]: 'raw' };

const scratch = mkdtempSync(join(tmpdir(), 'live-lanes-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
export const newFile = () => join(scratch, `${randomUUID()}.db`);

/** This build, and the baseline if there is one. */
export const BUILDS = [LIVE_LANES, ...(process.env.BASELINE ? [BASELINE] : [])];

/** An operation without the fields and arguments that an older build's schema lacks. */
function fittedTo(schema: GraphQLSchema, query: string) {
  const types = new TypeInfo(schema);
  const dropped = new Set<string>();
  const fitted = visit(
    parse(query),
    visitWithTypeInfo(types, {
      Field: () => (types.getFieldDef() ? undefined : null),
      Argument: ({ value }) =>
        types.getArgument() ? undefined : (dropped.add(print(value)), null),
    }),
  );
  return print(
    visit(fitted, {
      VariableDefinition: ({ variable }) => (dropped.has(print(variable)) ? null : undefined),
    }),
  );
}

export type Contender = Awaited<ReturnType<typeof start>>;

/** Starts a server in a process of its own. Live Lanes runs as released, on a file by default. */
export async function start(
  name: string,
  database = newFile(),
  rateLimit = 0,
  flags: string[] = [],
) {
  const [main, ...args] =
    name === LIVE_LANES || name === BASELINE
      ? [
          name === BASELINE ? process.env.BASELINE : 'dist/cli/main.js',
          'serve',
          '--port=0',
          `--rate-limit=${rateLimit}`,
          '--log-level=warn',
          `--database=${database}`,
          ...flags,
        ]
      : [join(__dirname, 'peers', `${PEERS[name]}.js`)];
  const profiling = process.env.PROFILE && name === LIVE_LANES ? ['--cpu-prof'] : [];
  const child = fork(main!, args, {
    execArgv: ['--require', join(__dirname, 'probe.js'), ...profiling],
    env: { NODE_ENV: 'production' },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.once('exit', () => reject(new Error(`${name} did not start.`)));
    createInterface(child.stdout!).on(
      'line',
      (line) => line.endsWith('/graphql') && resolve(line.slice(line.indexOf('http'))),
    );
  });

  // An idle connection is dropped before the server would drop it under a request.
  const agent = new Agent({ keepAlive: true, timeout: 2000 });
  async function send(query: string, variables: object = {}) {
    const sent = request(url, {
      method: 'POST',
      agent,
      headers: { 'content-type': 'application/json' },
    });
    const [response] = await once(sent.end(JSON.stringify({ query, variables })), 'response');
    const { data, errors } = (await json(response)) as { data: object; errors };
    if (errors) throw new Error(`${name}: ${JSON.stringify(errors)}`);
    return Object.values(data)[0];
  }

  const schema =
    name === BASELINE && buildClientSchema({ __schema: await send(getIntrospectionQuery()) });
  const fit = (document: unknown) =>
    schema ? fittedTo(schema, String(document)) : String(document);

  /** Rolls the ball that follows the first `rolled`, as a pinsetter would. */
  const roll = (lane: number, rolled: number) =>
    send(ROLL, { lane, pins: BALLS[rolled]!.pins, key: randomUUID() });

  return {
    name,
    url,
    pid: child.pid!,
    send,
    fit,
    roll,
    /** Starts a game and bowls it up to a version. Returns its id. */
    async bowl(lane: number, version: number): Promise<string> {
      const { game } = await send(CREATE, { lane });
      for (let rolled = 0; rolled < version - 1; rolled++) await roll(lane, rolled);
      return game.id;
    },
    async usage(): Promise<{ cpuMicros: number; rssBytes: number; peakBytes: number }> {
      child.send('usage');
      return (await once(child, 'message'))[0];
    },
    async stop() {
      agent.destroy();
      child.disconnect();
      await once(child, 'exit');
    },
  };
}

export async function cpuMicrosOf(server: Contender, work: () => Promise<unknown>) {
  const before = await server.usage();
  await work();
  return (await server.usage()).cpuMicros - before.cpuMicros;
}
