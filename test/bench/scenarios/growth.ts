import assert from 'node:assert/strict';
import { closeSync, fsyncSync, openSync, statSync } from 'node:fs';
import { archiveOf, bowlTemplates, LANES } from '../archive';
import { type Contender, LIVE_LANES, start } from '../contenders';
import { interleave, median, printTarget, progress, range, Samples } from '../report';
import { BALLS, checkSheet, CREATE, READ } from '../workload';

const SIZES = [10_000, 100_000];
const REPEATS = 60;

async function millisecondsOf(work: () => Promise<unknown>) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

function operationsOn({ send, roll }: Contender, ids: string[], lane: number) {
  const expectLength = (list, length) => assert.equal(list.length, length);
  const games = (filter: string, found: number) => async () =>
    expectLength((await send(`{ games(${filter}) { edges { node { id score } } } }`)).edges, found);
  const highScores = (filter: string) => async () =>
    expectLength(await send(`{ highScores(${filter}) { bowler { name score } } }`), 10);
  let playerId: string | undefined;
  const today = new Date(Date.now() - 12 * 3_600_000).toISOString();
  return {
    rollBall: (repeat: number) => roll(lane, repeat - 1),
    // A different old game each time, so that none is in the cache.
    game: async () =>
      checkSheet(await send(READ, { id: ids.pop() }), BALLS.length + 1, BALLS.length),
    lanes: async () =>
      assert((await send('{ lanes { number game { score } } }')).length > LANES.length),
    games: games('first: 20', 20),
    'games, filtered': games('bowlerName: "hook", lane: 7, status: COMPLETE', 20),
    'games, none found': games('bowlerName: "hook", status: STOPPED', 0),
    'games, today': games(`since: "${today}"`, 20),
    playerStats: async () => {
      playerId ??= (await send('{ players { id } }'))[0].id;
      const stats = await send(
        `{ playerStats(playerId: "${playerId}") { games average leaves { standing attempts conversions } } }`,
      );
      assert(stats.games >= 500 && stats.leaves.length === 7);
    },
    highScores: highScores('first: 10'),
    'highScores, today': highScores(`since: "${today}"`),
  };
}

export async function growth() {
  const templates = await bowlTemplates();
  const archives = SIZES.map((size) => {
    progress(`storing ${size} games`);
    const archive = archiveOf(templates, size);
    // Or else writing it back would slow the rolls that are timed.
    const handle = openSync(archive.file, 'r');
    fsyncSync(handle);
    closeSync(handle);
    return { size, ...archive };
  });

  const times = new Map<string, Samples>();
  const record = (what: string, size: number, milliseconds: number) => {
    if (!times.has(what)) times.set(what, new Samples(`${what} by stored games, ms`));
    times.get(what)!.add(String(size), milliseconds);
  };
  let lane = LANES.length;
  await interleave('stored games', 5, archives, async ({ size, file, ids }) => {
    let server!: Contender;
    record(
      'start-up',
      size,
      await millisecondsOf(async () => (server = await start(LIVE_LANES, file))),
    );
    await server.send(CREATE, { lane: ++lane });
    for (const [what, operation] of Object.entries(operationsOn(server, ids, lane))) {
      const each: number[] = [];
      for (const repeat of range(REPEATS)) each.push(await millisecondsOf(() => operation(repeat)));
      record(what, size, median(each));
    }
    await server.stop();
  });

  for (const [what, samples] of times) {
    samples.print();
    // The smaller archive holds only half of the player's games.
    if (what === 'playerStats') continue;
    printTarget('100,000 against 10,000', samples.ratio('100000', '10000'), { most: 2 });
  }
  printTarget(
    'ms for the statistics of a player with 1,000 games among 100,000',
    times.get('playerStats')!.median('100000'),
    { most: 20 },
  );
  printTarget('KB on disk for each game', statSync(archives[1]!.file).size / SIZES[1]! / 1000);
}
