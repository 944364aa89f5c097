import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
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

/** With every character that a URL must escape. */
export const PASSWORD = 'p@ss:w/rd?#%41&é';

// PostgreSQL refuses to run as root.
const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
const ownerOfFiles = () =>
  process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : undefined;

/** A throwaway PostgreSQL on loopback: a new one, or a standby that follows the one at `primary`. */
export async function startCluster(settings: Record<string, string> = {}, primary?: string) {
  const folder = mkdtempSync(join(tmpdir(), 'live-lanes-pg-'));
  const data = join(folder, 'data');
  const owner = ownerOfFiles();
  if (owner) chownSync(folder, owner.uid, owner.gid);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(dirname(INITDB!), program), ['-D', data, ...args], {
      cwd: folder,
      ...owner,
    });

  const port = await freePort();
  const flags = Object.entries(settings).map(([name, value]) => `-c ${name}=${value}`);
  const options = [`-p ${port} -h 127.0.0.1 -k ${folder}`, ...flags].join(' ');
  const start = () => run('pg_ctl', '-w', '-l', join(folder, 'log'), '-o', options, 'start');
  const stop = (mode = 'fast') => run('pg_ctl', '-w', '-m', mode, 'stop');
  if (primary) await run('pg_basebackup', '-d', primary, '-R', '--checkpoint=fast', '--no-sync');
  else {
    writeFileSync(join(folder, 'password'), PASSWORD);
    const login = ['-U', 'postgres', '-A', 'scram-sha-256', '--pwfile', 'password'];
    await run('initdb', ...login, '-E', 'UTF8', '--no-locale', '--no-sync');
  }
  await start();
  return {
    url: `postgres://postgres:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/postgres`,
    start,
    stop,
    promote: () => run('pg_ctl', '-w', 'promote'),
    /** Puts a file that only PostgreSQL may read in its data folder. */
    addFile(name: string, text: string) {
      writeFileSync(join(data, name), text, { mode: 0o600 });
      if (owner) chownSync(join(data, name), owner.uid, owner.gid);
    },
    async remove() {
      await stop('immediate').catch(() => undefined);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
