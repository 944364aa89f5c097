import { spawnSync } from 'node:child_process';
import { userInfo } from 'node:os';
import { quote } from '../../refusal/quote';

/** Whoever is to own the folder and run the server. */
export interface User {
  readonly name: string;
  readonly uid: number;
  readonly gid: number;
  readonly home: string;
  /** True when root sets it up for someone else. */
  readonly isOther: boolean;
  /** Whether a command succeeds when they run it. */
  can(command: string, ...args: string[]): boolean;
  checkCanWrite(folder: string): void;
}

export function findUser(named: string | undefined): User {
  const me = userInfo();
  const { SUDO_USER } = process.env;
  const name = named ?? (me.uid !== 0 ? me.username : SUDO_USER === 'root' ? undefined : SUDO_USER);
  if (!name)
    throw new Error('The server should not run as root. Say who is to own it, with --user NAME.');
  const isOther = name !== me.username;
  if (isOther && me.uid !== 0)
    throw new Error(`Only root can set it up for ${quote(name)}. Run this with sudo.`);
  const [found, , uid, gid, , home = ''] = isOther
    ? (spawnSync('getent', ['passwd', '--', name], { encoding: 'utf8' }).stdout ?? '').split(':')
    : [name, '', me.uid, me.gid, '', me.homedir];
  if (found !== name) throw new Error(`There is no user ${quote(name)}.`);
  const ids = { uid: Number(uid), gid: Number(gid) };
  const can = (command: string, ...args: string[]): boolean =>
    spawnSync(command, args, { ...(isOther && ids), cwd: '/' }).status === 0;
  return {
    name,
    home: String(home),
    ...ids,
    isOther,
    can,
    checkCanWrite(folder) {
      if (process.platform !== 'win32' && !can('test', '-w', folder))
        throw new Error(
          `${name} could not write backups in ${folder}. Name a folder that they can reach.`,
        );
    },
  };
}
