import * as d from '../support/documents';
import { button, describeInBrowser, dialogOf, field, see, submit, tap } from './browser';
import { startPhone } from './phone';

describeInBrowser('a scorer beside another phone', () => {
  test('says once that the balls which both entered are on the sheet', async () => {
    const { phone, roll, expectStored, goOffline, goOnline } = await startPhone();
    await goOffline();
    await tap(phone, '7', 'Spare', 'Strike', '4');
    await roll(7, 3, 10);
    goOnline();
    await see(phone, "counted once: Ann's 7, Ann's spare, Bo's strike.");
    await expectStored('7/ 4', 'X');
    expect(await phone.getByRole('alert').count()).toBe(0);
  });

  test('does not take another ball of as many pins for its spare', async () => {
    const { phone, roll, goOffline, goOnline } = await startPhone();
    await goOffline();
    await tap(phone, '7', 'Spare');
    await roll(6, 3);
    goOnline();
    await tap(phone, 'Send the rest');
    await see(phone, "Ann's spare was not recorded");
  });

  test('takes a fix that both made for done', async () => {
    const { api, gameId, phone, roll, expectStored, goOffline, goOnline } = await startPhone(
      undefined,
      7,
    );
    await goOffline();
    await tap(phone, /^Undo: Ann/, '8', '1');
    await api.send(d.UndoDocument, { gameId });
    await roll(8);
    goOnline();
    await expectStored('81', '');
  });

  test('does not erase a ball that came while a correction was open', async () => {
    const { phone, roll, expectStored } = await startPhone(['Ann'], 4);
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
    const { api, phone, gameId, bowlerIds, expectStored, stored } = await startPhone();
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
