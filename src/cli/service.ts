import type { Logger } from 'pino';
import { App } from '../app/app';
import { type RunningServer, startServer } from '../server/server';
import { Telemetry } from '../server/telemetry';
import type { Store } from '../store/contract/store';
import { errorCode } from '../store/engines/engine';
import { createSqlStore } from '../store/sql-store';
import { failure, openDatabase, openPubSub } from './database';
import { SET_A_STAFF_TOKEN, type Settings } from './settings';

export interface Service extends RunningServer {
  readonly app: App;
  readonly store: Store;
  readonly telemetry: Telemetry;
}

/** Puts the parts together. If it cannot start, it leaves nothing open. */
export async function startService(settings: Settings, log: Logger): Promise<Service> {
  const telemetry = new Telemetry(log);
  const store = createSqlStore(
    await openDatabase(settings.database, 'serve', settings.statementTimeoutMs, (words) =>
      log.warn(words),
    ),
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

    app = await App.start(store, pubSub, telemetry, settings);
    const server = await startServer(app, telemetry, settings);
    return {
      url: server.url,
      app,
      store,
      telemetry,
      stop: () => server.stop().finally(closeDatabase),
    };
  } catch (error) {
    await app?.stop();
    await closeDatabase();
    if (errorCode(error) !== 'EADDRINUSE') throw failure('Cannot start', error);
    throw new Error(`Port ${settings.port} is taken. Choose another with --port.`, {
      cause: error,
    });
  }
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
