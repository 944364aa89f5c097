import type { Game, GameRef } from '../../game/game';
import { inBatches } from '../engines/batches';
import { type Sql, unavailable } from '../engines/engine';
import { prepared } from '../engines/prepared';

const insert = prepared((db, { id, version, at }: GameRef) =>
  db
    .insertInto('games')
    .values({ id, version, created_at: at, changed_at: at })
    .returning('number'),
);

const advance = prepared((db, args: GameRef & { fromVersion: number; fromAt: number }) =>
  db
    .updateTable('games')
    .set({ version: args.version, changed_at: args.at })
    .where('id', '=', args.id)
    .where('version', '=', args.fromVersion)
    .where('changed_at', '=', args.fromAt)
    .returning('number'),
);

/** Makes this version the game's latest, if it follows the stored one. Returns the game's number. */
export async function saveHead(db: Sql, { id, version, event, previous }: Game): Promise<number> {
  const head = { id, version, at: event.at };
  const [saved] = previous
    ? await advance(db, { ...head, fromVersion: previous.version, fromAt: previous.event.at })
    : await insert(db, head);
  if (saved) return saved.number;
  throw unavailable(new Error(`Version ${version} of game ${id} does not follow the stored one.`));
}

export function listHeads(db: Sql, gameIds: readonly string[]): Promise<GameRef[]> {
  const query = db.selectFrom('games').select(['id', 'version', 'changed_at as at']);
  return inBatches(gameIds, (ids) => query.where('id', 'in', ids).execute());
}
