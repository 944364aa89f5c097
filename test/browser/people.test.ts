import { HOUR_MS, moveClock } from '../support/clock';
import * as d from '../support/documents';
import { range } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { bowlAlone, newPlayer, STRIKES } from '../support/people';
import { STAFF_TOKEN, startGame } from '../support/service';
import { startCentre } from '../support/visits';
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
  const centre = await startCentre();
  const openDesk = async () =>
    openPage(`${centre.url}/desk#token=${(await centre.holderOf({ role: 'DESK' })).token}`);
  return { ...centre, openDesk };
}

describeInBrowser('people', () => {
  test('a guest says "This is me", goes public, is followed to another lane, and unlinks a game', async () => {
    const { api, url, openDesk, linkTo } = await start();
    await api.send(d.SetPlayerPublicDocument, {
      playerId: await newPlayer(api, 'Annika'),
      isPublic: true,
    });
    const desk = await openDesk();
    await tap(desk, /^Lane 3 Free/);
    await field(desk, 'Bowlers, one on each line (optional)').fill('Ann\n\nBo');
    await tap(desk, 'Open the lane, and show its link');
    const phone = await openPage(await field(desk, 'The link').inputValue(), PHONE);
    const claim = async (name: string) => {
      await tap(phone, 'This is me');
      await field(phone, 'Which bowler are you?').selectOption(name);
      await tap(phone, 'Keep my record');
      await see(phone, 'What you chose counts in');
    };
    await claim('Ann');
    await dialogOf(phone).getByRole('link').click();
    await see(phone, 'Bowling on lane 3');
    await expectSound(phone);

    const { playerId } = (await api.send(d.GetLaneDocument, { number: 3 })).game!.bowlers[0]!;
    const friend = await openPage(`${url}/players/${playerId}`, PHONE);
    await see(friend, 'Not public');
    await tap(phone, 'Make it public');
    await see(friend, 'Bowling on lane 3');

    await startGame(api, 9, ['Annie']);
    await phone.goto(`${url}/lanes/9/score#token=${(await linkTo(9)).token}`);
    await claim('Annie');
    await see(friend, 'Bowling on lane 9');
    await tap(phone, 'Close', 'Edit Annie');
    await see(phone, 'Counts in the statistics of Ann');
    await field(dialogOf(phone), 'Name').fill('An');
    await button(phone, 'Choose the player Annie').waitFor();
    expect(await button(phone, 'Choose the player Annika').count()).toBe(0);
    await submit(phone, 'Save');
    await friend.getByText('Bowling on lane 9').waitFor({ state: 'detached' });

    await phone.goto(`${url}/me`);
    await tap(phone, 'Make it private');
    await see(friend, 'Not public');
  });

  test("a lane's own tablet keeps nobody's pass", async () => {
    const { api, url, holderOf } = await start();
    await startGame(api, 1, ['Ann']);
    const tablet = await openPage(
      `${url}/lanes/1/score#token=${(await holderOf({ lane: 1 })).token}`,
      PHONE,
    );
    await tap(tablet, 'This is me');
    await field(tablet, 'Which bowler are you?').selectOption('Ann');
    await tap(tablet, 'Keep my record');
    const phone = await openPage(await field(tablet, 'The link').inputValue(), PHONE);
    await tap(phone, 'Keep my record');
    await see(phone, 'Bowling on lane 1');
    await see(tablet, 'Ann’s phone now keeps their record');
    expect(await field(tablet, 'The link').count()).toBe(0);
    await tablet.goto(`${url}/me`);
    await see(tablet, 'This phone has no pass');
  });

  test("the desk tells namesakes apart, merges them, and gives a pass that shows the league's next match", async () => {
    const { api, openDesk } = await start();
    await newLeague(api, [[150], [150]]);
    await bowlAlone(api, { playerId: await newPlayer(api, 'A1') }, STRIKES(12));
    await Promise.all(range(10, 40).map((n) => newPlayer(api, `Z${n}`)));
    const desk = await openDesk();
    await tap(desk, 'Show more');
    await see(desk, 'Z40');
    await tap(desk.getByRole('row').filter({ hasText: '1 game, average 300' }), 'Merge A1');
    await tap(desk, 'Yes, merge them');
    await see(desk, 'Choose the player to keep.');
    await desk.getByRole('radio', { name: /Has not bowled · Test League/ }).check();
    await expectSound(desk);
    await submit(desk, 'Yes, merge them');
    await field(desk, 'Find a player').fill('a1');
    await expectTable(desk, 'List of players', [expect.stringMatching(/^A1\|/)]);

    await tap(desk, 'Pass for A1', 'Issue a pass');
    const phone = await openPage(await field(desk, 'The link').inputValue(), PHONE);
    await expectTable(phone, 'List of leagues', ['Test League|Week 1, v B · Lanes 1–2']);
    await see(phone, '300.0');
    await phone.getByRole('link', { name: 'Test League' }).click();
    await see(phone, 'Standings');
    await tap(desk, 'Revoke A1', 'Yes, revoke it');
    await see(phone, "This page's pass has been revoked");
  });

  test('the desk finds an old game, and erases a player with only the typed names that were chosen', async () => {
    const { api, url, openDesk } = await start();
    moveClock(-72 * HOUR_MS);
    const old = await bowlAlone(api, { name: 'zoë' }, [7]);
    moveClock(72 * HOUR_MS);
    const [namesake, playerId] = [
      await bowlAlone(api, { name: 'Zoë' }, [3]),
      await newPlayer(api, 'Zoë'),
    ];
    const [desk, page] = [
      await openDesk(),
      await openPage(`${url}/players/${playerId}#token=${STAFF_TOKEN}`),
    ];
    await see(page, 'Zoë');
    await field(desk, 'On the day').fill(
      new Date(Date.now() - 72 * HOUR_MS).toLocaleDateString('sv'),
    );
    await field(desk, 'Find by name').fill('ZO');
    await expectTable(desk, 'List of games', [expect.stringMatching(/^zoë/)]);

    await tap(desk, 'Erase Zoë');
    await desk.getByRole('checkbox', { name: /Scored 7/ }).check();
    await submit(desk, 'Yes, erase them');
    await see(page, 'No such player');
    const nameIn = async ({ gameId }) =>
      (await api.send(d.GetGameDocument, { id: gameId }))!.bowlers[0]!.name;
    expect([await nameIn(old), await nameIn(namesake)]).toEqual(['Erased', 'Zoë']);
  });

  test('an abandoned lane looks idle, and its scorer offers a new game first', async () => {
    const { api, url, holderOf } = await start();
    await startGame(api, 1, ['Last night']);
    const tablet = await openPage(
      `${url}/lanes/1/score#token=${(await holderOf({ lane: 1 })).token}`,
      PHONE,
    );
    const display = await openPage(`${url}/lanes/1`);
    await see(display, 'Last night');
    moveClock(7 * HOUR_MS);
    await see(display, 'Ready when you are');
    await button(tablet, 'Start the game').waitFor();
    await tap(tablet, /^Finish the game of/, 'Strike');
    await see(display, 'Last night bowled a strike');
  });

  test('a spare that waited offline is refused once another phone has changed the first ball', async () => {
    const { api, url, linkTo } = await start();
    const game = await startGame(api, 1);
    await game.roll(8);
    const phone = await openPage(`${url}/lanes/1/score#token=${(await linkTo(1)).token}`, PHONE);
    await see(phone, 'Frame 1, ball 2');
    await phone.context().setOffline(true);
    await tap(phone, 'Spare');
    await api.send(d.CorrectFrameDocument, { ...game, frame: 1, balls: [{ pins: 7 }] });
    await phone.context().setOffline(false);
    await see(phone, "A's spare was not recorded");
    expect((await api.send(d.GetGameDocument, { id: game.gameId }))!.score).toBe(7);
  });
});

