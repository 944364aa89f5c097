import { execFileSync, spawn } from 'node:child_process';
import { chmodSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { onCleanup } from '../support/cleanup';
import { INITDB, PASSWORD, startCluster } from '../support/cluster';
import { runSql } from '../support/databases';
import { scratchPath } from '../support/files';
import { eventually } from '../support/inbox';
import { describeWith, findProgram } from '../support/optional';
import { freePort } from '../support/ports';
import { refusedStart, spawnServer } from '../support/processes';
import { startGame } from '../support/service';

async function newCluster() {
  const cluster = await startCluster({ fsync: 'off' });
  onCleanup(cluster.remove);
  return cluster;
}

describeWith("PostgreSQL's initdb, and openssl", INITDB && findProgram('openssl'))('TLS', () => {
  test('to another machine is on, and checked, unless the URL says otherwise', async () => {
    const cluster = await newCluster();
    // This reaches loopback too, but is not a spelling that the server takes for its own machine.
    const remote = cluster.url.replace('127.0.0.1', '127.1');
    const isEncrypted = async (url: string) => {
      const { kill } = await spawnServer(['--database', url]);
      const rows = await runSql(
        cluster.url,
        `select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid) where application_name like 'live-lanes%'`,
      );
      await kill('SIGTERM');
      return rows.map(({ ssl }) => ssl);
    };
    for (const url of [cluster.url, `${cluster.url}?sslmode=prefer`, `${remote}?sslmode=disable`])
      expect(await isEncrypted(url)).toEqual([false]);
    for (const env of [{}, { PGSSLMODE: 'disable' }])
      expect(await refusedStart(remote, env)).toMatch(/does not support SSL.* sslmode=disable/);
    expect(await refusedStart(`${cluster.url}?sslmode=require`)).toContain('does not support SSL');
    expect(await refusedStart(`${remote}?sslmode=prefer`)).toContain('sslmode must be');

    const selfSigned = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout - -out -';
    const pem = execFileSync('openssl', selfSigned.split(' '), { encoding: 'utf8', stdio: 'pipe' });
    for (const name of ['server.key', 'server.crt']) cluster.addFile(name, pem);
    await runSql(cluster.url, 'alter system set ssl = on');
    await cluster.stop();
    await cluster.start();
    const root = scratchPath('root.crt');
    writeFileSync(root, pem);

    const byName = cluster.url.replace('127.0.0.1', 'localhost');
    for (const url of [
      `${remote}?sslmode=require`,
      `${byName}?sslmode=verify-full&sslrootcert=${root}`,
    ])
      expect(await isEncrypted(url)).toEqual([true]);
    for (const env of [
      {},
      { PGSSLMODE: 'require' },
      { NODE_TLS_REJECT_UNAUTHORIZED: '0', NODE_NO_WARNINGS: '1' },
    ])
      expect(await refusedStart(remote, env)).toContain('self-signed certificate');
    expect(await refusedStart(`${remote}?sslrootcert=${root}`)).toContain('does not match');
  });
});

const PGBOUNCER = findProgram('pgbouncer', ['/usr/sbin']);

describeWith("PostgreSQL's initdb, and pgbouncer", INITDB && PGBOUNCER)('PgBouncer', () => {
  async function startPooler(settings: string) {
    const [cluster, port, file] = [await newCluster(), await freePort(), scratchPath('pooler.ini')];
    writeFileSync(
      file,
      `[databases]
postgres = host=127.0.0.1 port=${new URL(cluster.url).port} user=postgres password='${PASSWORD}'
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
${settings}\n`,
    );
    chmodSync(dirname(file), 0o755);
    // It refuses to run as root.
    const user = process.getuid?.() === 0 ? ['-u', 'postgres'] : [];
    const pooler = spawn(PGBOUNCER!, [...user, file], { stdio: 'ignore' });
    onCleanup(() => pooler.kill('SIGKILL'));
    const url = Object.assign(new URL(cluster.url), { port }).href;
    await eventually(() => runSql(url, 'select 1'));
    return url;
  }

  test.each(['', 'server_round_robin = 1'])(
    'in transaction mode stops the start %s',
    async (more) => {
      const url = await startPooler(`pool_mode = transaction\n${more}`);
      await Promise.all([1, 2, 3].map(() => runSql(url, 'select pg_sleep(0.05)')));
      expect(await refusedStart(url)).toContain('set PgBouncer to pool_mode = session');
    },
  );

  test('in session mode serves', async () => {
    const { api } = await spawnServer(['--database', await startPooler('pool_mode = session')]);
    expect((await (await startGame(api, 1)).roll(7)).game.score).toBe(7);
  });
});
