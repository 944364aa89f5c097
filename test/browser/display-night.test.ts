import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onCleanup } from '../support/cleanup';
import * as d from '../support/documents';
import { eventually, range } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { startProxy } from '../support/proxy';
import { startGame, startTestService } from '../support/service';
import { describeInBrowser, expectSound, openPage, see } from './browser';

const figuresOf = (display) =>
  display
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll('[data-title]')]
          .map((cell) => `${cell.dataset.title} ${cell.textContent}`)
          .join(),
      ),
    );

describeInBrowser("a lane's display through a night", () => {
  test("goes from the centre's name to a welcome, a series with its ending, and today's high scores", async () => {
    const { api, url } = await startTestService({ centreName: 'Riverside <b>Bowl' });
    const asksToStayAwake =
      'if (navigator.wakeLock) navigator.wakeLock.request = async (kind) => (window.awake = kind)';
    const display = await openPage(`${url}/lanes/1`, undefined, { before: asksToStayAwake });
    await see(display, 'Riverside <b>Bowl');
    expect(await display.evaluate('window.awake')).toBe('screen');
    await api.send(d.OpenLaneDocument, { lane: 1, label: 'Birthday' });
    await see(display, 'Welcome, Birthday');

    const bowl = async (names: string[], frame: number[]) => {
      const { roll } = await startGame(api, 1, names);
      for (const number of range(1, 10))
        await roll(...((number < 10 ? [10, ...frame] : [10, 10, 10, ...frame, 5]) as [number]));
    };
    await bowl(['Hook', 'Lefty'], [5, 5]);
    await see(display, 'Hook wins with 300');
    await bowl(['Lefty', 'Late'], [5, 5]);
    await see(display, 'Game 2');
    await eventually(async () =>
      expect(await figuresOf(display)).toEqual([
        'Total 300,Series 450,Strikes 12,Spares 0',
        'Total 150,Series 150,Strikes 0,Spares 10',
      ]),
    );
    await expectSound(display);

    await api.send(d.ClearLaneDocument, { lane: 1 });
    await see(display.getByRole('listitem'), 'Hook');
    await expectSound(display);
  });

  test('wraps a full name before it shrinks it, marks a no-tap strike, and keeps the point of the news', async () => {
    const { api, url } = await startTestService();
    const names = ['Long '.repeat(12).trim(), 'Mary-Elizabeth Johnston', 'C', 'D', 'E'];
    await api.send(d.CreateGameDocument, {
      lane: 1,
      bowlers: names.map((name) => ({ name, strikeAt: 9 })),
    });
    await api.send(d.RollBallDocument, { lane: 1, pins: 9 });
    const display = await openPage(`${url}/lanes/1`);
    await see(display.locator('.news'), /bowled a strike in frame 1\.$/);
    const name = display.locator('tbody th .fitted').nth(1);
    await eventually(async () =>
      expect(
        await name.evaluate(({ textContent, style }) => [
          textContent,
          parseFloat(style.fontSize) > 0.9,
        ]),
      ).toEqual([names[1], true]),
    );
    expect([
      await display.locator('[data-no-tap="9"]').count(),
      await display.evaluate(
        `[...document.fonts].some((font) => font.status === 'loaded' && /Barlow/.test(font.family))`,
      ),
    ]).toEqual([1, true]);

    const gameId = (await api.send(d.GetLaneDocument, { number: 1 })).game!.id;
    for (const added of 'FGH')
      await api.send(d.AddBowlerDocument, { gameId, bowler: { name: added } });
    await see(display, 'H joined');
    await eventually(async () =>
      expect(await name.evaluate((each) => each.scrollHeight - each.clientHeight)).toBeLessThan(4),
    );
  });

  test('says where its game or its party has gone, until that ends', async () => {
    const { api, url } = await startTestService();
    const { gameId } = await startGame(api, 1);
    const display = await openPage(`${url}/lanes/1`);
    await see(display, 'Frame 1, ball 1');
    for (const lane of [21, 22]) {
      await api.send(d.MoveGameDocument, { gameId, lane });
      await see(display, `Moved to lane ${lane}`);
    }
    await api.send(d.StopGameDocument, { gameId });
    await see(display, 'Ready when you are');

    await api.send(d.OpenLaneDocument, { lane: 1 });
    await see(display, 'Welcome');
    for (const [fromLane, toLane] of [
      [1, 5],
      [5, 6],
    ] as const) {
      await api.send(d.MoveVisitDocument, { fromLane, toLane });
      await see(display, `Moved to lane ${toLane}`);
    }
    await api.send(d.ClearLaneDocument, { lane: 6 });
    await see(display, 'Ready when you are');
  });

  test('says that sockets are blocked, above the scores', async () => {
    const { api, url } = await startTestService();
    await startGame(api, 1, [...'ABCDE']);
    const proxy = await startProxy(url);
    const display = await openPage(`${proxy.url}/lanes/1`);
    await see(display, 'Frame 1, ball 1');
    proxy.refuse(/^upgrade: websocket/im);
    proxy.cutAll();
    await see(display, 'this network blocks WebSockets');
    const [banner, sheet] = [
      await display.locator('.offline').boundingBox(),
      await display.locator('table').boundingBox(),
    ];
    expect(banner!.y + banner!.height).toBeLessThanOrEqual(sheet!.y);
    proxy.refuse(undefined);
    await display.locator('.offline').waitFor({ state: 'detached' });
  });

  test('is a strip on a clear page for a stream, and an allowed site may frame only what is read-only', async () => {
    let [html, url] = ['', ''];
    const site = createServer((_request, response) =>
      response.setHeader('content-type', 'text/html').end(html),
    ).listen(0, '127.0.0.1');
    onCleanup(() => void site.close().closeAllConnections());
    await once(site, 'listening');
    const origin = `http://127.0.0.1:${(site.address() as AddressInfo).port}`;
    const service = await startTestService({ allowOrigin: [origin] });
    ({ url } = service);
    await (await startGame(service.api, 7, ['Hook', 'Lefty'])).roll(10, 7);
    const { leagueId } = await newLeague(service.api, [[150], [150]]);
    html = ['lanes/7/overlay', `leagues/${leagueId}`, 'lanes/7/score']
      .map((path) => `<iframe src="${url}/${path}"></iframe>`)
      .join('');

    const overlay = await openPage(`${url}/lanes/7/overlay`);
    await see(overlay.locator('.name'), 'Lefty');
    expect(
      await overlay.evaluate(() =>
        [document.documentElement, document.body].map(
          (each) => getComputedStyle(each).backgroundColor,
        ),
      ),
    ).toEqual(Array(2).fill('rgba(0, 0, 0, 0)'));
    await expectSound(overlay);

    const page = await (await overlay.context().browser()!.newContext()).newPage();
    onCleanup(() => page.context().close());
    const refused = page.waitForEvent('console', (line) => line.text().includes('frame-ancestors'));
    await page.goto(origin);
    await refused;
    const frame = (index: number) => page.frameLocator('iframe').nth(index);
    await frame(0).getByText('Lefty').waitFor();
    await frame(1).getByText('Rosters').waitFor();
    expect([
      await frame(1).getByText('Edit the rules').count(),
      await frame(2).getByText('Lefty').count(),
    ]).toEqual([0, 0]);
  });

  test('the overview has forty lanes on one television', async () => {
    const { api, url } = await startTestService();
    for (const lane of range(1, 40))
      await startGame(api, lane, Array(lane === 9 ? 12 : 5).fill('Mary-Elizabeth Johnston'));
    await (await startGame(api, 41)).finish();
    await api.send(d.ClearLaneDocument, { lane: 41 });
    const page = await openPage(url);
    await Promise.all([see(page, 'Lane 40'), see(page, 'Standard, scratch')]);
    expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(1080);
    await expectSound(page);
  });
});
