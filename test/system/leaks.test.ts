import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { overSocket } from '../support/clients';
import { describeWithPostgres, newPostgresDatabase } from '../support/databases';
import * as d from '../support/documents';
import { scratchPath } from '../support/files';
import { eventually, range } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { subscribersAre } from '../support/metrics';
import { spawnServer } from '../support/processes';
import { startProxy } from '../support/proxy';
import { startGame } from '../support/service';

/** A server's heap, after a full collection. */
async function heapOf({ child, url }, folder: string) {
  const before = readdirSync(folder);
  child.kill('SIGUSR2');
  await eventually(() => expect(readdirSync(folder)).not.toEqual(before));
  // The server answers again once it has written the whole file. It may first drop an idle connection.
  await eventually(() => fetch(`${url}/healthz`), 60_000);
  const file = readdirSync(folder).find((name) => !before.includes(name))!;
  return JSON.parse(readFileSync(join(folder, file), 'utf8'));
}

/** Counts the objects of each class. */
async function census(server, folder: string) {
  const { snapshot, nodes, strings } = await heapOf(server, folder);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const counts = { Feed: 0, Connection: 0, Session: 0 };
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
    if (round === 1) expect(await census(server, cwd)).toMatchObject({ Feed: 100, Session: 51 });
    for (const socket of leaving) socket.client.terminate();
    for (const inbox of inboxes) inbox.stop();
    await subscribersAre(url, 0);
  }
  await staying.client.dispose();
  await eventually(async () =>
    expect(await census(server, cwd)).toEqual({ Feed: 0, Connection: 0, Session: 0 }),
  );
});

describeWithPostgres('an erased name', () => {
  test('stays in no cache, even on a server that hears no wake-ups', async () => {
    const [database, cwd] = [await newPostgresDatabase(), dirname(scratchPath())];
    const proxy = await startProxy(database);
    proxy.refuse(/live-lanes listener/);
    const { api } = await spawnServer(['--database', database]);
    const server = await spawnServer(['--database', proxy.url], {
      cwd,
      env: { NODE_OPTIONS: '--heapsnapshot-signal=SIGUSR2' },
    });
    const name = 'Zebedee';
    const { leagueId, ids, match } = await newLeague(api, [[150], [150]]);
    await api.send(d.RenamePlayerDocument, { playerId: ids.A1!, name });
    await match.start();
    for (let asked = 0; asked < 5; asked++) {
      await server.api.send(d.FindPlayersDocument, { search: name });
      await server.api.send(d.GetGamesDocument, { bowlerName: name });
      await server.api.send(`{ players(search: "${name}") { id } }`);
      await server.api.send(d.GetLeagueDocument, { id: leagueId });
      await server.api.send(d.GetMatchDocument, { id: match.matchId });
      await server.api.send(d.GetLaneDocument, { number: 1 });
    }
    const withName = async () =>
      (await heapOf(server, cwd)).strings.filter((text) => text.includes(name));
    expect(await withName()).not.toEqual([]);

    const { gameId } = await startGame(api, 9);
    const display = overSocket(server.url).watch({ gameId });
    await display.next();
    await api.send(d.ErasePlayerDocument, { playerId: ids.A1! });
    // Two updates that only sweeps can bring: a whole sweep has then run since the erasure.
    for (const version of [2, 3]) {
      await api.send(d.RollBallDocument, { gameId, pins: 1 });
      await display.until(({ game }) => game.version === version);
    }
    expect(await withName()).toEqual([]);
  });
});
