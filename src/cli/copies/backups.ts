import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { BackupStatus } from '../../app/app';
import type { Telemetry } from '../../server/telemetry';
import { isPostgresUrl } from '../../store/engines/postgres-url';
import { failure } from '../database';
import { giveToOwner } from '../owner';
import type { BackupOrder } from './backup-process';
import {
  backupsOf,
  DAY_MS,
  deleteOldBackups,
  deleteOldKept,
  newBackup,
  partialOf,
  stemIn,
} from './names';
import { discard, keepFlushed } from './write';

const HOUR_MS = 3_600_000;
const NIGHTLY_HOUR = 4;

/** Takes a server's backups. A failure stops nothing, and is tried again each hour. */
export class Backups {
  readonly #stem: string;
  #lastAt: number | undefined;
  #failure: string | undefined;
  #dueAt = 0;
  #running: Promise<void> | undefined;
  #child: ChildProcess | undefined;

  constructor(
    private readonly folder: string,
    private readonly database: string,
    private readonly telemetry: Telemetry,
  ) {
    this.#stem = stemIn(folder);
    try {
      this.#lastAt = backupsOf(this.#stem)[0]?.at;
    } catch {
      // The first backup, which is then due, will say what is wrong with the folder.
    }
    if (this.#lastAt) telemetry.backedUp(this.#lastAt);
    if (this.#lastAt && Date.now() - this.#lastAt <= DAY_MS) this.#planNext(this.#lastAt);
  }

  readonly status = (): BackupStatus => ({
    lastAt: this.#lastAt,
    failure: this.#failure,
    sharesDisk: this.#sharesDisk(),
  });

  /** Call often. It goes by the wall clock, which may jump either way. */
  takeIfDue(): void {
    if (Date.now() < this.#dueAt && this.#dueAt < Date.now() + 2 * DAY_MS) return;
    this.#running ??= this.#take().finally(() => (this.#running = undefined));
  }

  async stop(): Promise<void> {
    this.#child?.kill('SIGKILL');
    await this.#running;
  }

  async #take(): Promise<void> {
    const at = Date.now();
    try {
      giveToOwner(mkdirSync(this.folder, { recursive: true, mode: 0o700 }) ?? '');
      deleteOldKept(this.#stem);
      const path = newBackup(this.#stem);
      if (!(await this.#write({ database: this.database, path, partial: partialOf(path) }))) return;
      [this.#lastAt, this.#failure] = [at, undefined];
      this.#planNext(at);
      this.telemetry.backedUp(at, path);
      deleteOldBackups(this.#stem);
    } catch (error) {
      this.#failure = failure('The backup failed', error).message;
      this.#dueAt = Date.now() + HOUR_MS;
      this.telemetry.backupFailed(this.#failure);
    }
  }

  /** Returns false if it was stopped. */
  async #write(order: BackupOrder): Promise<boolean> {
    const child = fork(join(__dirname, 'backup-process.js'), {
      execArgv: [],
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.#child = child;
    child.send(order);
    void keepFlushed(order.partial, () => child.exitCode === null && !child.signalCode);
    const [said] = await Promise.all([child.stderr && text(child.stderr), once(child, 'exit')]);
    discard(order.partial);
    if (child.exitCode === 0 || child.killed) return !child.killed;
    throw new Error(said?.trim() || `it was ended by ${child.signalCode}`);
  }

  /** A computer that is off at night takes one when the last is a day and an hour old. */
  #planNext(lastAt: number): void {
    const night = new Date(Date.now());
    night.setHours(NIGHTLY_HOUR, 0, 0, 0);
    if (+night <= Date.now()) night.setDate(night.getDate() + 1);
    this.#dueAt = Math.min(+night, lastAt + DAY_MS + HOUR_MS);
  }

  #sharesDisk(): boolean {
    try {
      return (
        !isPostgresUrl(this.database) && statSync(this.folder).dev === statSync(this.database).dev
      );
    } catch {
      return false;
    }
  }
}
