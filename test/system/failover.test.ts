import { onCleanup } from '../support/cleanup';
import { overSocket, RECONNECTING, statusOf } from '../support/clients';
import { INITDB, startCluster } from '../support/cluster';
import { GetGameDocument, RollBallDocument } from '../support/documents';
import { eventually } from '../support/inbox';
import { describeWith } from '../support/optional';
import { refusedStart, spawnServer } from '../support/processes';
import { startProxy } from '../support/proxy';
import { startGame } from '../support/service';

const notationOf = (game) => game?.bowlers[0].scorecard.notation;

describeWith("PostgreSQL's initdb", INITDB)(
  'after a failover to a standby that lacks two balls',
  () => {
    test.each([
      ['nobody rolls', [], '1'],
      ['the lost versions are used again', [5, 6, 1], '15 61'],
    ])(
      'and %s, every server and display ends on what is stored',
      async (_then, balls, notation) => {
        const primary = await startCluster({ fsync: 'off' });
        onCleanup(primary.remove);
        const proxy = await startProxy(primary.url);
        const servers = await Promise.all([1, 2].map(() => spawnServer(['--database', proxy.url])));
        const { api } = servers[0]!;
        const { gameId, roll } = await startGame(api, 1);
        await roll(1);
        const standby = await startCluster({ fsync: 'off' }, primary.url);
        onCleanup(standby.remove);

        // Until it is promoted, it is no use to a server.
        expect(await refusedStart(standby.url)).toContain('it is a read-only standby');
        proxy.switchTo(standby.url);
        await eventually(async () => expect(await statusOf(`${servers[0]!.url}/readyz`)).toBe(503));
        proxy.switchTo(primary.url);
        await standby.promote();

        const displays = servers.flatMap(({ url }) =>
          [{ lane: 1 }, { gameId }, {}].map((topic) =>
            overSocket(url, undefined, RECONNECTING).watch(topic),
          ),
        );
        const rollOnce = (pins: number, key: string) =>
          eventually(() => api.send(RollBallDocument, { gameId, pins, key }));
        for (const pins of [2, 3]) await rollOnce(pins, `lost ${pins}`);
        for (const display of displays) await display.until(({ game }) => game.version === 4);

        proxy.switchTo(standby.url);
        for (const pins of balls) await rollOnce(pins, `kept ${pins}`);
        for (const display of displays)
          await display.until(({ game }) => notationOf(game) === notation);
        for (const server of [...servers, await spawnServer(['--database', standby.url])]) {
          const game = await eventually(() => server.api.send(GetGameDocument, { id: gameId }));
          expect([game!.version, notationOf(game)]).toEqual([2 + balls.length, notation]);
        }
        for (const { logged } of servers) {
          expect(logged().map(({ msg }) => msg)).toContainEqual(
            expect.stringContaining('the database has lost changes'),
          );
        }
      },
    );
  },
);
