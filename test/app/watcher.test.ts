import { pino } from 'pino';
import { App } from '../../src/app/app';
import { openDatabase } from '../../src/cli/database';
import { InProcessPubSub } from '../../src/pubsub/in-process';
import { Telemetry } from '../../src/server/telemetry';
import { createSqlStore } from '../../src/store/sql-store';
import { onCleanup } from '../support/cleanup';
import { describeOnEachStore } from '../support/databases';
import { read } from '../support/feeds';
import { range } from '../support/inbox';

const OPEN = { role: 'OPEN' } as const;

describeOnEachStore('forty followed matches', (newDatabase) => {
  /** The reader hears the writer's wake-ups only if `hears`. Its store counts what it is asked. */
  async function followSeason(hears: boolean) {
    const store = createSqlStore(await openDatabase(await newDatabase(), 'serve'));
    onCleanup(() => store.close());
    const counted = { ...store };
    const pubSub = new InProcessPubSub();
    const start = async (each, wakeUps) => {
      const app = await App.start(each, wakeUps, new Telemetry(pino({ level: 'silent' })), {
        sweepIntervalMs: 3_600_000,
      });
      onCleanup(() => app.stop());
      return app;
    };
    const [writer, reader] = [
      await start(store, pubSub),
      await start(counted, hears ? pubSub : new InProcessPubSub()),
    ];
    const teams = range(1, 8).map(() => ({ name: 'T', roster: [{ name: 'N' }] }));
    const { league, fixtures } = await writer.leagues.change(OPEN, {
      kind: 'createLeague',
      name: 'L',
      teams,
      weeks: 10,
      firstLane: 1,
    });
    const inboxes = await Promise.all(
      fixtures.map(async ({ matchId }) => read(await reader.matches.live.follow(matchId))),
    );
    const asked: string[] = [];
    for (const name of Object.keys(store))
      counted[name] = (...args) => (asked.push(name), store[name](...args));
    const rename = () =>
      writer.leagues.change(OPEN, { kind: 'updateLeague', leagueId: league.id, name: 'M' });
    const allRenamed = () =>
      Promise.all(inboxes.map((inbox) => inbox.until(({ season }) => season.league.name === 'M')));
    return { writer, reader, fixtures, inboxes, asked, rename, allRenamed };
  }

  test('share one load of their season', async () => {
    const { asked, rename, allRenamed } = await followSeason(true);
    await rename();
    await allRenamed();
    expect(asked.filter((name) => name === 'fixtureHeads')).toHaveLength(1);
  });

  test('are swept together, which finds a change to the league, a match or a game', async () => {
    const { writer, reader, fixtures, inboxes, asked, rename, allRenamed } =
      await followSeason(false);
    const sweep = () => reader.matches.live.sweep();
    await sweep();
    await reader.matches.live.idle();
    expect(asked).toEqual(['matchHeads', 'heads', 'leagueHeads']);

    await rename().then(sweep).then(allRenamed);
    await writer.matches
      .change(OPEN, { kind: 'startMatch', matchId: fixtures[0]!.matchId })
      .then(sweep);
    await inboxes[0]!.until(({ games }) => games.length > 0);
    await writer.games.change(OPEN, { kind: 'rollBall', lane: 1, pins: 7 }).then(sweep);
    await inboxes[0]!.until(({ games }) => games.some(({ version }) => version === 2));
  });
});
