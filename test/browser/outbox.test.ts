import * as d from '../../schema/documents';
import { eventually } from '../support/inbox';
import { newPlayer, STRIKES } from '../support/people';
import { startProxy } from '../support/proxy';
import { startGame, startTestService } from '../support/service';
import {
  button,
  describeInBrowser,
  dialogOf,
  expectSound,
  field,
  openPage,
  PHONE,
  see,
  submit,
  tap,
} from './browser';

/** A phone on lane 7, behind a link whose sockets can be cut while pages still load. */
async function start(names = ['Ann', 'Bo'], ...balls: number[]) {
  const { api, url } = await startTestService();
  const game = await startGame(api, 7, names);
  for (const pins of balls) await game.roll(pins);
  const proxy = await startProxy(url);
  const phone = await openPage(`${proxy.url}/lanes/7/score`, PHONE);
  await phone.locator('.turn').waitFor();
  const stored = async () => (await api.send(d.GetLaneDocument, { number: 7 })).game!;
  const expectStored = (...notations: string[]) =>
    eventually(async () =>
      expect((await stored()).bowlers.map(({ scorecard }) => scorecard.notation)).toEqual(
        notations,
      ),
    );
  const goOffline = async () => {
    proxy.refuse(/^upgrade: websocket/im);
    proxy.cutAll();
    await see(phone, 'Connection lost');
  };
  return {
    api,
    ...game,
    phone,
    proxy,
    stored,
    expectStored,
    goOffline,
    goOnline: () => proxy.refuse(undefined),
  };
}

describeInBrowser("the scorer's outbox", () => {
  test('keeps balls tapped offline, shows them at once, and sends them in order after a reload', async () => {
    const { phone, expectStored, goOffline, goOnline } = await start();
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
    const { phone, expectStored } = await start();
    await phone.locator('.pad').evaluate(async (pad) => {
      pad.querySelectorAll<HTMLElement>('.count')[6]!.click();
      await new Promise(requestAnimationFrame);
      pad.querySelector<HTMLElement>('.spare')!.click();
    });
    await expectStored('7/', '');
  });

  test('names a refused ball until it is dismissed, and holds those behind it', async () => {
    const { phone, roll, expectStored, goOffline, goOnline } = await start();
    await goOffline();
    await tap(phone, 'Strike', '3');
    await roll(9, 0);
    goOnline();
    const notice =
      /^Ann's strike was not recorded: The next ball is Ann's ball 1 of frame 2.* Waiting behind it: Bo's 3.$/;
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
    const { phone, stored, expectStored, goOffline, goOnline } = await start();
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
    const { phone, expectStored, goOffline, goOnline } = await start(undefined, 10);
    await goOffline();
    await tap(phone, '7', "Undo: Bo's 7", /^Undo: Ann bowled a strike/);
    await see(phone.locator('.turn'), 'Ann');
    await tap(phone, '9', 'Spare');
    goOnline();
    await expectStored('9/', '');
  });

  test('a ball whose answer was lost is taken back on the server too', async () => {
    const { phone, proxy, stored, expectStored, goOffline, goOnline } = await start();
    for (const link of proxy.links) link.dropsAnswers = true;
    await tap(phone, '7');
    await expectStored('7', '');
    await goOffline();
    await tap(phone, "Undo: Ann's 7", '8');
    goOnline();
    await expectStored('8', '');
    expect((await stored()).version).toBe(4);
  });

  test('a correction waits behind a ball, and is drawn meanwhile', async () => {
    const { phone, expectStored, goOffline, goOnline } = await start(undefined, 7, 2);
    await goOffline();
    await tap(phone, 'Strike', /Correct frame 1 for Ann/);
    await tap(dialogOf(phone), '7', 'Spare', 'Save');
    await see(phone, "2 changes waiting to be sent: Bo's strike, Ann's corrected frame 1.");
    expect(await phone.locator('.strip .marks').first().textContent()).toBe('7/');
    goOnline();
    await expectStored('7/', 'X');
  });

  test("balls are sent from any other page, those that the last release's page left too", async () => {
    const { phone, gameId, bowlerIds, expectStored, goOffline, goOnline } = await start();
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

describeInBrowser('a scorer beside another phone', () => {
  test('says once that the balls which both entered are on the sheet', async () => {
    const { phone, roll, expectStored, goOffline, goOnline } = await start();
    await goOffline();
    await tap(phone, '7', 'Spare', 'Strike', '4');
    await roll(7, 3, 10);
    goOnline();
    await see(phone, "counted once: Ann's 7, Ann's spare, Bo's strike.");
    await expectStored('7/ 4', 'X');
    expect(await phone.getByRole('alert').count()).toBe(0);
  });

  test('does not erase a ball that came while a correction was open', async () => {
    const { phone, roll, expectStored } = await start(['Ann'], 4);
    const dialog = dialogOf(phone);
    await tap(phone, /Correct frame 1 for/);
    expect(await button(dialog, 'Empty the frame').isEnabled()).toBe(true);
    await tap(dialog, '3');
    await roll(5);
    await see(dialog, 'Someone else has changed this frame.');
    expect(await button(dialog, 'Save').isDisabled()).toBe(true);
    await tap(dialog, 'Start again', '3', '5', 'Save');
    await expectStored('35');
  });

  test('keeps tapped pins and a fresh Edit through its changes, and offers no Undo that would be refused', async () => {
    const { api, phone, gameId, bowlerIds, expectStored, stored } = await start();
    await tap(phone, 'Pins', 'Pin 7', 'Edit Bo');
    await api.send(d.UpdateBowlerDocument, {
      gameId,
      bowlerId: bowlerIds[1]!,
      handicap: 30,
      status: 'SKIPPED',
    });
    await button(phone, 'Bring back').waitFor();
    expect(await field(phone, 'Handicap').inputValue()).toBe('30');
    await tap(phone, 'Cancel');
    await api.send(d.UndoDocument, { gameId });
    await see(phone, 'There is nothing to undo.');
    expect(await button(phone, 'Undo').isDisabled()).toBe(true);
    await tap(phone, 'Record 9 down');
    await expectStored('9', '');

    await tap(phone, 'Edit Bo');
    await field(phone, 'Bowls as number').selectOption('1');
    await submit(phone, 'Save');
    expect((await stored()).bowlers.map(({ name }) => name)).toEqual(['Bo', 'Ann']);
  });
});

describeInBrowser('a new game on the scorer', () => {
  test('offers players, no-tap, the order and other rules, and leaves out who withdrew', async () => {
    const { api, phone, gameId, bowlerIds, roll, stored } = await start(['Ann', 'Gone'], 10);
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
