import { Client } from 'pg';
import { onCleanup } from '../support/cleanup';
import { overSocket } from '../support/clients';
import { describeWithPostgres, newPostgresDatabase, runSql } from '../support/databases';
import {
  CreateGameDocument,
  GetGameDocument,
  GetGamesDocument,
  GetLaneDocument,
  MoveGameDocument,
  RollBallDocument,
  StopGameDocument,
} from '../support/documents';
import { eventually, range } from '../support/inbox';
import { spawnServer } from '../support/processes';
import { startProxy } from '../support/proxy';
import { startGame } from '../support/service';

const WATCH = `subscription ($lane: Int, $gameId: ID) {
  scoreUpdated(lane: $lane, gameId: $gameId) { game { id version } lane { number game { id } } }
}`;
const serve = (database: string) => spawnServer(['--database', database]);

/** Started together on an empty database, so they race to migrate it too. */
async function twoServers() {
  const database = await newPostgresDatabase();
  const servers = await Promise.all([serve(database), serve(database)]);
  return { servers, either: (turn: number) => servers[turn % 2]!.api };
}

describeWithPostgres('two servers on one database', () => {
  test('racing rolls and keys land once each, and subscribers on both see every version', async () => {
    const { servers, either } = await twoServers();
    const { gameId } = await startGame(either(0), 1, [...'ABCDEF']);
    const inboxes = servers.flatMap(({ url }) =>
      [{ gameId }, { lane: 1 }, {}].map((topic) => overSocket(url).subscribe(WATCH, topic)),
    );
    await Promise.all(inboxes.map((inbox) => inbox.next()));

    const rolls = range(1, 100).flatMap((n) =>
      [0, 1].map((server) =>
        either(server).send(RollBallDocument, { lane: 1, pins: 1, key: `ball ${n}` }),
      ),
    );
    const made = (await Promise.all(rolls)).filter(({ isSnapshot }) => !isSnapshot);
    expect(made.map(({ game }) => game.version).sort((a, b) => a - b)).toEqual(range(2, 101));
    for (const { api } of servers)
      expect(await api.send(GetGameDocument, { id: gameId })).toMatchObject({ score: 100 });
    for (const inbox of inboxes) {
      await inbox.until(({ game }) => game.version === 101);
      expect(inbox.all.map(({ game }) => game.version)).toEqual(range(1, 101));
    }
  });

  test('racing moves, stops and new games keep one game to a lane, and one story on both', async () => {
    const { servers, either } = await twoServers();
    const lanes = [1, 2, 3];
    const ids = [(await startGame(either(0), 1)).gameId, (await startGame(either(1), 2)).gameId];
    const everything = servers.map(({ url }) => overSocket(url).subscribe(WATCH, {}));
    for (const inbox of everything) await inbox.until(({ lane }) => lane.number === 2);

    const codes = new Set<string | undefined>();
    const racer = async (seed: number) => {
      for (const step of range(seed * 7, seed * 7 + 40)) {
        const [api, lane, gameId] = [either(seed), lanes[step % 3], ids.at(-1 - (step % 2))];
        const [document, variables] = [
          [MoveGameDocument, { gameId, lane }],
          [RollBallDocument, { lane, pins: 0 }],
          [MoveGameDocument, { gameId, lane }],
          [StopGameDocument, { gameId }],
          [CreateGameDocument, { lane }],
          [RollBallDocument, { gameId, pins: 0 }],
          [MoveGameDocument, { gameId, lane }],
        ][(step + seed) % 7]!;
        const { data, errors } = await api.attempt(String(document), variables);
        codes.add(errors?.[0]?.extensions?.code as string);
        if (data?.createGame) ids.push(data.createGame.game.id);
      }
    };
    await Promise.all(range(1, 8).map(racer));
    expect([undefined, 'LANE_BUSY', 'GAME_OVER', 'NOT_FOUND', 'BAD_USER_INPUT']).toEqual(
      expect.arrayContaining([...codes]),
    );
    expect(ids.length).toBeGreaterThan(4);

    const games = (await either(0).send(GetGamesDocument, { first: 100 })).edges.map(
      ({ node }) => node,
    );
    const busy = games
      .filter(({ status }) => status === 'IN_PROGRESS')
      .map(({ laneNumber }) => laneNumber);
    expect(busy).toEqual([...new Set(busy)]);
    for (const { all } of everything) {
      const versionsOf = (id) =>
        all.filter(({ game, lane }) => game.id === id && lane.game).map(({ game }) => game.version);
      await eventually(() =>
        expect(games.map(({ id }) => versionsOf(id))).toEqual(
          games.map(({ version }) => range(1, version)),
        ),
      );
    }
    for (const number of lanes) {
      const [here, there] = everything.map(({ all }) =>
        all.filter(({ lane }) => lane.number === number),
      );
      expect(here).toEqual(there);
      expect(here!.at(-1).lane.game?.id).toBe(
        (await either(1).send(GetLaneDocument, { number })).game?.id,
      );
    }
  });

  test('a server whose listener has silently stalled still gets its subscribers every version', async () => {
    const database = await newPostgresDatabase();
    const proxy = await startProxy(database);
    const [writer, reader] = [await serve(database), await serve(proxy.url)];
    const { roll } = await startGame(writer.api, 1);
    const display = overSocket(reader.url).subscribe(WATCH, { lane: 1 });
    await display.next();

    expect(proxy.stall(/live-lanes listener/)).toBe(1);
    await roll(1, 2, 3);
    await eventually(
      () => expect(display.all.map(({ game }) => game.version)).toEqual([1, 2, 3, 4]),
      5000,
    );
  });

  test('a server frozen in a transaction holds a game up only briefly', async () => {
    const database = await newPostgresDatabase();
    const [frozen, healthy] = [await serve(database), await serve(database)];
    const { gameId, roll } = await startGame(healthy.api, 1);

    // The table lock keeps the first server's roll waiting, holding the lane's lock.
    const obstacle = new Client(database);
    await obstacle.connect();
    onCleanup(() => obstacle.end());
    await obstacle.query('begin; lock table games in share mode');
    const stuck = frozen.api.refusal(RollBallDocument, { gameId, pins: 1 });
    await eventually(async () =>
      expect(
        await runSql(
          database,
          `select from pg_stat_activity where datname = current_database() and wait_event = 'relation' and query like 'update%'`,
        ),
      ).toHaveLength(1),
    );
    frozen.child.kill('SIGSTOP');
    await obstacle.query('rollback');

    expect((await roll(7)).game).toMatchObject({ version: 2, score: 7 });
    frozen.child.kill('SIGCONT');
    expect(await stuck).toMatchObject({ code: 'UNAVAILABLE' });
    expect(await frozen.api.send(GetGameDocument, { id: gameId })).toMatchObject({
      version: 2,
      score: 7,
    });
  });
});
