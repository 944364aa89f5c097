import {
  CreateGameDocument,
  MoveGameDocument,
  RollBallDocument,
  UndoDocument,
  UpdateBowlerDocument,
} from '../support/documents';
import { range } from '../support/inbox';
import { startProxy } from '../support/proxy';
import { startGame, startTestService } from '../support/service';
import { describeInBrowser, expectRow, openPage, overflowing, see, TELEVISION } from './browser';

describeInBrowser('the display', () => {
  test('fits 1 to 16 bowlers on 720p and 4K, with the widest figures', async () => {
    const { api, url, app } = await startTestService();
    const display = await openPage(`${url}/lanes/1`);
    for (const count of [1, 2, 4, 5, 10, 11, 16]) {
      const bowlers = range(1, count).map(() => ({ name: 'W'.repeat(60), handicap: -300 }));
      await api.send(CreateGameDocument, { lane: count, bowlers });
      const roll = (standing) =>
        app.games.change({ role: 'OPEN' }, { kind: 'rollBall', lane: count, standing });
      for (let frames = 0; frames < count * 10 - 1; frames++) {
        await roll([7, 10]);
        await roll([]);
        if (frames >= count * 9) await roll([7, 10]);
      }
      await display.goto(`${url}/lanes/${count}`);
      await see(display, 'Frame 10, ball 1');
      for (const height of [720, 2160]) {
        await display.setViewportSize({ width: (height * 16) / 9, height });
        const { y, height: footer } = (await display.locator('footer').boundingBox())!;
        const text = (await display.locator('.turn').boundingBox())!;
        expect({
          count,
          fits: y + footer <= height && text.y >= y,
          out: await overflowing(display),
          touching: await display.locator('.running, .total, .aside').evaluateAll(
            (cells) =>
              cells.filter((cell) => {
                const text = document.createRange();
                text.selectNodeContents(cell);
                return text.getBoundingClientRect().width > cell.clientWidth - 2;
              }).length,
          ),
        }).toEqual({ count, fits: true, out: [], touching: 0 });
      }
    }
  });

  test('celebrates a spare, a split, strikes and a 300, but no snapshot or undo, and keeps still under reduced motion', async () => {
    const { api, url } = await startTestService();
    const [first, second] = [await startGame(api, 1), await startGame(api, 2)];
    await first.roll(10);
    const [display, calm] = [
      await openPage(`${url}/lanes/1`),
      await openPage(`${url}/lanes/1`, { ...TELEVISION, reducedMotion: 'reduce' }),
    ];
    const expectNone = async (page, marks, total) => {
      await expectRow(page, 0, marks, total);
      expect(await page.locator('.celebration').count()).toBe(0);
    };
    await expectNone(display, 'X', 10);

    await first.roll(10);
    await see(display, 'Double!');
    await first.roll(10);
    for (const page of [display, calm]) await see(page, 'Turkey!');
    const moving = () => document.getAnimations().length;
    expect([(await display.evaluate(moving)) > 0, await calm.evaluate(moving)]).toEqual([true, 0]);
    await api.send(UndoDocument, { gameId: first.gameId });
    await expectNone(display, 'X X', 30);
    await first.roll(10, ...Array(9).fill(10));
    await see(display, '300!');
    await display.locator('.celebration').waitFor({ state: 'detached' });

    await api.send(MoveGameDocument, { gameId: second.gameId, lane: 1 });
    await second.roll(9, 1);
    await see(display, 'Spare!');
    for (const standing of [[7, 10], []]) await api.send(RollBallDocument, { lane: 1, standing });
    await see(display, '7-10 split made!');
  });

  test('notices a connection that has gone silent, and comes back to a lane whose game has moved', async () => {
    const { api, url } = await startTestService();
    const { gameId } = await startGame(api, 1);
    const proxy = await startProxy(url);
    const display = await openPage(`${proxy.url}/lanes/1`);
    await see(display, 'Frame 1, ball 1');
    proxy.stall();
    proxy.refuseNewLinks(true);
    await api.send(MoveGameDocument, { gameId, lane: 2 });
    await see(display, 'Connection lost');
    proxy.refuseNewLinks(false);
    await see(display, 'Moved to lane 2');
  });

  test('tells like names apart, whatever their status, and lets no no-show win', async () => {
    const { api, url } = await startTestService();
    const names = ['Christopher M', 'Christopher W', `${'W'.repeat(58)} A`, `${'W'.repeat(58)} B`];
    const { game } = await api.send(CreateGameDocument, {
      lane: 1,
      bowlers: names.map((name, index) => ({ name, handicap: index ? 120 : 10 })),
    });
    for (const { id } of game.bowlers.slice(1))
      await api.send(UpdateBowlerDocument, { gameId: game.id, bowlerId: id, status: 'WITHDRAWN' });
    for (let ball = 0; ball < 20; ball++)
      await api.send(RollBallDocument, { lane: 1, pins: ball % 2 ? 0 : 9 });
    const display = await openPage(`${url}/lanes/1`);
    await see(display, 'Christopher M wins with 100');
    const shown = await display
      .locator('tbody th .fitted')
      .evaluateAll((all) =>
        all.map((name) => name.scrollWidth <= name.clientWidth && name.textContent),
      );
    expect(shown).toEqual([
      names[0],
      names[1],
      expect.stringMatching(/^W+…WW A$/),
      expect.stringMatching(/^W+…WW B$/),
    ]);
  });

  test('goes idle when the server comes back without its game', async () => {
    const { api, url, stop } = await startTestService();
    await startGame(api, 1);
    const display = await openPage(`${url}/lanes/1`);
    await see(display, 'Frame 1, ball 1');
    await stop();
    await startTestService({ port: Number(new URL(url).port) });
    await see(display, 'Ready when you are');
  });

  test('does not grow over 10,000 updates', async () => {
    const { api, url, app } = await startTestService();
    const display = await openPage(`${url}/lanes/1`, { viewport: { width: 640, height: 360 } });
    const devtools = await display.context().newCDPSession(display);
    const sizeAfter = async (games: number) => {
      for (const game of range(1, games)) {
        await startGame(api, 1, [`Game ${game}`, 'B', 'C', 'D']);
        for (let ball = 0; ball < 84; ball++)
          await app.games.change({ role: 'OPEN' }, { kind: 'rollBall', lane: 1, pins: 5 });
        await see(display, `Game ${game} and B and C and D tie at 150`);
      }
      await devtools.send('HeapProfiler.collectGarbage');
      const [{ usedSize }, { nodes }] = [
        await devtools.send('Runtime.getHeapUsage'),
        await devtools.send('Memory.getDOMCounters'),
      ];
      return { usedSize, nodes };
    };
    const [before, after] = [await sizeAfter(10), await sizeAfter(118)];
    // Keeping the updates in between would take more than 60 MB.
    expect(after.usedSize - before.usedSize).toBeLessThan(500_000);
    expect(after.nodes).toBeLessThanOrEqual(before.nodes);
  }, 900_000);
});
