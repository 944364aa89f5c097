import { setTimeout as delay } from 'node:timers/promises';
import { Audience } from '../audience';
import { BASELINE, BUILDS, cpuMicrosOf, LIVE_LANES, MERCURIUS, start, STOCK } from '../contenders';
import { interleave, percentile, printTarget, progress, range, Samples } from '../report';

const LANES = range(128);
const VIEWERS_A_LANE = 3;
const ROLLS_A_SECOND = 200;
const ROLLS_A_ROUND = LANES.length * 3;
/** So that the measured rounds fall around the middle of the games. */
const OPENING_VERSION = 18;

async function leagueAt(name: string) {
  progress(`league night, warming up ${name}`);
  const server = await start(name);
  for (const lane of LANES) await server.bowl(lane, OPENING_VERSION);
  const viewers = LANES.flatMap((lane) => Array(VIEWERS_A_LANE).fill(lane));
  const audience = await new Audience().join(server.url, viewers, OPENING_VERSION);
  let rolls = 0;

  /** Rolls keep to the timetable whatever the answers do, and are timed from when they are sent. */
  async function round() {
    const sentAt = new Map<string, number>();
    const latencies: number[] = [];
    audience.onDelivery = (lane, version) =>
      latencies.push(performance.now() - sentAt.get(`${lane}@${version}`)!);
    const micros = await cpuMicrosOf(server, async () => {
      const pending = [audience.expect(ROLLS_A_ROUND * VIEWERS_A_LANE)];
      const began = performance.now();
      for (const step of range(ROLLS_A_ROUND)) {
        const wait = began + (step * 1000) / ROLLS_A_SECOND - performance.now();
        if (wait > 0) await delay(wait);
        const lane = (rolls % LANES.length) + 1;
        const version = OPENING_VERSION + Math.floor(rolls++ / LANES.length);
        sentAt.set(`${lane}@${version + 1}`, performance.now());
        pending.push(server.roll(lane, version - 1));
      }
      await Promise.all(pending);
    });
    audience.check((version) => version - 1);
    return { microsPerRoll: micros / ROLLS_A_ROUND, latencies };
  }
  await round();
  await round();
  return { server, audience, round };
}

export async function leagueNight() {
  const cpu = new Samples(
    '128 lanes, 3 viewers each, 200 rolls a second, µs of server CPU per roll',
  );
  const latency = new Samples('Roll to screen, ms');
  const leagues: Awaited<ReturnType<typeof leagueAt>>[] = [];
  for (const name of [...BUILDS, STOCK, MERCURIUS]) leagues.push(await leagueAt(name));
  await interleave('league night', 7, leagues, async ({ server: { name }, round }) => {
    const { microsPerRoll, latencies } = await round();
    cpu.add(name, microsPerRoll);
    latency.add(`${name}, p50`, percentile(latencies, 0.5));
    latency.add(`${name}, p99`, percentile(latencies, 0.99));
  });
  for (const { server, audience } of leagues) {
    audience.leave();
    await server.stop();
  }

  cpu.print();
  printTarget("ours, in times the stock stack's", cpu.ratio(LIVE_LANES, STOCK), { most: 1 });
  printTarget("ours, in times Mercurius's", cpu.ratio(LIVE_LANES, MERCURIUS), { most: 0.8 });
  cpu.compare(LIVE_LANES, BASELINE, { most: 1.1 });
  latency.print();
  const tail = latency.ratio(`${LIVE_LANES}, p99`, `${MERCURIUS}, p99`);
  printTarget("our p99, in times Mercurius's", tail, { most: 2 });
}
