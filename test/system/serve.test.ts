import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { overSocket } from '../support/clients';
import * as d from '../support/documents';
import { ROOT, scratchPath } from '../support/files';
import { eventually } from '../support/inbox';
import { newPlayer } from '../support/people';
import { freePort } from '../support/ports';
import { runCli, spawnServer } from '../support/processes';
import { settingsFor, STAFF_TOKEN, startTestService } from '../support/service';

test('the defaults are a file, on loopback, for anyone', async () => {
  expect(settingsFor([], { PORT: '' })).toMatchObject({
    host: '127.0.0.1',
    port: 4000,
    database: 'live-lanes.db',
    staffToken: undefined,
    private: false,
    allowOrigin: [],
    rateLimit: 200,
    trustProxy: false,
    logLevel: 'info',
    socketPatienceMs: 30_000,
  });
  const file = scratchPath('live-lanes.db');
  await spawnServer([], { cwd: dirname(file) });
  expect(existsSync(file)).toBe(true);
});

test('the environment sets everything, and a flag wins over it', () => {
  const environment = {
    LIVE_LANES_HOST: '0.0.0.0',
    PORT: '80',
    DATABASE_URL: 'a.db',
    LIVE_LANES_STAFF_TOKEN: `${STAFF_TOKEN}\n`,
    LIVE_LANES_PRIVATE: 'TRUE',
    LIVE_LANES_ALLOW_ORIGINS: 'https://A.example/, capacitor://localhost, file://, null',
    LIVE_LANES_CENTRE_NAME: ' Riverside ',
    LIVE_LANES_RATE_LIMIT: '0',
    LIVE_LANES_TRUST_PROXY: 'false',
    LIVE_LANES_LOG_LEVEL: 'WARN',
  };
  expect(settingsFor(['--port', '81'], environment)).toMatchObject({
    host: '0.0.0.0',
    port: 81,
    database: 'a.db',
    staffToken: STAFF_TOKEN,
    private: true,
    allowOrigin: ['https://a.example', 'capacitor://localhost', 'file://', 'null'],
    centreName: 'Riverside',
    rateLimit: 0,
    trustProxy: false,
    logLevel: 'warn',
  });
});

async function expectFailure(args: string[], message: string, env = {}) {
  const { code, stdout, stderr } = await runCli(['serve', ...args], {
    env: { DATABASE_URL: ':memory:', PORT: '0', ...env },
  });
  expect([code, stdout, stderr.split('\n')]).toEqual([
    1,
    '',
    [expect.stringContaining(message), ''],
  ]);
}

test.each([
  [
    ['--port', '70000'],
    `'--port <number>' argument '70000' is invalid. It must be a whole number from 0 to 65535.`,
    {},
  ],
  [
    [],
    `'LIVE_LANES_RATE_LIMIT' is invalid. It must be a whole number`,
    { LIVE_LANES_RATE_LIMIT: '-1' },
  ],
  [
    [],
    `'LIVE_LANES_PRIVATE' is invalid. It must be true or false`,
    { LIVE_LANES_PRIVATE: 'maybe' },
  ],
  [['--log-level', 'loud'], `'loud' is invalid. Allowed choices are trace`, {}],
  [['--allow-origin', 'a.example'], `'a.example' is invalid. It must be origins such as`, {}],
  [['--host', '0.0.0.0'], 'could change scores. Set LIVE_LANES_STAFF_TOKEN', {}],
  [['--port', '\u001b[2J'], `argument '\\u{1b}[2J' is invalid`, {}],
  [
    ['--trust-proxy'],
    'Anyone who can reach the proxy could change scores. Set LIVE_LANES_STAFF_TOKEN',
    {},
  ],
  [['--private'], 'A private server needs a staff token.', {}],
  [[], 'The staff token is too short.', { LIVE_LANES_STAFF_TOKEN: 'x'.repeat(31) }],
  [['--demo', '--database', 'a.db'], '--demo runs in memory', {}],
  [['--database', ''], `'--database <where>' argument '' is invalid. It cannot be blank.`, {}],
  [['--database', '/no/such/folder/a.db'], 'directory does not exist', {}],
  [
    ['--database', 'mysql://me:secret@localhost/a'],
    'mysql://localhost/a: give a file or a postgres:// URL.',
    {},
  ],
])('serve %j stops with: %s', expectFailure);

test('a taken port, or a database that is away, stops the start in one line', async () => {
  const { port } = new URL((await startTestService()).url);
  await expectFailure(['--port', port], `Port ${port} is taken.`);
  const away = `127.0.0.1:${await freePort()}`;
  await expectFailure(
    ['--database', `postgres://me:secret@${away}/a`],
    `postgres://${away}/a: connect ECONNREFUSED`,
  );
});

test('--demo bowls pin by pin on 14 lanes, and writes no file', async () => {
  const cwd = dirname(scratchPath());
  const { url, api } = await spawnServer(['--demo'], { cwd, env: { DATABASE_URL: 'real.db' } });
  const { ball } = await overSocket(url)
    .subscribe('subscription { scoreUpdated { ball { pins standing } } }')
    .until((update) => update.ball?.pins);
  expect(ball.standing).toEqual(expect.any(Array));
  expect(await api.send('{ lanes { number } }')).toHaveLength(14);
  expect(readdirSync(cwd)).toEqual([]);
});

test.each(['start', 'demo'])('a signal to `npm run %s` stops the server too', async (script) => {
  const inMemory = script === 'start' ? ['--database', ':memory:'] : [];
  const args = ['run', script, '--ignore-scripts', '--', '--port', '0', ...inMemory];
  const npm = spawn('npm', args, {
    cwd: ROOT,
    env: { PATH: process.env.PATH, HOME: process.env.HOME },
  });
  let output = '';
  for (const stream of [npm.stdout, npm.stderr]) stream.on('data', (text) => (output += text));
  while (!output.includes('is ready')) await once(npm.stdout, 'data');
  npm.kill('SIGTERM');
  // The pipes close only once the server, which shares them, has ended.
  await once(npm, 'close');
  expect(output).toContain('"msg":"stopped"');
});

test('so does one that comes while the demo is still being set up', async () => {
  const port = await freePort();
  const npm = spawn('npm', ['run', 'demo', '--ignore-scripts', '--', '--port', String(port)], {
    cwd: ROOT,
    env: { PATH: process.env.PATH, HOME: process.env.HOME },
  });
  let output = '';
  for (const stream of [npm.stdout, npm.stderr]) stream.on('data', (text) => (output += text));
  await eventually(() => fetch(`http://127.0.0.1:${port}/`));
  npm.kill('SIGTERM');
  await once(npm, 'close');
  expect(output).toContain('"msg":"stopped"');
});

// At any hour, one of the two has another date than UTC.
test.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
  "a merge's refusal names the day in %s",
  async (TZ) => {
    const { api } = await spawnServer(['--database', ':memory:'], { env: { TZ } });
    const [playerId, intoPlayerId] = [await newPlayer(api, 'A'), await newPlayer(api, 'B')];
    const { game } = await api.send(d.CreateGameDocument, {
      bowlers: [{ playerId }, { playerId: intoPlayerId }],
    });
    const { createdAt } = await api.send(`{ game(id: "${game.id}") { createdAt } }`);
    const { message } = await api.refusal(d.MergePlayersDocument, { playerId, intoPlayerId });
    expect(message).toContain(new Date(createdAt).toLocaleDateString('sv', { timeZone: TZ }));
  },
);
