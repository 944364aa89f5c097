import { resolve } from 'node:path';
import type { Logger } from 'pino';
import { App } from '../app/app';
import { type RunningServer, startServer } from '../server/server';
import { Telemetry } from '../server/telemetry';
import type { Store } from '../store/contract/store';
import { errorCode } from '../store/engines/engine';
import { IN_MEMORY } from '../store/engines/sqlite';
import { createSqlStore } from '../store/sql-store';
import { Backups } from './copies/backups';
import { deleteOldKept } from './copies/names';
import { failure, isFile, openDatabase, openPubSub } from './database';
import { SET_A_STAFF_TOKEN, type Settings } from './settings';

const TIDY_EVERY_MS = 3_600_000;

export interface Service extends RunningServer {
  readonly app: App;
  readonly store: Store;
  readonly telemetry: Telemetry;
  /** What the start did that its owner should know. */
  readonly notices: readonly string[];
}

/** Puts the parts together. If it cannot start, it leaves nothing open. */
export async function startService(settings: Settings, log: Logger): Promise<Service> {
  const telemetry = new Telemetry(log);
  const { database } = settings;
  if (settings.backups && database === IN_MEMORY)
    throw new Error('A database in memory can have no --backups.');
  const notices: string[] = [];
  const store = createSqlStore(
    await openDatabase(database, 'serve', {
      statementMs: settings.statementTimeoutMs,
      mustExist: settings.config !== undefined,
      warn: (words) => log.warn(words),
      say: (words) => notices.push(words),
    }),
    (why) => {
      log.error({ why }, 'the database is from a newer release; upgrade this server');
    },
  );
  const pubSub = openPubSub(settings.database, (error) => {
    log.warn(
      { err: error },
      'cannot hear other servers, so their changes come up to two seconds late',
    );
  });
  const closeDatabase = async (): Promise<void> => {
    await Promise.all([pubSub.close(), store.close()]);
  };

  let app: App | undefined;
  try {
    await checkStaffToken(store, settings);

    const backups = settings.backups
      ? new Backups(resolve(settings.backups), database, telemetry)
      : undefined;
    app = await App.start(store, pubSub, telemetry, { ...settings, backupStatus: backups?.status });
    const server = await startServer(app, telemetry, settings);
    const stopChores = startChores(settings, backups, log);
    const stop = (): Promise<void> =>
      stopChores()
        .then(() => server.stop())
        .finally(closeDatabase);
    return { url: server.url, app, store, telemetry, notices, stop };
  } catch (error) {
    await app?.stop();
    await closeDatabase();
    if (errorCode(error) !== 'EADDRINUSE') throw failure('Cannot start', error);
    throw new Error(`Port ${settings.port} is taken. Choose another with --port.`, {
      cause: error,
    });
  }
}

/** Takes backups, and deletes the copies that upgrades and restores have kept. Returns the function that stops it. */
function startChores(
  { database, sweepIntervalMs }: Settings,
  backups: Backups | undefined,
  log: Logger,
): () => Promise<void> {
  let tidiedAt = 0;
  const doChores = (): void => {
    backups?.takeIfDue();
    if (!isFile(database) || Math.abs(Date.now() - tidiedAt) < TIDY_EVERY_MS) return;
    tidiedAt = Date.now();
    try {
      deleteOldKept(resolve(database));
    } catch (error) {
      log.warn({ err: error }, 'could not delete old copies of the database');
    }
  };
  const timer = setInterval(doChores, sweepIntervalMs);
  doChores();
  return async () => {
    clearInterval(timer);
    await backups?.stop();
  };
}

/** Without this, a variable that has gone missing would make every visitor staff. */
async function checkStaffToken(store: Store, { staffToken }: Settings): Promise<void> {
  const { needsStaffToken } = await store.installation();
  if (staffToken && !needsStaffToken) await store.transact((each) => each.requireStaffToken());
  if (!staffToken && needsStaffToken)
    throw new Error(
      `this database has been served with a staff token, and none is set. ${SET_A_STAFF_TOKEN}`,
    );
}
