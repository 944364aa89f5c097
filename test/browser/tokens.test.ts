import * as d from '../support/documents';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import { describeInBrowser, dialogOf, field, openPage, PHONE, see, tap } from './browser';

async function start(settings = {}) {
  const { api, url } = await startTestService({ staffToken: STAFF_TOKEN, ...settings });
  await startGame(api, 7, ['Secret']);
  const issue = (grant = {}) =>
    api.send(d.IssueTokenDocument, { role: 'VIEWER', label: 'tv', ...grant });
  return { api, url, issue };
}

describeInBrowser("a page's token", () => {
  test('is asked for on a private server, and read from a link or a paste however it is wrapped', async () => {
    const { url, issue } = await start({ private: true });
    const { token } = await issue();
    const page = await openPage(`${url}/lanes/7`);
    for (const [path, shown, given] of [
      ['/lanes/7', 'Secret', `"${token}"`],
      ['/lanes/7/score', 'Secret', `Bearer ${token}`],
      ['/', 'Secret', token.replaceAll('.', '%2E')],
      ['/graphql', 'StartAGame', `${url}/#token=${token}`],
    ] as const) {
      await page.goto(url + path);
      for (const [prompt, answer] of [
        ['This centre is private.', 'wrong'],
        ['That token is not valid here.', given],
      ] as const) {
        await see(dialogOf(page), prompt);
        await field(page, 'Token').fill(answer);
        await page.keyboard.press('Enter');
      }
      await see(page, shown);
      await page.evaluate(() => localStorage.clear());
    }
    await page.goto(`${url}/lanes/7#token=%22${token}%22`);
    await see(page, 'Secret');
  });

  test('once revoked is asked for again, however often Escape is pressed, and old scores say that they are old', async () => {
    const { api, url, issue } = await start({ private: true });
    const { id, token } = await issue();
    const page = await openPage(`${url}/lanes/7#token=${token}`);
    await see(page, 'Secret');
    await api.send(d.RevokeTokenDocument, { id });
    await see(dialogOf(page), 'That token has been revoked');
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Escape');
    await see(dialogOf(page), 'Token needed');
    await see(page, 'Not live');
  });

  test('that has expired darkens no display, and a scorer says so and keeps the ball', async () => {
    const { url, issue } = await start();
    const scorer = { role: 'SCORER', lane: 7 };
    const phone = await openPage(
      `${url}/lanes/7/score#token=${(await issue({ ...scorer, validForSeconds: 1 })).token}`,
      PHONE,
    );
    await see(phone, 'Token: tv (scorer) that has expired');
    const display = await phone.context().newPage();
    await display.goto(`${url}/lanes/7`);
    await see(display, 'Secret');

    await tap(phone, 'Strike');
    await see(dialogOf(phone), 'That token has expired.');
    await field(phone, 'Token').fill((await issue(scorer)).token);
    await phone.keyboard.press('Enter');
    await see(display, 'Secret bowled a strike');
  });

  test("is the staff's only on the page that was given it, which can swap it or forget it", async () => {
    const staffToken = `"${STAFF_TOKEN}%41`;
    const { url } = await start({ staffToken });
    const page = await openPage(`${url}/desk`);
    await tap(page, 'Staff sign-in');
    await field(page, 'Token').fill(staffToken);
    await page.keyboard.press('Enter');
    await see(page, 'This browser holds the staff token.');
    await page.goto(`${url}/leagues`);
    await see(page, 'Staff sign-in');

    await page.goto(`${url}/desk`);
    await tap(page, 'Swap it for a desk token');
    await see(page, 'Token: Front desk (desk)');
    expect(await page.evaluate(() => JSON.stringify({ ...localStorage }))).not.toContain(
      STAFF_TOKEN,
    );
    await page.goto(`${url}/lanes/7/score`);
    await see(page, 'Secret');
    expect(await page.locator('.token-badge').count()).toBe(0);
    await page.goto(`${url}/leagues`);
    await see(page, 'New league');
    await tap(page, 'Forget it', 'Yes, forget it');
    await see(page, 'Staff sign-in');
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
});
