import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { cleanUp } from '../../support/cleanup';
import { busyGame, GREEDY_READERS, ROLL_OR_UNDO } from '../../support/greedy';
import { spawnServer } from '../../support/processes';
import { STAFF_TOKEN } from '../../support/service';
import { newFile } from '../contenders';
import { median, percentile, printTarget, progress, range } from '../report';

const ROLLS = 60;
const BETWEEN_ROLLS_MS = 50;

/** A scorer's rolls, while a reader with no token asks for all that the default limits allow. */
export async function greedyReaders() {
  console.log('\nA roll beside a greedy reader, with a 512 MB heap, ms');
  for (const [name, { prepare, act }] of Object.entries(GREEDY_READERS)) {
    progress(`greedy readers: ${name}`);
    const { api, url, child } = await spawnServer(
      ['--database', newFile(), '--rate-limit', '200'],
      {
        env: { LIVE_LANES_STAFF_TOKEN: STAFF_TOKEN, NODE_OPTIONS: '--max-old-space-size=512' },
      },
    );
    const id = await busyGame(api);
    await prepare?.(api);
    // The staff's own budget fills up again.
    await delay(2000);

    let isOver = false;
    const asks = (await act(url)).length > 0;
    const asking = (async () => {
      while (asks && !isOver) await act(url);
    })();
    const times: number[] = [];
    for (const turn of range(ROLLS)) {
      await delay(BETWEEN_ROLLS_MS);
      const began = performance.now();
      await api.send(ROLL_OR_UNDO[turn % 2]!, { id });
      times.push(performance.now() - began);
    }
    isOver = true;
    await asking;
    assert.equal(child.exitCode ?? child.signalCode, null);
    printTarget(`${name} (p90 ${percentile(times, 0.9).toFixed()}), median`, median(times), {
      most: 30,
    });
    await cleanUp();
  }
}
