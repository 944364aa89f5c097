import { constants, setPriority } from 'node:os';
import { causeOf, openDatabase } from '../database';
import { keepAs, writeCopy } from './write';

// One backup, in a process of its own, so that no roll waits for it and a stop can end it.
// Its order comes as a message, as a URL's password must not be among its arguments.

export interface BackupOrder {
  readonly database: string;
  readonly partial: string;
  readonly path: string;
}

async function backUp({ database, partial, path }: BackupOrder): Promise<void> {
  setPriority(constants.priority.PRIORITY_LOW);
  const source = await openDatabase(database, 'read-all');
  await writeCopy(database, source, partial).finally(() => source.close());
  keepAs(partial, path);
}

process.once('message', (order: BackupOrder) => {
  backUp(order).then(
    () => process.exit(0),
    (error: unknown) => process.stderr.write(causeOf(error), () => process.exit(1)),
  );
});
