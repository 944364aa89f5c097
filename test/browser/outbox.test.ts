import * as d from '../support/documents';
import { newPlayer, STRIKES } from '../support/people';
import { describeInBrowser, dialogOf, expectSound, field, see, tap } from './browser';
import { startPhone } from './phone';

describeInBrowser("the scorer's outbox", () => {
  test('keeps balls tapped offline, shows them at once, and sends them in order after a reload', async () => {
    const { phone, expectStored, goOffline, goOnline } = await startPhone();
    await goOffline();
    await tap(phone, '7', '2', 'Strike', '4');
    await see(phone.locator('.turn'), 'Frame 2, ball 2');
    expect(await phone.locator('.mark.waiting').allTextContents()).toEqual(['7', '2', '4', 'X']);
    await tap(phone, "Undo: Ann's 4");
    await phone.reload();
    await see(phone, "3 balls waiting to be sent: Ann's 7, Ann's 2, Bo's strike.");
    goOnline();
    await expectStored('72', 'X');
    await phone.getByText('waiting to be sent').waitFor({ state: 'detached' });
  });

  test('takes a spare tapped straight after a 7, before the 7 is answered', async () => {
    const { phone, expectStored } = await startPhone();
    await phone.locator('.pad').evaluate(async (pad) => {
      pad.querySelectorAll<HTMLElement>('.count')[6]!.click();
      await new Promise(requestAnimationFrame);
      pad.querySelector<HTMLElement>('.spare')!.click();
    });
    await expectStored('7/', '');
  });

  test('names a refused ball until it is dismissed, and holds those behind it', async () => {
    const { phone, roll, expectStored, goOffline, goOnline } = await startPhone();
    await goOffline();
    await tap(phone, 'Strike', '3');
    await roll(9, 0);
    goOnline();
    const notice =
      /^Ann's strike was not recorded: Ann's next is ball 1 of frame 2.* Waiting behind it: Bo's 3.$/;
    await see(phone, notice);
    await phone.reload();
    await see(phone, notice);
    await phone.locator('.pad').waitFor();
    const pad = await phone.locator('.pad').boundingBox();
    await expectSound(phone);
    await expectStored('9-', '');
    await tap(phone, 'Send the rest');
    await expectStored('9-', '3');
    expect(await phone.locator('.pad').boundingBox()).toEqual(pad);
  });

  test('does not send a change that was cancelled while it waited', async () => {
    const { phone, stored, expectStored, goOffline, goOnline } = await startPhone();
    await goOffline();
    await tap(phone, 'Stop the game', 'Yes, stop it');
    await see(phone, 'Waiting for the connection');
    await tap(phone, 'Cancel', '5');
    goOnline();
    await expectStored('5', '');
    expect((await stored()).status).toBe('IN_PROGRESS');
  });
});

describeInBrowser('offline', () => {
  test('a single waiting ball is taken back, and so is a recorded one, with the pad on its turn', async () => {
    const { phone, expectStored, goOffline, goOnline } = await startPhone(undefined, 10);
    await goOffline();
    await tap(phone, '7', "Undo: Bo's 7", /^Undo: Ann bowled a strike/);
    await see(phone.locator('.turn'), 'Ann');
    await tap(phone, '9', 'Spare');
    goOnline();
    await expectStored('9/', '');
  });

  test('a ball whose answer was lost is taken back on the server too', async () => {
    const { phone, proxy, stored, expectStored, goOffline, goOnline } = await startPhone();
    for (const link of proxy.links) link.dropsAnswers = true;
    await tap(phone, '7');
    await expectStored('7', '');
    await goOffline();
    await tap(phone, "Undo: Ann's 7", '8');
    goOnline();
    await expectStored('8', '');
    expect((await stored()).version).toBe(4);
  });

  test('an undo of what is not a ball can be cancelled, so that scoring goes on', async () => {
    const { api, gameId, bowlerId, phone, expectStored, goOffline, goOnline } = await startPhone();
    await api.send(d.UpdateBowlerDocument, { gameId, bowlerId, handicap: 5 });
    await see(phone, 'has a handicap');
    await goOffline();
    await tap(phone, /^Undo: Ann/, /^Cancel the undo/, '4');
    goOnline();
    await expectStored('4', '');
  });

  test('a correction waits behind a ball, and is drawn meanwhile', async () => {
    const { phone, expectStored, goOffline, goOnline } = await startPhone(undefined, 7, 2);
    await goOffline();
    await tap(phone, 'Strike', /Correct frame 1 for Ann/);
    await tap(dialogOf(phone), '7', 'Spare', 'Save');
    await see(phone, "2 changes waiting to be sent: Bo's strike, Ann's corrected frame 1.");
    expect(await phone.locator('.strip .marks').first().textContent()).toBe('7/');
    goOnline();
    await expectStored('7/', 'X');
  });

  test("balls are sent from any other page, those that the last release's page left too", async () => {
    const { phone, gameId, bowlerIds, expectStored, goOffline, goOnline } = await startPhone();
    await goOffline();
    await tap(phone, '7');
    const old = {
      key: 'old',
      gameId,
      bowlerId: bowlerIds[1],
      turn: { frameNumber: 1, ballNumber: 1 },
      ball: { pins: 3 },
      words: "Bo's 3",
    };
    await phone.evaluate(
      (balls) => localStorage.setItem('live-lanes outbox /lanes/7/score', balls),
      JSON.stringify([old]),
    );
    await phone.getByRole('link', { name: 'All lanes' }).click();
    await see(phone, '2 balls waiting to be sent');
    goOnline();
    await expectStored('7', '3');
  });
});

describeInBrowser('a new game on the scorer', () => {
  test('offers players, no-tap, the order and other rules, and leaves out who withdrew', async () => {
    const { api, phone, gameId, bowlerIds, roll, stored } = await startPhone(['Ann', 'Gone'], 10);
    const playerId = await newPlayer(api, 'Zoë Lee');
    await api.send(d.UpdateBowlerDocument, {
      gameId,
      bowlerId: bowlerIds[1]!,
      status: 'WITHDRAWN',
    });
    await roll(10, ...STRIKES(10));
    await see(phone, 'Standard rules');
    await tap(phone, 'Bowl again', 'One more bowler');
    await field(phone, 'Bowler 2').fill('zoe');
    await tap(phone, 'Choose the player Zoë Lee');
    await field(phone, 'No-tap').last().selectOption('9 pins');
    await tap(phone, 'Move number 2 up');
    await field(phone, 'Rules').selectOption('Current frame');
    await expectSound(phone);
    await tap(phone, 'Start the game');
    await see(phone, 'Current frame rules');
    expect((await stored()).bowlers).toMatchObject([
      { name: 'Zoë Lee', playerId, strikeAt: 9 },
      { name: 'Ann', playerId: null },
    ]);

    for (let frames = 0; frames < 19; frames++)
      await api.send(d.RollBallDocument, { lane: 7, pins: 10 });
    await tap(phone, /Correct frame 10 for Zoë/);
    await tap(dialogOf(phone), '9');
    expect([
      await dialogOf(phone).locator('.pad button:enabled').count(),
      await phone.locator('.draft .marks').last().textContent(),
    ]).toEqual([0, 'X']);
  });
});
