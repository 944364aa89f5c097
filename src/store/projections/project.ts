import { isDeepStrictEqual } from 'node:util';
import { rewritesLog } from '../../game/event';
import { replay } from '../../game/evolve';
import type { Game } from '../../game/game';
import { lanesAfter } from '../../game/lane';
import type { Sql } from '../engines/engine';
import { eventsFrom } from '../event-log';
import { listLanes } from '../records/lanes';
import { saveHead } from './heads';
import { playsOf } from './lane-use';
import { saveLane } from './lanes';
import { listingsOf } from './listings';
import { appearancesOf, talliesOf } from './players';
import { scoresOf } from './scores';
import { saveSummary } from './summaries';

/** The tables whose rows for a game follow from that game alone. */
const PROJECTIONS = [
  { table: 'listings', rowsOf: listingsOf },
  { table: 'scores', rowsOf: scoresOf },
  { table: 'appearances', rowsOf: appearancesOf },
  { table: 'tallies', rowsOf: talliesOf },
  { table: 'plays', rowsOf: playsOf },
] as const;

/** Brings the tables that queries read up to a game's new version. */
export async function project(db: Sql, game: Game): Promise<void> {
  const number = await saveHead(db, game);
  for (const lane of lanesAfter(game)) await saveLane(db, lane);
  await saveSummary(db, game);
  // A rewrite has changed the earlier version too, so comparing with that would find nothing.
  const isRewritten = rewritesLog(game.event.change);
  for (const projection of PROJECTIONS) {
    const before = game.previous ? projection.rowsOf(game.previous, number) : [];
    if (!isRewritten && isDeepStrictEqual(projection.rowsOf(game, number), before)) continue;
    await rewrite(db, projection, game, number);
  }
}

/** Makes a stored game's rows again from its log. */
export async function rebuild(db: Sql, id: string, number: number): Promise<void> {
  const game = replay(await eventsFrom(db, id, 1));
  if (!game) return;
  for (const lane of lanesAfter(game)) {
    const [stored] = await listLanes(db, lane.number);
    if (stored?.version === lane.version) await saveLane(db, lane);
  }
  for (const projection of PROJECTIONS) await rewrite(db, projection, game, number);
}

async function rewrite(
  db: Sql,
  { table, rowsOf }: (typeof PROJECTIONS)[number],
  game: Game,
  number: number,
): Promise<void> {
  const rows = rowsOf(game, number);
  await db.deleteFrom(table).where('game_number', '=', number).execute();
  if (rows.length > 0) await db.insertInto(table).values(rows).execute();
}
