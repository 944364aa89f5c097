import { onCleanup } from '../support/cleanup';
import { startCluster } from '../support/cluster';
import { spawnServer } from '../support/processes';
import { startProxy } from '../support/proxy';

export type Site = Awaited<ReturnType<typeof startSite>>;
export type Server = Site['servers'][number];

/** Two servers on one PostgreSQL, each with a proxy in front of it and one behind. */
export async function startSite() {
  const cluster = await startCluster();
  onCleanup(cluster.remove);
  const startServer = async () => {
    const back = await startProxy(cluster.url);
    const spawn = () => spawnServer(['--database', back.url]);
    const process = await spawn();
    const front = await startProxy(process.url);
    const server = {
      back,
      front,
      process,
      async restart() {
        await server.process.kill('SIGKILL');
        server.process = await spawn();
        front.switchTo(server.process.url);
      },
    };
    return server;
  };
  return { cluster, servers: await Promise.all([startServer(), startServer()]) };
}
