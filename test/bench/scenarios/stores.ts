import { INITDB, startCluster } from '../../support/cluster';
import { LIVE_LANES, start } from '../contenders';
import { interleave, range, Samples } from '../report';
import { BALLS } from '../workload';

const LANES = range(16);

/** The most rolls that one server takes, with each of 16 lanes rolling as fast as it is answered. */
export async function stores() {
  const rates = new Samples('Rolls a second over HTTP, by store');
  const cluster = INITDB ? await startCluster() : undefined;
  if (!cluster) console.log('\nSkipped PostgreSQL: needs its initdb.');
  try {
    const servers = [{ store: 'SQLite', ...(await start(LIVE_LANES)) }];
    if (cluster) servers.push({ store: 'PostgreSQL', ...(await start(LIVE_LANES, cluster.url)) });
    const measure = async ({ bowl }) => {
      const began = performance.now();
      await Promise.all(LANES.map((lane) => bowl(lane, BALLS.length + 1)));
      return (LANES.length * BALLS.length * 1000) / (performance.now() - began);
    };
    for (const server of servers) await measure(server);
    await interleave('rolls by store', 3, servers, async (server) =>
      rates.add(server.store, await measure(server)),
    );
    for (const server of servers) await server.stop();
  } finally {
    await cluster?.remove();
  }
  rates.print();
}
