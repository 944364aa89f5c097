import type { GameRef } from '../game/game';
import type { Lane } from '../game/lane';
import type { Engine, Sql } from './engines/engine';
import { eventsAfter, insertEvent, laneHistory } from './event-log';
import { listGames, listHighScores, project } from './projections/project';
import { findReceipt, saveReceipt } from './receipts';
import { readFormat } from './formats/migrations';
import { prepared } from './engines/prepared';
import type { Store, Transaction } from './store';

const LANE_COLUMNS = ['lanes.number', 'lanes.version', 'game_id as gameId', 'state'] as const;
const IDS_PER_QUERY = 1000;

const selectLane = prepared((db, { number }: { number: number }) =>
  db.selectFrom('lanes').select(LANE_COLUMNS).where('number', '=', number),
);

export function createSqlStore(engine: Engine): Store {
  const { db } = engine;
  return {
    async transact(work) {
      const attempt = (): ReturnType<typeof work> =>
        db.transaction().execute((transaction) => work(transactionOn(engine, transaction)));
      try {
        return await attempt();
      } catch (error) {
        // One key, sent twice at once, may share no lock. The loser finds it on a second look.
        if (engine.isDuplicate(error)) return attempt();
        throw error;
      }
    },

    lanes(only) {
      const all = db
        .selectFrom('lanes')
        .innerJoin('games', 'games.id', 'game_id')
        .select([...LANE_COLUMNS, 'games.version as gameVersion'])
        .orderBy('lanes.number');
      return (only === undefined ? all : all.where('lanes.number', '=', only)).execute();
    },

    async heads(gameIds) {
      const found: GameRef[] = [];
      for (let start = 0; start < gameIds.length; start += IDS_PER_QUERY) {
        const ids = gameIds.slice(start, start + IDS_PER_QUERY);
        const query = db.selectFrom('games').select(['id', 'version']).where('id', 'in', ids);
        found.push(...(await query.execute()));
      }
      return found;
    },

    eventsAfter: (gameId, version) => eventsAfter(db, gameId, version),
    laneHistory: (lane, after, before) => laneHistory(db, lane, after, before),
    games: (query) => listGames(db, query),
    highScores: (query) => listHighScores(db, query),
    ping: async () => void (await readFormat(db)),
    close: () => db.destroy(),
  };
}

function transactionOn(engine: Engine, db: Sql): Transaction {
  return {
    async lockLanes(numbers) {
      const lanes: Lane[] = [];
      for (const number of new Set(numbers.toSorted((a, b) => a - b))) {
        await engine.lock(db, 'lane', number);
        lanes.push(...(await selectLane(db, { number })));
      }
      return lanes;
    },
    lockGame: (id) => engine.lock(db, 'game', id),
    findReceipt: (key) => findReceipt(db, key),
    eventsAfter: (gameId, version) => eventsAfter(db, gameId, version),
    saveReceipt: (key, receipt) => saveReceipt(db, key, receipt),
    async append(game) {
      await insertEvent(db, game.event);
      await project(db, game);
    },
  };
}
