import Database from 'better-sqlite3';
import { LIVE_LANES, newFile, start } from './contenders';
import { range } from './report';
import { BALLS } from './workload';

export const LANES = range(20);
const HOUR_MS = 3_600_000;

/** A file with one whole game on each lane, bowled through the API. */
export async function bowlTemplates() {
  const file = newFile();
  const server = await start(LIVE_LANES, file);
  for (const lane of LANES) await server.bowl(lane, BALLS.length + 1);
  // One game has a player, and is mended pin by pin so that it has leaves.
  const { id: playerId } = await server.send('mutation { createPlayer(name: "Regular") { id } }');
  const { game } = await server.send('{ lane(number: 1) { game { id bowlers { id } } } }');
  const ids = `gameId: "${game.id}", bowlerId: "${game.bowlers[0].id}"`;
  await server.send(`mutation { updateBowler(${ids}, playerId: "${playerId}") { isSnapshot } }`);
  for (const frame of range(7)) {
    await server.send(
      `mutation { correctFrame(${ids}, frame: ${frame}, balls: [{ standing: [${frame}, 10] }, { pins: 2 }]) { isSnapshot } }`,
    );
  }
  await server.stop();
  return file;
}

/** A file of `games` games: the templates, and earlier copies of them with their own ids and keys. */
export function archiveOf(templates: string, games: number) {
  const file = newFile();
  new Database(templates).exec(`vacuum into '${file}'`).close();
  const db = new Database(file);
  const indexes = db
    .prepare("select name, sql from sqlite_master where type = 'index' and sql is not null")
    .all() as { name: string; sql: string }[];
  const copies = games / LANES.length - 1;
  const versions = BALLS.length + 10;

  db.exec(`
    pragma journal_mode = off; pragma synchronous = off; pragma cache_size = -1000000;
    pragma temp_store = memory; pragma threads = 2;
    attach '${templates}' as template;
    ${indexes.map(({ name }) => `drop index main.${name};`).join('')}

    update main.games set number = number + ${games - LANES.length};
    update main.listings set game_number = game_number + ${games - LANES.length};
    update main.scores set game_number = game_number + ${games - LANES.length};
    update main.events set lane_version = lane_version + ${copies * versions};
    update main.lanes set version = version + ${copies * versions};

    create temp table copies as
      with recursive turns(turn) as (select 0 union all select turn + 1 from turns where turn < ${copies - 1})
      select lower(hex(randomblob(10))) as id, turn * ${LANES.length} + number as number, turn,
        (${copies} - turn) * ${HOUR_MS} as age, id as old_id, number as old_number
      from turns, template.games order by 1;

    insert into main.games select copies.number, copies.id, version, changed_at - age, created_at - age
      from copies join template.games on games.id = old_id order by 1;
    insert into main.receipts
      select id || '-' || version, fingerprint, id, version from copies cross join template.receipts on subject = old_id;
    insert into main.events
      select id, version, at - age, actor, replace(change, old_id, id), lane_number,
        lane_version + turn * ${versions}, null, null
      from copies cross join template.events on game_id = old_id;
    insert into main.listings
      select number, name, lane_number, status from copies cross join template.listings on game_number = old_number;
    insert into main.scores
      select number, replace(bowler_id, old_id, id), ruleset, 60 + abs(random()) % 200, finished_at - age, finished_version, player_id
    from copies cross join template.scores on game_number = old_number;

    insert into main.tallies
      select player_id, finished_at - age, id, number, tally, is_counted
      from copies cross join template.tallies on game_number = old_number order by age limit 999;

    ${indexes.map(({ sql }) => `${sql};`).join('')}`);
  const ids = db
    .prepare('select id from main.games where version = ? order by id limit 1000')
    .pluck()
    .all(BALLS.length + 1) as string[];
  db.close();
  return { file, ids };
}
