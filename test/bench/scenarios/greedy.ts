import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { cleanUp } from '../../support/cleanup';
import { GREEDY_READERS, ROLL_OR_UNDO, serveTo } from '../../support/greedy';
import { BASELINE, BUILDS, LIVE_LANES } from '../contenders';
import { interleave, median, printTarget, progress, range, Samples } from '../report';

const ROLLS = 150;
const BETWEEN_ROLLS_MS = 10;

/** How long a scorer's rolls take, while a reader with no token asks for all that the default limits allow. */
async function rollsBeside(name: string, main?: string) {
  const { act } = GREEDY_READERS[name]!;
  const { api, url, child, gameId: id } = await serveTo(name, 200, main);
  for (const turn of range(10)) await api.send(ROLL_OR_UNDO[turn % 2]!, { id });
  let isOver = false;
  const asking = (async () => {
    while (!isOver && (await act(url)).length > 0);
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
  await cleanUp();
  return times;
}

export async function commentFlood() {
  const times = new Samples('The median roll beside a flood of documents of comments, ms');
  await interleave('comments', 3, BUILDS, async (build) =>
    times.add(
      build,
      median(
        await rollsBeside(
          'documents of comments',
          build === BASELINE ? process.env.BASELINE : undefined,
        ),
      ),
    ),
  );
  times.print();
  printTarget('ours', times.median(LIVE_LANES), { most: 20 });
}

export async function greedyReaders() {
  console.log('\nA roll beside a greedy reader, with a 256 MB heap, ms');
  for (const name of Object.keys(GREEDY_READERS)) {
    progress(`greedy readers: ${name}`);
    const times = await rollsBeside(name);
    printTarget(`${name} (median ${median(times).toFixed()}), slowest`, Math.max(...times), {
      most: 100,
    });
  }
}
