import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { userInfo } from 'node:os';
import { blocksOf } from '../docs/markdown';
import { overHttp } from '../support/clients';
import * as d from '../support/documents';
import { scratchPath } from '../support/files';
import { eventually } from '../support/inbox';
import { describeWith, findProgram } from '../support/optional';
import { runCli, spawnCli, spawnServer } from '../support/processes';
import { sheetOn } from '../support/readings';
import { startGame } from '../support/service';

const NAME = `Joe's "Lanes" #1 $HOME`;
const AS_ME = ['--user', userInfo().username];

async function initIn(folder = scratchPath('my 100% centre'), more = AS_ME) {
  const result = await runCli(['init', folder, '--centre-name', NAME, '--lanes', '12', ...more], {
    env: { TZ: 'Pacific/Auckland' },
  });
  return { ...result, folder, config: ['--config', join(folder, 'live-lanes.env')] };
}

const serve = (config: string[]) => spawnServer([...config, '--host', '127.0.0.1'], { cwd: '/' });

test('init, a start and one code give a signed-in desk, which lets a bridge in', async () => {
  const { code, stdout, folder, config } = await initIn();
  expect([code, statSync(folder).mode & 0o777, stdout]).toEqual([
    0,
    0o700,
    expect.stringContaining(':4000/pair'),
  ]);
  expect(readFileSync(config[1]!, 'utf8')).toContain('TZ=Pacific/Auckland');
  const { api, url, port } = await serve(config);
  const pairDesk = async (...more: string[]) => {
    const { code, secret } = await api.send(d.RequestPairingDocument);
    expect(
      await runCli(['pair', ...code.toLowerCase().split('-'), ...config, '--port', port, ...more]),
    ).toMatchObject({ code: 0 });
    return overHttp(url, (await api.send(d.CollectPairingDocument, { secret }))!.token.token);
  };
  const [lost, desk] = [await pairDesk(), await pairDesk('--only')];
  expect((await lost.refusal('{ __typename }')).code).toBe('UNAUTHENTICATED');
  expect(
    (await desk.attempt('{ centreName laneCount deskOpensLanes caller { token { role renews } } }'))
      .data,
  ).toEqual({
    centreName: NAME,
    laneCount: 12,
    deskOpensLanes: true,
    caller: { token: { role: 'DESK', renews: true } },
  });
  await eventually(async () =>
    expect(await desk.send('{ backups { lastAt sharesDisk } }')).toEqual({
      lastAt: expect.any(String),
      sharesDisk: true,
    }),
  );

  for (const lane of [7, 8]) await startGame(desk, lane);
  const settings = scratchPath('bridge.env');
  writeFileSync(settings, `\ufeffLIVE_LANES_SERVER=${url}\r\n`);
  const bridge = spawnCli(['bridge', 'lines', '--config', settings], { input: '7: 10' });
  for (const role of ['VIEWER', 'PINSETTER'] as const) {
    const pairingCode = (await bridge.errors.until((line) => line.includes('Pair a device'))).slice(
      -9,
    );
    await desk.send(d.IssueTokenDocument, { role, label: 'Bridge', pairingCode });
  }
  expect((await bridge.exited).code).toBe(0);
  await runCli(['bridge', 'lines', '--config', settings], { input: '8:' });
  expect([await sheetOn(desk, 7), await sheetOn(desk, 8)]).toEqual([['9'], ['X']]);
  expect(statSync(join(dirname(settings), 'live-lanes-bridge.queue.token')).mode & 0o777).toBe(
    0o600,
  );
});

test('init never overwrites, and one that fails leaves nothing', async () => {
  const { folder, config } = await initIn();
  const before = readFileSync(config[1]!, 'utf8');
  expect(await initIn(folder)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('never overwrites'),
  });
  expect(readFileSync(config[1]!, 'utf8')).toBe(before);
  for (const more of [
    ['--database', 'postgres://lanes@127.0.0.1:9/none'],
    ['--centre-name', `'"\` #`],
    ['--user', 'no-such-user'],
  ]) {
    const failed = await initIn(undefined, [...AS_ME, ...more]);
    expect([failed.code, failed.stderr.split('\n').length, existsSync(failed.folder)]).toEqual([
      1,
      2,
      false,
    ]);
  }
});

test('a variable wins over the file, a misspelt setting is named, and a missing database stops the start', async () => {
  const { folder, config } = await initIn();
  const server = await spawnServer([...config, '--host', '127.0.0.1'], {
    env: { LIVE_LANES_LANES: '3' },
  });
  expect(await server.api.send('{ laneCount }')).toBe(3);
  await server.kill('SIGTERM');
  rmSync(join(folder, 'live-lanes.db'));
  const refusal = async () =>
    (await runCli(['serve', '--port', '0', '--host', '127.0.0.1', ...config])).stderr;
  expect([await refusal(), existsSync(join(folder, 'live-lanes.db'))]).toEqual([
    expect.stringContaining('it is missing'),
    false,
  ]);
  writeFileSync(config[1]!, 'LIVE_LANES_PRIVAT=true');
  expect(await refusal()).toContain('no setting "LIVE_LANES_PRIVAT"');

  const cwd = dirname(scratchPath());
  expect((await (await spawnServer([], { cwd })).kill('SIGTERM')).stdout).toContain(
    `Made a new database, ${join(cwd, 'live-lanes.db')}`,
  );
});

describeWith('systemd-analyze', findProgram('systemd-analyze'))('the service units', () => {
  test("init's and the manual's pass systemd's own check", async () => {
    const [own, bridge] = [scratchPath('live-lanes.service'), scratchPath('bridge.service')];
    writeFileSync(own, readFileSync(join((await initIn()).folder, 'live-lanes.service')));
    writeFileSync(bridge, blocksOf('docs/wiring.md', 'systemd')[0]!);
    expect(
      spawnSync('systemd-analyze', ['verify', own, bridge], { encoding: 'utf8' }),
    ).toMatchObject({ status: 0, stderr: '' });
  });
});

describeWith('root', process.getuid?.() === 0)('as root', () => {
  test("init needs a user, and whatever any command writes in the folder is that user's", async () => {
    expect((await initIn(undefined, [])).stderr).toContain('--user NAME');
    const folder = scratchPath('centre');
    chmodSync(dirname(folder), 0o755);
    const { config } = await initIn(folder, ['--user', 'nobody']);
    const server = await serve(config);
    await eventually(() =>
      expect(readdirSync(join(folder, 'backups'))).toEqual([expect.stringMatching(/\.db$/)]),
    );
    await server.kill('SIGKILL');
    const extra = join(folder, 'extra.db');
    for (const command of ['copy', 'restore'])
      expect(await runCli([command, extra, ...config])).toMatchObject({ code: 0 });
    expect(execFileSync('find', [folder, '-not', '-user', 'nobody'], { encoding: 'utf8' })).toBe(
      '',
    );
  });
});
