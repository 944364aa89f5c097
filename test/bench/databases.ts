import { INITDB, startCluster } from '../support/cluster';
import { runSql } from '../support/databases';
import { newFile } from './contenders';

/** Runs a scenario on SQLite, and then on a throwaway PostgreSQL with full durability. */
export async function onEachStore(
  scenario: (store: string, newDatabase: () => Promise<string>) => Promise<void>,
) {
  await scenario('SQLite', async () => newFile());
  if (!INITDB) return console.log('\nSkipped PostgreSQL: needs its initdb.');
  const cluster = await startCluster();
  let databases = 0;
  const newDatabase = async () => {
    const pathname = `bench_${++databases}`;
    await runSql(cluster.url, `create database ${pathname}`);
    return Object.assign(new URL(cluster.url), { pathname }).href;
  };
  await scenario('PostgreSQL', newDatabase).finally(() => cluster.remove());
}
