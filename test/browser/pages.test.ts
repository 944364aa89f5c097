import { CreateGameDocument, IssueTokenDocument, RollBallDocument } from '../../schema/documents';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import {
  describeInBrowser,
  openPage,
  overflowing,
  PHONE,
  see,
  seriousViolations,
  tap,
  TELEVISION,
} from './browser';

const MARKUP = '<b>Zoë</b>';
const LONG = 'W'.repeat(60);

describeInBrowser('the pages', () => {
  test.each([
    ['/', PHONE, 'No games yet'],
    ['/', TELEVISION, 'No games yet'],
    ['/lanes/7', TELEVISION, 'Ready when you are'],
    ['/lanes/7/score', PHONE, 'Start the game'],
  ])(
    '%s shows names as text, stays whole and passes axe, empty, live and offline',
    async (path, screen, emptyText) => {
      const { api, url, stop } = await startTestService();
      const page = await openPage(url + path, { ...screen, reducedMotion: 'reduce' });
      const expectSound = async () =>
        expect([await overflowing(page), await seriousViolations(page)]).toEqual([[], []]);
      await see(page, emptyText);
      await expectSound();

      await api.send(CreateGameDocument, {
        lane: 7,
        bowlers: [{ name: MARKUP, handicap: 12 }, { name: LONG }],
      });
      for (const standing of [[], [7, 10]]) await api.send(RollBallDocument, { lane: 7, standing });
      for (const text of [MARKUP, LONG, '22']) await see(page, text);
      expect(await page.locator('b', { hasText: 'Zoë' }).count()).toBe(0);
      await expectSound();

      await stop();
      await see(page, 'Connection lost');
      await expectSound();
    },
  );

  test("the overview follows every lane, and today's high scores", async () => {
    const { api, url } = await startTestService();
    await startGame(api, 12, ['Earlier']);
    const page = await openPage(url);
    await see(page, 'Nobody has finished a game today.');
    await (await startGame(api, 3, ['Perfect'])).finish();
    await see(page.getByRole('region', { name: "Today's high scores" }), /Perfect\s*300/);
    expect(await page.locator('.lanes h2').allTextContents()).toEqual(['Lane 3', 'Lane 12']);
    const links = await page
      .getByRole('link')
      .evaluateAll((all) => all.map((link) => link.getAttribute('href')));
    expect(links).toEqual([
      '/graphql',
      '/lanes/3',
      '/lanes/3/score',
      '/lanes/12',
      '/lanes/12/score',
    ]);
    await page.getByPlaceholder('Lane').fill('9');
    await tap(page, 'Open its scorer');
    await page.waitForURL(`${url}/lanes/9/score`);
  });

  test.each([
    ['/', 'Secret'],
    ['/lanes/7', 'Secret'],
    ['/lanes/7/score', 'Secret'],
    ['/graphql', 'StartAGame'],
  ])('%s on a private server takes a token from its link, or asks', async (path, shown) => {
    const { api, url } = await startTestService({ staffToken: STAFF_TOKEN, isPrivate: true });
    await startGame(api, 7, ['Secret']);
    const { token } = await api.send(IssueTokenDocument, { role: 'VIEWER', label: 'tv' });
    await see(await openPage(`${url}${path}#token=${token}`), shown);

    const page = await openPage(url + path);
    for (const [prompt, answer] of [
      ['This centre is private.', 'wrong'],
      ['That token is wrong or has expired.', token],
    ] as const) {
      await see(page, prompt);
      await page.getByLabel('Token', { exact: true }).fill(answer);
      await tap(page, 'Use this token');
    }
    await see(page, shown);
  });

  test('a stale token does not darken a display that needs none', async () => {
    const { api, url } = await startTestService({ staffToken: STAFF_TOKEN });
    await startGame(api, 7, ['Shown']);
    const page = await openPage(`${url}/lanes/7#token=stale`);
    await see(page, 'Shown');
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test("the playground's examples run as they stand, and its subscription updates", async () => {
    const { url } = await startTestService();
    const [watching, rolling] = [
      await openPage(`${url}/graphql`),
      await openPage(`${url}/graphql`),
    ];
    const run = async (page, tab: string, answer: string) => {
      await page.getByRole('tab').filter({ hasText: tab }).click();
      await see(page.locator('.graphiql-query-editor'), tab);
      // GraphiQL takes a moment to notice the new tab's operation, and then remembers its name.
      await page.waitForFunction(
        (name) =>
          localStorage['graphiql:operationName'] === name ||
          localStorage['graphiql:query']?.includes(name),
        tab,
      );
      await page.locator('.graphiql-execute-button').click();
      await see(page.locator('.result-window'), answer);
    };
    await run(watching, 'StartAGame', 'IN_PROGRESS');
    await run(watching, 'WatchIt', 'Game started on lane 12');
    await run(rolling, 'Roll', 'Left knocked down 5');
    await see(watching.locator('.result-window'), 'Left knocked down 5');
    await run(rolling, 'ScoreASheet', '106');
    expect(await rolling.locator('.result-window').textContent()).toContain('"score": 96');
  });
});
