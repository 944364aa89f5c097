import type { Page } from 'playwright-core';
import * as d from '../support/documents';
import { eventually } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { newPlayer } from '../support/people';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import {
  button,
  codeOn,
  describeInBrowser,
  dialogOf,
  expectSound,
  field,
  openPage,
  see,
  SMALL_PHONE,
  submit,
  tap,
} from './browser';

async function startCentre(more = {}) {
  const { api, url } = await startTestService({ staffToken: STAFF_TOKEN, lanes: 4, ...more });
  const openAs = async (path: string, grant: object): Promise<Page> => {
    const { token } = await api.send(d.IssueTokenDocument, {
      role: 'DESK',
      label: 'Front desk',
      ...grant,
    });
    return openPage(`${url}/${path}#token=${token}`, SMALL_PHONE);
  };
  return { api, url, openAs };
}

describeInBrowser('pairing', () => {
  test('takes one code for each screen, and a screen whose token has gone shows another', async () => {
    const { api, url, openAs } = await startCentre({ private: true });
    const desk = await openAs('desk', {});
    const [first, second] = [await openPage(`${url}/pair`), await openPage(`${url}/lanes/4`)];
    await tap(desk, 'Pair a device');
    await see(desk, 'Is this code on a screen in front of you?');
    for (const [index, screen] of [first, second].entries()) {
      await field(desk, 'Code').fill(await codeOn(screen));
      for (const page of [desk, screen]) await expectSound(page);
      await tap(dialogOf(desk), 'Yes, pair it');
      await see(desk, `Lane ${index + 1} display is paired`);
      await screen.waitForURL(`${url}/lanes/${index + 1}`);
      await see(screen, 'Ready when you are');
    }
    await first.goto(`${url}/pair`);
    await first.waitForURL(`${url}/lanes/1`);
    await tap(dialogOf(desk), 'Close');
    await see(desk, /Reads, renews, .* Issued by Front desk/);

    const staff = await openPage(`${url}/desk#token=${STAFF_TOKEN}`);
    await tap(staff, 'Revoke Front desk');
    await staff.getByLabel(/Also revoke the 2 tokens that it issued/).check();
    await submit(staff, 'Yes, revoke it');
    expect(await api.send(d.GetTokensDocument)).toEqual([]);
    await codeOn(second);
    await first.goto(`${url}/pair`);
    await codeOn(first);
  });

  test("signs in a bowler's other phone, and gives no television to their pass", async () => {
    const { api, url, openAs } = await startCentre();
    const playerId = await newPlayer(api, 'Hook');
    const old = await openAs('me', { role: 'PLAYER', label: 'Hook', playerId });
    const [television, fresh] = [
      await openPage(`${url}/pair`),
      await openPage(`${url}/me`, SMALL_PHONE),
    ];
    const code = await codeOn(television);
    await old.goto(`${url}/approve#${code}`);
    await tap(old, 'Yes, sign it in');
    await eventually(async () => expect(await codeOn(television)).not.toBe(code));
    await old.goto(`${url}/me`);
    await tap(old, 'Sign in another phone');
    await field(old, 'Code').fill(await codeOn(fresh));
    for (const page of [old, fresh]) await expectSound(page);
    await tap(dialogOf(old), 'Yes, sign it in');
    await fresh.getByRole('heading', { name: 'Hook' }).waitFor();
  });

  test('a page shows only the tools that its token may use', async () => {
    const { api, url, openAs } = await startCentre();
    const { leagueId, match } = await newLeague(api, [[150], [150]]);
    await startGame(api, 3);
    const absent = async (page: Page, ...names: (string | RegExp)[]) =>
      expect(await Promise.all(names.map((name) => button(page, name).count()))).toEqual(
        names.map(() => 0),
      );
    const counter = await openAs('desk', { role: 'COUNTER' });
    await see(counter, 'A1');
    await absent(counter, 'Pair a device', /^Erase/, /CSV/);
    await counter.goto(`${url}/matches/${match.matchId}`);
    await tap(counter, /^Start game 1/);
    await see(counter, 'In progress');
    await absent(counter, 'Reset', /Enter scores/);

    const organiser = await openAs(`leagues/${leagueId}`, { role: 'ORGANISER', leagueId });
    await button(organiser, 'Edit the rules').waitFor();
    await absent(organiser, 'Delete');
    await organiser.goto(`${url}/matches/${match.matchId}`);
    await tap(organiser, "Lanes' links", 'Lane 2');
    await field(organiser, 'The link').waitFor();
  });
});
