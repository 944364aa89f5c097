import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { overSocket } from '../support/clients';
import { subscribersAre } from '../support/metrics';
import { scratchPath } from '../support/files';
import { eventually, range } from '../support/inbox';
import { spawnServer } from '../support/processes';
import { startGame } from '../support/service';

/** Counts the objects of each class on a server's heap, after a full collection. */
async function census({ child, url }, folder: string) {
  const before = readdirSync(folder);
  child.kill('SIGUSR2');
  await eventually(() => expect(readdirSync(folder)).not.toEqual(before));
  // The server answers again once it has written the whole file. It may first drop an idle connection.
  await eventually(() => fetch(`${url}/healthz`), 60_000);
  const file = readdirSync(folder).find((name) => !before.includes(name))!;
  const { snapshot, nodes, strings } = JSON.parse(readFileSync(join(folder, file), 'utf8'));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const counts = { Feed: 0, Connection: 0, Subscription: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const [type, name] = [types[nodes[at]], strings[nodes[at + 1]]];
    if (type === 'object' && Object.hasOwn(counts, name)) counts[name]++;
  }
  return counts;
}

test('1,000 joins and leaves on idle lanes leave nothing behind', async () => {
  const cwd = dirname(scratchPath());
  const server = await spawnServer(['--database', ':memory:'], {
    cwd,
    env: { NODE_OPTIONS: '--heapsnapshot-signal=SIGUSR2' },
  });
  const { api, url } = server;
  const { gameId } = await startGame(api, 1);
  const topics = [{ lane: 1 }, { lane: 2 }, { gameId }, {}];

  const staying = overSocket(url);
  for (const round of range(1, 10)) {
    const leaving = range(1, 50).map(() => overSocket(url));
    for (const [index, socket] of leaving.entries()) socket.watch(topics[index % 4]!);
    const inboxes = range(1, 50).map((index) => staying.watch({ lane: round * 50 + index }));
    await subscribersAre(url, 100);
    if (round === 1)
      expect(await census(server, cwd)).toMatchObject({ Feed: 100, Subscription: 100 });
    for (const socket of leaving) socket.client.terminate();
    for (const inbox of inboxes) inbox.stop();
    await subscribersAre(url, 0);
  }
  await staying.client.dispose();
  await eventually(async () =>
    expect(await census(server, cwd)).toEqual({ Feed: 0, Connection: 0, Subscription: 0 }),
  );
});
