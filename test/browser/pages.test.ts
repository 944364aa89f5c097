import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { onCleanup } from '../support/cleanup';
import * as d from '../support/documents';
import { newLeague } from '../support/leagues';
import { bowlAlone, newPlayer, STRIKES } from '../support/people';
import { startProxy } from '../support/proxy';
import { startGame, startTestService } from '../support/service';
import { describeInBrowser, expectSound, openPage, PHONE, see, tap, TELEVISION } from './browser';

const MARKUP = '<b>Zoë</b>';
const LONG = 'W'.repeat(60);

/** Serves the whole server under /bowling/, as a reverse proxy would, and nothing else. */
async function behindAPrefix(url: string) {
  const { hostname, port } = new URL(url);
  const proxy = createServer((asked, answer) => {
    if (!asked.url!.startsWith('/bowling/')) return void answer.writeHead(404).end();
    const options = {
      hostname,
      port,
      path: asked.url!.slice('/bowling'.length),
      headers: asked.headers,
    };
    request(options, (got) => got.pipe(answer.writeHead(got.statusCode!, got.headers))).end();
  }).on('upgrade', (asked, socket) => {
    const server = connect(Number(port), hostname).on('error', () => undefined);
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${asked.url!.slice('/bowling'.length)} HTTP/1.1\r\n${headers.join('')}\r\n`);
    socket
      .on('error', () => undefined)
      .pipe(server)
      .pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onCleanup(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/bowling`;
}

describeInBrowser('the pages', () => {
  test('stay whole and pass axe when they are empty, or have no subject', async () => {
    const { url } = await startTestService();
    const page = await openPage(url, PHONE);
    for (const [path, text] of [
      ['/', 'No games yet'],
      ['/lanes/7', 'Ready when you are'],
      ['/lanes/7/score', 'Start the game'],
      ['/desk', 'None yet.'],
      ['/leagues', 'No leagues yet.'],
      ['/leagues/none', 'No such league'],
      ['/lanes/seven/', 'No such page'],
    ] as const) {
      await page.goto(url + path);
      await see(page, text);
      await expectSound(page);
    }
    for (const [path, noun] of [
      ['matches', 'match'],
      ['games', 'game'],
      ['players', 'player'],
    ]) {
      await page.goto(`${url}/${path}/none`);
      await see(page, `No such ${noun}`);
    }
  });

  test("show names as text, stay whole, pass axe and say when they are offline, behind a proxy's prefix", async () => {
    const { api, url } = await startTestService();
    const { leagueId, ids, match } = await newLeague(
      api,
      [
        [150, 150],
        [150, 150],
      ],
      { games: 6 },
    );
    for (const [playerId, name] of [
      [ids.A1!, MARKUP],
      [ids.A2!, LONG],
      [ids.B1!, LONG],
    ])
      await api.send(d.RenamePlayerDocument, { playerId: playerId!, name: name! });
    await api.send(d.UpdateLeagueDocument, { leagueId, name: `${MARKUP}${LONG}`.slice(0, 60) });
    await api.send(d.SaveTeamDocument, {
      leagueId,
      teamId: ids.B,
      team: { name: LONG, roster: [{ playerId: ids.B1 }] },
    });
    await match.start();
    await bowlAlone(api, { playerId: ids.A1 }, [[7, 10], [], ...STRIKES(11)]);
    const { game } = await api.send(d.CreateGameDocument, {
      lane: 7,
      bowlers: [{ name: MARKUP, handicap: 12 }, { name: LONG }],
    });
    for (const standing of [[], [7, 10]]) await api.send(d.RollBallDocument, { lane: 7, standing });

    const link = await startProxy(url);
    const root = await behindAPrefix(link.url);
    const [phone, television] = [
      await openPage(`${root}/`, PHONE),
      await openPage(`${root}/`, { ...TELEVISION, reducedMotion: 'reduce' }),
    ];
    const onPhones = [
      '/',
      '/lanes/1/score',
      '/lanes/7/score/',
      '/desk',
      '/leagues',
      `/leagues/${leagueId}`,
      `/matches/${match.matchId}`,
      `/games/${game.id}`,
      `/players/${ids.A1}`,
    ];
    for (const path of [...onPhones, '/lanes/1', '/lanes/7']) {
      const page = onPhones.includes(path) ? phone : television;
      await page.goto(root + path);
      await see(page, MARKUP);
      expect(
        await page.evaluate(() =>
          [...document.querySelectorAll('b')].filter((each) => each.textContent === 'Zoë'),
        ),
      ).toEqual([]);
      const links = await page
        .locator('a')
        .evaluateAll((all) => all.map((each) => (each as HTMLAnchorElement).href));
      expect(links.filter((href) => !href.startsWith(root))).toEqual([]);
      link.refuse(/^upgrade: websocket/im);
      link.cutAll();
      await see(page, 'Connection lost');
      await expectSound(page);
      link.refuse(undefined);
    }
  }, 120_000);

  test("the overview follows every lane and today's high scores, and claims nothing that it does not know", async () => {
    const { api, url } = await startTestService();
    const { gameId, bowlerId } = await startGame(api, 12, ['Earlier', 'Stays']);
    await api.send(d.UpdateBowlerDocument, { gameId, bowlerId, status: 'WITHDRAWN' });
    const proxy = await startProxy(url);
    proxy.refuse(/^upgrade: websocket/im);
    const page = await openPage(proxy.url, PHONE);
    const scores = page.getByRole('region', { name: "Today's high scores" });
    await see(scores, 'Waiting for the server');
    proxy.refuse(undefined);
    await see(scores, 'Nobody has finished a game today.');
    await (await startGame(api, 3, ['Perfect'])).finish();
    await see(scores, /Perfect\s*300/);
    await see(page, /Earlier\s*Withdrawn/);
    expect(await page.locator('h2').allTextContents()).toEqual([
      "Today's high scores",
      'Lane 3',
      'Lane 12',
    ]);
    expect((await scores.boundingBox())!.y).toBeLessThan(200);

    await page.setViewportSize({ width: 3840, height: 2160 });
    const lanes = (await page.locator('.lanes').boundingBox())!;
    expect([
      lanes.x + lanes.width > 3700,
      await page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize) > 31),
    ]).toEqual([true, true]);
    await page.setViewportSize(PHONE.viewport);
    await page.getByPlaceholder('Lane').fill('9');
    await tap(page, 'Open its scorer');
    await page.waitForURL(`${proxy.url}/lanes/9/score`);
  });

  test("the scorer leads to a live sheet, and that to its player's average, games and leaves", async () => {
    const { api, url } = await startTestService();
    const playerId = await newPlayer(api, 'Ann');
    await bowlAlone(api, { playerId }, STRIKES(12));
    await bowlAlone(api, { playerId }, [[7, 10], [], ...STRIKES(10)], { lane: 7 });
    const page = await openPage(`${url}/lanes/7/score`, PHONE);
    await page.getByRole('link', { name: 'Share or print' }).click();
    await see(page, 'In progress');
    await api.send(d.RollBallDocument, { lane: 7, pins: 10 });
    await see(page, 'Game over');

    await page.getByRole('link', { name: 'Ann' }).click();
    for (const name of ['Average over 2 games, from 300 to 295.0', 'Pins standing: 7, 10'])
      await page.getByRole('img', { name }).waitFor();
    expect(await page.locator('td b').allTextContents()).toEqual(['290', '300']);
  });
});
