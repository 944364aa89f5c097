import { BASELINE, LIVE_LANES, start } from '../contenders';
import { onEachStore } from '../databases';
import { interleave, range, Samples } from '../report';
import { BALLS } from '../workload';

const LANES = range(16);

/** The most rolls that one server takes, with each of 16 lanes rolling as fast as it is answered. */
async function rollsOn(store: string, newDatabase: () => Promise<string>) {
  const rates = new Samples(`Rolls a second over HTTP, on ${store}`);
  const servers = [await start(LIVE_LANES, await newDatabase())];
  if (process.env.BASELINE) servers.push(await start(BASELINE, await newDatabase()));
  const measure = async ({ bowl }) => {
    const began = performance.now();
    await Promise.all(LANES.map((lane) => bowl(lane, BALLS.length + 1)));
    return (LANES.length * BALLS.length * 1000) / (performance.now() - began);
  };
  for (const server of [...servers, ...servers]) await measure(server);
  await interleave(`rolls on ${store}`, 5, servers, async (server) =>
    rates.add(server.name, await measure(server)),
  );
  for (const server of servers) await server.stop();
  rates.print();
  rates.compare(LIVE_LANES, BASELINE, { least: 0.9 });
}

export function stores() {
  return onEachStore(rollsOn);
}
