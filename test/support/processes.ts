import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { onCleanup } from './cleanup';
import { overHttp } from './clients';
import { ROOT } from './files';
import { Inbox } from './inbox';

interface Options {
  env?: Record<string, string>;
  input?: string | Buffer;
  cwd?: string;
  main?: string;
}

/** Set `LIVE_LANES_MAIN` to try these tests on another build. */
const MAIN = process.env.LIVE_LANES_MAIN ?? join(ROOT, 'dist/cli/main.js');

function launch(args: string[], { env, input, cwd, main = MAIN }: Options) {
  // Not the whole environment: a developer's own DATABASE_URL must never be touched.
  const child = spawn(process.execPath, [main, ...args], {
    cwd,
    env: { PATH: process.env.PATH, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.end(input);
  const exited = once(child, 'close').then(([code]) => ({ code, ...output }));
  const kill = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
  onCleanup(() => kill('SIGKILL'));
  return { child, exited, kill, output };
}

/** Starts the built command, whose standard error comes line by line. */
export function spawnCli(args: string[], options: Options = {}) {
  const launched = launch(args, options);
  const errors = new Inbox<string>();
  createInterface(launched.child.stderr).on('line', (line) => errors.put(line));
  void launched.exited.then((result) => errors.fail(result));
  return { ...launched, errors };
}

/** Runs the built command to its end. */
export const runCli = (args: string[], options: Options = {}) => launch(args, options).exited;

/** Runs `live-lanes serve` as a process of its own, on a free port unless `args` name one. */
export async function spawnServer(args: string[], options: Options = {}) {
  const { child, exited, kill, output } = launch(
    ['serve', '--port', '0', '--rate-limit', '0', ...args],
    options,
  );
  const lines = new Inbox<string>();
  createInterface(child.stdout).on('line', (line) => lines.put(line));
  void exited.then((result) => lines.fail(result));
  const line = await lines.until((each) => each.endsWith('/graphql'));
  const { origin: url, port } = new URL(line.slice(line.indexOf('http')));
  return {
    url,
    port,
    child,
    exited,
    kill,
    /** The log's lines so far. */
    logged: () =>
      output.stderr
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
    api: overHttp(url, options.env?.LIVE_LANES_STAFF_TOKEN),
  };
}

/** Starts `serve`, which must stop at once. Returns its one line of complaint. */
export async function refusedStart(database: string, env = {}) {
  const { code, stdout, stderr } = await runCli(['serve', '--port', '0', '--database', database], {
    env,
  });
  expect([code, stdout, stderr.split('\n').length]).toEqual([1, '', 2]);
  return stderr;
}
