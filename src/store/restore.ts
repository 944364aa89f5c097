import { type OnProgress, replaceRows } from './copy';
import { type Engine, MIGRATIONS_TABLE, type Sql } from './engines/engine';
import { migrateWithin } from './formats/migrations';
import { readInstallation, requireStaffToken } from './records/installation';
import { deleteTokens } from './records/tokens';

export interface Restored {
  readonly games: number;
  /** How many of the backup's tokens were left out. */
  readonly tokensDropped: number;
}

/**
 * Puts a backup of the current format in the place of all that a database holds, in one
 * transaction. A token survives only if both list it, as any other may have been revoked since.
 */
export function restoreDatabase(
  backup: Engine,
  to: Engine,
  onProgress: OnProgress,
): Promise<Restored> {
  return to.transact(async (target) => {
    await migrateWithin(to, target);
    // Every change reads this table first, so a server that was left running waits.
    await to.lockTable(target, MIGRATIONS_TABLE);
    const { needsStaffToken } = await readInstallation(target);
    const stillListed = new Set(await tokenIdsIn(target));

    const games = await replaceRows(backup.db, to, target, onProgress);
    const dropped = (await tokenIdsIn(target)).filter((id) => !stillListed.has(id));
    await deleteTokens(target, dropped);
    if (needsStaffToken) await requireStaffToken(target);
    return { games, tokensDropped: dropped.length };
  });
}

async function tokenIdsIn(db: Sql): Promise<string[]> {
  return (await db.selectFrom('tokens').select('id').execute()).map(({ id }) => id);
}
