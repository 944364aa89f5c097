import assert from 'node:assert/strict';
import Database from 'better-sqlite3';
import { GetChangesDocument } from '../../support/documents';
import { LIVE_LANES, newFile, start } from '../contenders';
import { interleave, median, printTarget, Samples } from '../report';

const SIZES = [100_000, 1_000_000];
const SUBJECTS = 100;

/** Copies of one real change, a minute apart, spread over a hundred subjects. */
async function historyOf(size: number) {
  const file = newFile();
  const writer = await start(LIVE_LANES, file);
  await writer.send('mutation { openLane(lane: 1) { id } }');
  await writer.stop();
  new Database(file)
    .exec(
      `with recursive turns(turn) as (select 2 union all select turn + 1 from turns where turn < ${size})
        insert into changes select turn, at + 60000 * turn, actor, token_id, mutation, body from turns, changes where number = 1;
      insert into change_subjects select 'subject ' || (number % ${SUBJECTS}), number from changes order by 1, 2`,
    )
    .close();
  return { size, server: await start(LIVE_LANES, file) };
}

export async function history() {
  const stores = [await historyOf(SIZES[0]!), await historyOf(SIZES[1]!)];
  for (const [what, variables] of Object.entries({
    'all changes': {},
    "one subject's changes": { about: 'subject 7' },
  })) {
    const times = new Samples(`The first page of ${what}, by stored changes, ms`);
    await interleave(what, 7, stores, async ({ size, server }) => {
      const each: number[] = [];
      while (each.length < 60) {
        const began = performance.now();
        assert.equal((await server.send(String(GetChangesDocument), variables)).edges.length, 50);
        each.push(performance.now() - began);
      }
      times.add(String(size), median(each));
    });
    times.print();
    printTarget('1,000,000 against 100,000', times.ratio('1000000', '100000'), { most: 1.1 });
  }
  for (const { server } of stores) await server.stop();
}
