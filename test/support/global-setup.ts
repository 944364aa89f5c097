import { INITDB, startCluster } from './cluster';

/** One PostgreSQL for all test files, each of which makes its own databases in it. */
export default async function setUp() {
  // As the command runs by default.
  process.env.NODE_ENV = 'production';
  if (process.env.TEST_DATABASE_URL || !INITDB) return;
  // These tests never crash it, so it need not wait for the disk.
  const cluster = await startCluster({ fsync: 'off', max_connections: '300' });
  process.env.TEST_DATABASE_URL = cluster.url;
  Object.assign(globalThis, { cluster });
}
