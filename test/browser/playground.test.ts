import type { Page } from 'playwright-core';
import * as d from '../support/documents';
import { eventually } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { startProxy } from '../support/proxy';
import { STAFF_TOKEN, startTestService } from '../support/service';
import { block, newTournament } from '../support/tournaments';
import { describeInBrowser, dialogOf, openPage, see } from './browser';

const SMALL = { viewport: { width: 1280, height: 720 } };
const result = (page: Page) => page.locator('.result-window');

async function run(page: Page, tab: string, answer: string) {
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
  await see(result(page), answer);
}

describeInBrowser('the playground', () => {
  test('runs its examples as they stand, and its subscription outlasts an outage', async () => {
    const { api, url } = await startTestService();
    const proxy = await startProxy(url);
    const page = await openPage(`${proxy.url}/graphql`, SMALL);
    await run(page, 'StartAGame', 'IN_PROGRESS');
    await run(page, 'Roll', 'Left knocked down 5');
    await run(page, 'ScoreASheet', '106');
    expect(await result(page).textContent()).toContain('"score": 96');
    await run(page, 'WatchAMatch', '"game": null');
    await (await newLeague(api, [[150], [150]])).match.start();
    await see(result(page), '"name": "A1"');
    await newTournament(api, 2, [block()]);
    await run(page, 'TheLatestTournament', 'Test Open');
    expect(await page.getByRole('link', { name: 'all lanes' }).getAttribute('href')).toBe(
      `${proxy.url}/`,
    );

    await run(page, 'WatchIt', 'Left knocked down 5');
    proxy.refuseNewLinks(true);
    proxy.cutAll();
    await see(page, 'Connection lost');
    await api.send(d.RollBallDocument, { lane: 12, pins: 2 });
    proxy.refuseNewLinks(false);
    await see(result(page), 'Left knocked down 2');
  });

  test('asks for a token, takes one from a new link or the Headers tab, and outlasts its end', async () => {
    const { api, url } = await startTestService({ staffToken: STAFF_TOKEN });
    const issue = (label: string) =>
      api.send(d.IssueTokenDocument, { role: 'SCORER', lane: 12, label });
    const page = await openPage(`${url}/graphql`, SMALL);
    await run(page, 'StartAGame', 'UNAUTHENTICATED');
    await see(dialogOf(page), 'open a link from the staff');
    await page.evaluate(`location.hash = '#token=${(await issue('linked')).token}'`);
    await see(page, 'Token: linked');
    await run(page, 'StartAGame', 'IN_PROGRESS');

    const { id, token } = await issue('typed');
    await page.getByRole('tab').filter({ hasText: 'WatchIt' }).click();
    await page.getByRole('button', { name: 'Headers' }).click();
    await page.locator('.graphiql-editor-tool .CodeMirror:visible').click();
    await page.keyboard.insertText(`{"Authorization": "Bearer ${token}"}`);
    await see(page.locator('.graphiql-editor-tool'), 'Authorization');
    // GraphiQL takes a moment to notice the headers too, and shows no sign of it.
    await eventually(async () => {
      await page.keyboard.press('Control+Enter');
      await page.getByText('Token: typed').waitFor({ timeout: 1000 });
    });
    await see(result(page), 'Game started');

    const setHeader = async (value: string) => {
      await page.locator('.graphiql-editor-tool .CodeMirror:visible').click();
      await page.keyboard.press('Control+A');
      await page.keyboard.insertText(`{"Authorization": "Bearer ${value}"}`);
    };
    const runUntil = (text: string) =>
      eventually(async () => {
        await page.keyboard.press('Control+Enter');
        await result(page).getByText(text).waitFor({ timeout: 1000 });
      });
    await setHeader('wrong');
    await runUntil('is not valid here');
    await see(page, 'Token: typed');
    await setHeader(token);
    await runUntil('Game started');

    await api.send(d.RevokeTokenDocument, { id });
    await see(page, 'has been revoked');
    await api.send(d.RollBallDocument, { lane: 12, pins: 2 });
    await see(result(page), 'Left knocked down 2');
  });
});
