import { type Api, overSocket, RECONNECTING } from '../support/clients';
import { describeOnEachStore } from '../support/databases';
import { GetHistoryDocument, RollBallDocument } from '../support/documents';
import { Inbox, range } from '../support/inbox';
import { spawnServer } from '../support/processes';
import { rawSocket } from '../support/raw-socket';
import { startGame } from '../support/service';

const SIXTEEN = [...'ABCDEFGHIJKLMNOP'];
const ROLL = `mutation ($lane: Int, $pins: Int, $key: String) {
  rollBall(lane: $lane, pins: $pins, idempotencyKey: $key) { event { version } }
}`;

describeOnEachStore('a server process', (newDatabase) => {
  test('killed ten times under load loses no acknowledged ball, and counts none twice', async () => {
    const database = await newDatabase();
    let server = await spawnServer(['--database', database]);
    const { url, port } = server;
    const lanes = [1, 2, 3, 4];
    const games = await Promise.all(lanes.map((lane) => startGame(server.api, lane, SIXTEEN)));
    const display = overSocket(url, undefined, RECONNECTING).watch({ lane: 1 });
    const acknowledged = new Inbox<{ lane: number; version: number }>();

    // Half of the pinsetters retry by hand over HTTP. graphql-ws resends for the others.
    let restarted: Promise<unknown> = Promise.resolve();
    let isOver = false;
    const pinsetter = async (lane: number, client: Api) => {
      for (let ball = 0; !isOver && ball < 320; ball++) {
        const send = () => client.send(ROLL, { lane, pins: ball % 5, key: `${lane}/${ball}` });
        const untilAnswered = () => send().catch(() => restarted.then(untilAnswered));
        acknowledged.put({ lane, version: (await untilAnswered()).event.version });
      }
    };
    const pinsetters = lanes.map((lane) =>
      pinsetter(lane, lane % 2 ? server.api : overSocket(url, undefined, RECONNECTING)),
    );

    for (const kill of range(1, 10)) {
      const target = acknowledged.all.length + 20 + kill;
      await acknowledged.until(() => acknowledged.all.length >= target);
      restarted = server
        .kill('SIGKILL')
        .then(async () => (server = await spawnServer(['--database', database, '--port', port])));
      await restarted;
    }
    isOver = true;
    await Promise.all(pinsetters);

    for (const [index, { gameId }] of games.entries()) {
      const versions = acknowledged.all
        .filter(({ lane }) => lane === index + 1)
        .map(({ version }) => version);
      const { history } = (await server.api.send(GetHistoryDocument, {
        id: gameId,
        afterVersion: 1,
        first: 500,
      }))!;
      expect(versions).toEqual(range(2, versions.length + 1));
      expect(history.map(({ after }) => after!.at(-1))).toEqual(
        versions.map((_, ball) => '-1234'[ball % 5]),
      );
    }
    const latest = await server.api.send('{ lane(number: 1) { game { version } } }');
    await display.until(({ game }) => game.version === latest.game.version);
    const shown = display.all.map(({ game }) => game.version);
    expect(shown).toEqual(shown.toSorted((a, b) => a - b));
  }, 120_000);

  test.each(['SIGTERM', 'SIGINT'] as const)(
    'on %s answers the writes under way, closes with 1001 and exits 0',
    async (signal) => {
      const database = await newDatabase();
      const server = await spawnServer(['--database', database]);
      const { gameId } = await startGame(server.api, 1, SIXTEEN);
      const [deaf, scorer] = [await rawSocket(server.url), await rawSocket(server.url)];
      deaf.socket.pause();
      for (const id of range(1, 100))
        scorer.start(String(id), RollBallDocument, { gameId, pins: 1 });
      await scorer.messages.next();

      const { code, stderr } = await server.kill(signal);
      const logged = stderr
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).msg);
      expect([code, await scorer.closed, logged]).toEqual([
        0,
        1001,
        ['listening', 'stopping', 'stopped'],
      ]);

      const answered = scorer.messages.all.filter(({ payload }) => payload?.data).length;
      const { api } = await spawnServer(['--database', database]);
      expect(await api.send('{ lane(number: 1) { game { score } } }')).toEqual({
        game: { score: answered },
      });
    },
  );
});
