import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { cleanUp } from '../../support/cleanup';
import { GREEDY_READERS, ROLL_OR_UNDO, serveTo } from '../../support/greedy';
import { median, printTarget, progress, range } from '../report';

const ROLLS = 150;
const BETWEEN_ROLLS_MS = 10;

/** A scorer's rolls, while a reader with no token asks for all that the default limits allow. */
export async function greedyReaders() {
  console.log('\nA roll beside a greedy reader, with a 256 MB heap, ms');
  for (const [name, { act }] of Object.entries(GREEDY_READERS)) {
    progress(`greedy readers: ${name}`);
    const { api, url, child, gameId: id } = await serveTo(name, 200);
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
    printTarget(`${name} (median ${median(times).toFixed()}), slowest`, Math.max(...times), {
      most: 100,
    });
    await cleanUp();
  }
}
