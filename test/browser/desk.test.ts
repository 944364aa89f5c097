import { overHttp } from '../support/clients';
import * as d from '../support/documents';
import { bowlAlone, newPlayer } from '../support/people';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import {
  button,
  describeInBrowser,
  dialogOf,
  expectSound,
  expectTable,
  field,
  openPage,
  PHONE,
  see,
  submit,
  tap,
} from './browser';

async function start() {
  const { api, url } = await startTestService({ staffToken: STAFF_TOKEN, lanes: 40 });
  const { token } = await api.send(d.IssueTokenDocument, { role: 'DESK', label: 'Front' });
  const desk = await openPage(`${url}/desk#token=${token}`);
  await button(desk, /^Lane 40/).waitFor();
  return { api, url, desk };
}

describeInBrowser('the desk', () => {
  test('has 40 lanes in view, and sees a visit through from its link to clearing the lane', async () => {
    const { api, url, desk } = await start();
    const last = (await button(desk, /^Lane 40/).boundingBox())!;
    expect(last.y + last.height).toBeLessThan(1080);

    const display = await openPage(`${url}/lanes/7`);
    await tap(desk, /^Lane 7 Free/);
    await field(desk, 'Party, for the display (optional)').fill('<b>Birthday</b>');
    await tap(desk, 'Open the lane, and show its link');
    await desk.getByRole('img', { name: 'The link as a QR code' }).waitFor();
    await expectSound(desk);
    await see(display, 'Welcome, <b>Birthday</b>');
    const link = await field(desk, 'The link').inputValue();
    await tap(desk, 'Start practice');
    await see(display, 'Practice');
    await tap(desk, 'Close');
    const phone = await openPage(link, PHONE);
    await tap(phone, 'Start the game');
    await see(display, 'Practice: balls do not count yet');
    await tap(phone, 'Strike');
    await submit(phone, 'End practice, and count it');
    await tap(
      desk,
      /^Lane 7 Frame 2 <b>Birthday<.b> 0 min · Game 1 Bowler 1\s10/,
      'Move the party',
    );
    await field(desk, 'To lane').fill('41');
    await tap(desk, 'Move');
    await see(desk, "This centre's lanes end at 40");
    await field(desk, 'To lane').fill('8');
    await submit(desk, 'Move');
    await see(phone, 'Moved to lane 8');
    await tap(phone, 'Strike');
    await phone.reload();
    await see(phone, 'Moved to lane 8');

    await tap(desk, /^Lane 8 Frame 3/, "Show the party's link");
    const second = await openPage(await field(desk, 'The link').inputValue(), PHONE);
    await tap(second, 'Strike');
    await expectTable(desk, 'List of tokens', [expect.stringMatching(/^Front/)]);
    await see(phone, 'Frame 4, ball 1');
    await tap(desk, 'Stop the game', 'Yes, stop it', 'Clear the lane', 'Yes, clear it');
    await button(desk, /^Lane 8 Free/).waitFor();
    const notice = phone.getByText("This page's link has been revoked, or its visit is over");
    expect((await notice.boundingBox())!.y).toBeLessThan(200);
    expect([link.split('#')[0], await api.send(d.GetLanesDocument, {})]).toEqual([
      `${url}/lanes/7/score`,
      [],
    ]);
  });

  test('opens a game that is waiting with no lane, to finish it and erase a name', async () => {
    const { api, desk } = await start();
    const { gameId, finish } = await startGame(api, 1, ['Earlier']);
    await finish();
    await startGame(api, 1, ['Now']);
    await api.send(d.UndoDocument, { gameId });
    await expectTable(desk, 'List of games', [
      expect.stringMatching(/^Earlier.None.*Waiting$/),
      expect.stringMatching(/^Now.1/),
    ]);
    await desk.getByRole('link', { name: 'Earlier' }).click();
    await tap(desk, 'Correct', '9');
    await see(desk, 'Game on lane 1');
    await tap(desk, 'Erase a name');
    expect(await field(desk, 'Bowler').inputValue()).toBe('');
    await field(desk, 'Bowler').selectOption('Earlier');
    await submit(desk, 'Yes, erase it');
    expect((await api.send(d.GetGameDocument, { id: gameId }))!.bowlers).toMatchObject([
      { name: 'Erased', score: 299 },
    ]);
  });

  test('issues and revokes tokens, and finds, renames and erases players, by keyboard', async () => {
    const { api, url, desk } = await start();
    const press = async (name: string) => {
      // A key, unlike a click, does not wait until its button is enabled and uncovered.
      await button(desk, name).click({ trial: true });
      await button(desk, name).press('Enter');
    };
    await press('New token');
    await see(dialogOf(desk), 'Device');
    for (const key of ['Tab', '3', 'Enter']) await desk.keyboard.press(key);
    const token = (await field(desk, 'The link').inputValue()).split('/lanes/3/score#token=')[1];
    await desk.keyboard.press('Escape');
    expect(await overHttp(url, token).refusal(d.CreateGameDocument, { lane: 3 })).toBeUndefined();
    await press('Revoke Lane 3 tablet');
    await press('Yes, revoke it');
    await expectTable(desk, 'List of tokens', [expect.stringMatching(/^FrontDesk, until .*\|$/)]);

    const playerId = await newPlayer(api, 'Zoë Lee');
    await Promise.all([newPlayer(api, 'Other'), bowlAlone(api, { playerId }, [])]);
    await field(desk, 'Find a player').fill('lee');
    await expectTable(desk, 'List of players', ['Zoë Lee|RenamePassMergeErase']);
    await press('Rename Zoë Lee');
    await field(dialogOf(desk), 'Name').fill('Zoë Leeds');
    await desk.keyboard.press('Enter');
    await press('Erase Zoë Leeds');
    expect(await api.send(d.GetPlayerDocument, { id: playerId })).toMatchObject({
      name: 'Zoë Leeds',
    });
    await press('Yes, erase them');
    await see(desk, 'Nobody found.');
    expect(await api.send(d.GetPlayerDocument, { id: playerId })).toBeNull();
  });
});