describeInBrowser('signing in', () => {
  test("a game's page offers it, refuses a wrong token in its dialog, and shares a link with no token", async () => {
    const { api, url } = await start();
    const { gameId } = await startGame(api, 1);
    const page = await openPage(`${url}/games/${gameId}`, {
      ...PHONE,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await tap(page, 'Staff sign-in');
    await field(page, 'Token').fill('wrong');
    await page.keyboard.press('Enter');
    await see(dialogOf(page), 'That token is not valid here.');
    await field(page, 'Token').fill(STAFF_TOKEN);
    await submit(page, 'Use this token');
    await tap(page, 'Correct', 'Share', 'Copy the link');
    await see(page, 'Copied.');
    expect(await page.evaluate('navigator.clipboard.readText()')).toBe(`${url}/games/${gameId}`);
  });

  test('a desk whose token lapses keeps its open form', async () => {
    const { api, url, holderOf } = await start();
    const playerId = await newPlayer(api, 'Before');
    const desk = await openPage(
      `${url}/desk#token=${(await holderOf({ role: 'DESK', validForSeconds: 3600 })).token}`,
    );
    await tap(desk, 'Rename Before');
    await field(dialogOf(desk), 'Name').fill('After');
    moveClock(2 * HOUR_MS);
    await see(desk, "This page's token has");
    await tap(desk, 'Save');
    await field(desk, 'Token').fill((await holderOf({ role: 'DESK' })).token);
    await submit(desk, 'Use this token');
    await submit(desk, 'Save');
    expect(await api.send(d.GetPlayerDocument, { id: playerId })).toMatchObject({ name: 'After' });
  });

  test("an expired token of a page's own does not hide a renewed one", async () => {
    const { url, holderOf } = await start();
    const page = await openPage(
      `${url}/leagues#token=${(await holderOf({ role: 'DESK', validForSeconds: 1 })).token}`,
    );
    await see(page, "This page's token has expired");
    await (
      await page.context().newPage()
    ).goto(`${url}/desk#token=${(await holderOf({ role: 'DESK' })).token}`);
    await see(page, 'New league');
    await page.reload();
    await see(page, 'New league');
  });
});
