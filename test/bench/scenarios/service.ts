import assert from 'node:assert';
import { closeSync, fsyncSync, openSync, readFileSync, rmSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import * as d from '../../support/documents';
import { archiveOf, bowlTemplates } from '../archive';
import { LIVE_LANES, newFile, start } from '../contenders';
import { interleave, median, printTarget, progress, range, Samples } from '../report';

const TURNS = [
  'mutation ($id: ID) { rollBall(gameId: $id, pins: 1) { isSnapshot } }',
  'mutation ($id: ID!) { undo(gameId: $id) { isSnapshot } }',
];

/** The peak of the process that writes the backup; 0 when there is none. */
function peakOfChild(pid: number) {
  try {
    const child = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').trim();
    return Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child}/status`, 'utf8'))![1]) / 1024;
  } catch {
    return 0;
  }
}

/** A server that has no backup takes one as it starts. */
export async function backups() {
  const templates = await bowlTemplates();
  for (const size of [10_000, 100_000]) {
    progress(`backing up ${size} games`);
    const [{ file }, folder] = [archiveOf(templates, size), newFile()];
    const handle = openSync(file, 'r');
    fsyncSync(handle);
    closeSync(handle);
    const server = await start(LIVE_LANES, file, 0, [`--backups=${folder}`]);
    let [id, slowest, peak, turns, status] = ['', 0, 0, 0, { lastAt: null, failure: null }];
    const began = performance.now();
    while (!status.lastAt && !status.failure) {
      if (turns % 1000 === 0)
        id = (await server.send('mutation { createGame { game { id } } }')).game.id;
      const sent = performance.now();
      await server.send(TURNS[turns++ % 2]!, { id });
      slowest = Math.max(slowest, performance.now() - sent);
      peak = Math.max(peak, peakOfChild(server.pid));
      await delay(20);
      status = await server.send('{ backups { lastAt failure } }');
    }
    assert.equal(status.failure, null);
    console.log(`\nA backup of ${size} games`);
    printTarget('seconds', (performance.now() - began) / 1000);
    printTarget(`the slowest of ${turns} rolls, ms`, slowest, { most: 100 });
    printTarget("its process's peak memory, MB", peak);
    printTarget("the server's, MB", (await server.usage()).peakBytes / 2 ** 20);
    await server.stop();
    for (const each of [file, folder]) rmSync(each, { recursive: true });
  }
}

export async function records() {
  const server = await start(LIVE_LANES);
  const players: { size: number; playerId: string }[] = [];
  for (const size of [2000, 20_000]) {
    const { id: playerId } = await server.send(String(d.CreatePlayerDocument), { name: 'Keen' });
    for (const part of range(size / 500)) {
      const scores = range(500).map((at) => ({
        at: new Date((part * 500 + at) * 3_600_000).toISOString(),
        notation: 'X 7/ 9- X -8 8/ -6 X X X81',
      }));
      await server.send(String(d.RecordScoresDocument), { playerId, scores });
    }
    players.push({ size, playerId });
  }
  const times = new Samples("A page of 50 of a player's scores, by the games in their record, ms");
  await interleave('records', 7, players, async ({ size, playerId }) => {
    const each: number[] = [];
    let after: string | undefined;
    while (each.length < 39) {
      const began = performance.now();
      const page = await server.send(String(d.GetPlayerScoresDocument), {
        playerId,
        withOwn: true,
        first: 50,
        after,
      });
      each.push(performance.now() - began);
      assert.equal(page.edges.length, 50);
      after = page.pageInfo.endCursor;
    }
    times.add(String(size), median(each));
  });
  times.print();
  printTarget('20,000 against 2,000', times.ratio('20000', '2000'), { most: 1.1 });
  await server.stop();
}
