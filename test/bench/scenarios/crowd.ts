import { setTimeout as delay } from 'node:timers/promises';
import { Audience } from '../audience';
import {
  BASELINE,
  BUILDS,
  type Contender,
  cpuMicrosOf,
  LIVE_LANES,
  MERCURIUS,
  RAW,
  start,
  STOCK,
} from '../contenders';
import { interleave, printTarget, progress, range, Samples } from '../report';
import { HALFWAY, UNDO, WATCH } from '../workload';

const ALL = [...BUILDS, STOCK, MERCURIUS, RAW];
const isFast = (name: string) => BUILDS.includes(name) || name === RAW;

/** One half-bowled game. A ball is rolled and undone by turns, so that updates keep one size. */
async function crowdAt(server: Contender, viewers: number, warmUpChanges = 0, compresses = false) {
  const id = await server.bowl(1, HALFWAY);
  const change = (turn: number) =>
    turn % 2 ? server.roll(1, HALFWAY - 1) : server.send(UNDO, { id });
  for (const turn of range(warmUpChanges)) await change(turn);
  const { rssBytes } = await server.usage();
  const audience = await new Audience(WATCH, compresses).join(
    server.url,
    Array(viewers).fill(1),
    HALFWAY + warmUpChanges,
  );
  return {
    server,
    audience,
    async kilobytesEach() {
      await delay(1000);
      return ((await server.usage()).rssBytes - rssBytes) / viewers / 1000;
    },
    async microsPerDelivery(updates: number) {
      const micros = await cpuMicrosOf(server, async () => {
        for (const update of range(updates)) {
          await Promise.all([audience.expect(viewers), change(update)]);
        }
      });
      return micros / updates / viewers;
    },
    check: () => audience.check(() => HALFWAY - 1),
    async stop() {
      audience.leave();
      await server.stop();
    },
  };
}

export async function thousandViewers() {
  const cpu = new Samples('One game, 1,000 viewers, µs of server CPU per delivery');
  const updatesFor = (name: string) => (isFast(name) ? 30 : 2);
  const crowds: Awaited<ReturnType<typeof crowdAt>>[] = [];
  for (const name of ALL) {
    progress(`1,000 viewers, warming up ${name}`);
    const crowd = await crowdAt(await start(name), 1000, 1000);
    await crowd.microsPerDelivery(updatesFor(name));
    crowds.push(crowd);
  }
  let bytes = 0;
  await interleave(
    '1,000 viewers',
    9,
    crowds,
    async ({ server: { name }, microsPerDelivery, check }) => {
      cpu.add(name, await microsPerDelivery(updatesFor(name)));
      bytes = check();
    },
  );
  for (const crowd of crowds) await crowd.stop();

  cpu.print();
  printTarget('bytes in an update', bytes);
  printTarget('the stock stack takes, in times ours', cpu.ratio(STOCK, LIVE_LANES), { least: 15 });
  printTarget('Mercurius takes, in times ours', cpu.ratio(MERCURIUS, LIVE_LANES), { least: 15 });
  printTarget('ours, in times raw ws', cpu.ratio(LIVE_LANES, RAW), { most: 1.3 });
  cpu.compare(LIVE_LANES, BASELINE, { most: 1.1 });
}

export async function compressedCrowd() {
  const memory = new Samples(
    '10,000 idle subscribers with compression, KB of resident memory each',
  );
  const cpu = new Samples(
    'One game, 10,000 viewers with compression, µs of server CPU per delivery',
  );
  let [sent, whole] = [0, 0];
  await interleave('compressed viewers', 3, [LIVE_LANES], async (name) => {
    const crowd = await crowdAt(await start(name), 10_000, 0, true);
    memory.add(name, await crowd.kilobytesEach());
    await crowd.microsPerDelivery(2);
    const before = crowd.audience.bytesRead();
    cpu.add(name, await crowd.microsPerDelivery(2));
    [sent, whole] = [(crowd.audience.bytesRead() - before) / 2, crowd.check()];
    await crowd.stop();
  });
  memory.print();
  printTarget('ours', memory.median(LIVE_LANES), { most: 30 });
  cpu.print();
  printTarget('bytes sent for an update', sent);
  printTarget('as a part of the whole', sent / whole, { most: 0.2 });
}

export async function tenThousandViewers() {
  const memory = new Samples('10,000 idle subscribers, KB of resident memory each');
  const cpu = new Samples('One game, µs of server CPU per delivery');
  await interleave('10,000 viewers', 3, ALL, async (name) => {
    // These take long to fill, and their memory hardly varies.
    if (!isFast(name) && memory.has(name)) return;
    const crowd = await crowdAt(await start(name), 10_000);
    memory.add(name, await crowd.kilobytesEach());
    if (isFast(name)) {
      await crowd.microsPerDelivery(2);
      cpu.add(`${name}, 10,000 viewers`, await crowd.microsPerDelivery(8));
      crowd.check();
    }
    await crowd.stop();
    if (name !== LIVE_LANES) return;

    const smaller = await crowdAt(await start(name), 1000);
    await smaller.microsPerDelivery(20);
    cpu.add(`${name}, 1,000 viewers`, await smaller.microsPerDelivery(80));
    smaller.check();
    await smaller.stop();
  });

  memory.print();
  printTarget('ours', memory.median(LIVE_LANES), { most: 14 });
  cpu.print();
  const growth = cpu.ratio(`${LIVE_LANES}, 10,000 viewers`, `${LIVE_LANES}, 1,000 viewers`);
  printTarget('ours at 10,000, in times ours at 1,000', growth, { most: 1.5 });
}
