import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { errorCode } from '../../store/engines/engine';

// The copies that a server makes by itself. Each one's age is the time in its name, in UTC, as a
// file's own time is lost when it is moved. Nothing whose name is not of this form is ever deleted.

export const DAY_MS = 24 * 3_600_000;
const KEPT_MS = 14 * DAY_MS;
const BACKUPS_ALWAYS_KEPT = 7;

const STAMP = String.raw`(\d{4}-\d\d-\d\d)T(\d\d)-(\d\d)-(\d\d)Z`;
const BACKUP = new RegExp(String.raw`^-${STAMP}\.db$`);
const KEPT = new RegExp(
  String.raw`^\.(?:before-upgrade|before-restore|damaged)-${STAMP}(?:-wal|-shm)?$`,
);
const PARTIAL = /^(?:\.[a-z-]+)?-[\dT-]+Z(?:\.db)?\.(\d+)\.partial(?:-\w+)?$/;

/** The stem of the names in a folder of backups. Beside a database, the stem is that file. */
export function stemIn(folder: string): string {
  return join(folder, 'live-lanes');
}

export function newBackup(stem: string): string {
  return unused((stamp) => `${stem}-${stamp}.db`);
}

export function newKept(
  stem: string,
  why: 'before-upgrade' | 'before-restore' | 'damaged',
): string {
  return unused((stamp) => `${stem}.${why}-${stamp}`);
}

/** What a copy is called until it is whole. */
export function partialOf(path: string): string {
  return `${path}.${process.pid}.partial`;
}

/** Newest first. One from the future was written by a wrong clock, and says nothing of today. */
export function backupsOf(stem: string): { path: string; at: number }[] {
  return dated(stem, BACKUP)
    .filter(({ at }) => at < Date.now() + DAY_MS)
    .sort((a, b) => b.at - a.at);
}

export function replacedByRestores(stem: string): string[] {
  return named(stem, new RegExp(String.raw`^\.before-restore-${STAMP}$`)).map(({ path }) => path);
}

/** Call only after a good backup. */
export function deleteOldBackups(stem: string): void {
  deleteOld(backupsOf(stem).slice(BACKUPS_ALWAYS_KEPT));
}

/** Also what a process that was killed has left half written. */
export function deleteOldKept(stem: string): void {
  deleteOld(dated(stem, KEPT));
  for (const { path, parts } of named(stem, PARTIAL))
    if (!isAnotherProcess(Number(parts[0]))) rmSync(path, { force: true });
}

function unused(pathAt: (stamp: string) => string): string {
  for (let at = Date.now(); ; at += 1000) {
    const path = pathAt(`${new Date(at).toISOString().slice(0, 19).replaceAll(':', '-')}Z`);
    if (!existsSync(path)) return path;
  }
}

function deleteOld(copies: readonly { path: string; at: number }[]): void {
  for (const { path, at } of copies) if (Date.now() - at > KEPT_MS) rmSync(path, { force: true });
}

function dated(stem: string, form: RegExp): { path: string; at: number }[] {
  return named(stem, form).map(({ path, parts: [day, ...time] }) => ({
    path,
    at: Date.parse(`${day}T${time.join(':')}Z`),
  }));
}

function named(stem: string, form: RegExp): { path: string; parts: string[] }[] {
  const [folder, start] = [dirname(stem), basename(stem)];
  return (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : []).flatMap(
    (entry) => {
      const found =
        entry.isFile() && entry.name.startsWith(start) && form.exec(entry.name.slice(start.length));
      return found ? { path: join(folder, entry.name), parts: found.slice(1) } : [];
    },
  );
}

function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
