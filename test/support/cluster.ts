import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram } from './optional';
import { freePort } from './ports';

const DEBIAN = '/usr/lib/postgresql';
const debianFolders = existsSync(DEBIAN)
  ? readdirSync(DEBIAN).map((each) => `${DEBIAN}/${each}/bin`)
  : [];

export const INITDB = findProgram('initdb', debianFolders);

/** A throwaway PostgreSQL on loopback. */
export async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), 'live-lanes-pg-'));
  const data = join(folder, 'data');
  // PostgreSQL refuses to run as root.
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  const owner = process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(dirname(INITDB!), program), ['-D', data, ...args], {
      cwd: folder,
      ...owner,
    });

  const port = await freePort();
  const options = `-p ${port} -h 127.0.0.1 -k ${folder}`;
  const start = () => run('pg_ctl', '-w', '-l', join(folder, 'log'), '-o', options, 'start');
  const stop = (mode = 'fast') => run('pg_ctl', '-w', '-m', mode, 'stop');
  await run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    stop,
    async remove() {
      await stop('immediate').catch(() => undefined);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
