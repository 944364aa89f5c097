import type { Lane } from '../game/lane';
import type { Engine, Sql } from './engines/engine';
import { eventsFrom, insertEvent, isStored, laneHistory } from './event-log';
import { checkFormat } from './formats/migrations';
import { listHeads } from './projections/heads';
import { findLane, listLanes } from './projections/lanes';
import { listGames } from './projections/listings';
import { project } from './projections/project';
import { listHighScores } from './projections/scores';
import { findReceipt, saveReceipt } from './receipts';
import { NewerFormat, type Store, type Transaction } from './store';

/** `onNewerFormat` is called once, with words for the log. */
export function createSqlStore(engine: Engine, onNewerFormat?: (why: string) => void): Store {
  let newer: NewerFormat | undefined;

  /** Makes a method of a query, which is refused for ever once any has found a newer format. */
  const method =
    <Args extends unknown[], Result>(query: (db: Sql, ...args: Args) => Promise<Result>) =>
    async (...args: Args): Promise<Result> => {
      if (newer) throw newer;
      try {
        return await query(engine.db, ...args);
      } catch (error) {
        if (error instanceof NewerFormat && !newer) {
          newer = error;
          onNewerFormat?.(error.why);
        }
        throw error;
      }
    };

  return {
    transact: (work) => method(() => transact(engine, work))(),
    eventsFrom: method(eventsFrom),
    isStored: method(isStored),
    lanes: method(listLanes),
    laneHistory: method(laneHistory),
    heads: method(listHeads),
    games: method(listGames),
    highScores: method(listHighScores),
    checkFormat: method(checkFormat),
    checkWritable: method(() => engine.checkWritable()),
    close: () => engine.close(),
  };
}

async function transact<T>(
  engine: Engine,
  work: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  const attempt = (): Promise<T> =>
    engine.transact(async (db) => {
      // A migration locks the table that this reads, so none can come between it and the commit.
      await checkFormat(db);
      return work(transactionOn(engine, db));
    });
  try {
    return await attempt();
  } catch (error) {
    // One key, sent twice at once, may share no lock. The loser finds it on a second look.
    if (engine.isDuplicate(error)) return attempt();
    throw error;
  }
}

function transactionOn(engine: Engine, db: Sql): Transaction {
  return {
    async lockLanes(numbers) {
      const lanes: Lane[] = [];
      for (const number of new Set(numbers.toSorted((a, b) => a - b))) {
        await engine.lock(db, 'lane', number);
        const lane = await findLane(db, number);
        if (lane) lanes.push(lane);
      }
      return lanes;
    },
    lockGame: (id) => engine.lock(db, 'game', id),
    findReceipt: (key) => findReceipt(db, key),
    saveReceipt: (key, receipt) => saveReceipt(db, key, receipt),
    eventsFrom: (gameId, version) => eventsFrom(db, gameId, version),
    async append(game) {
      await insertEvent(db, game.event);
      await project(db, game);
    },
  };
}
