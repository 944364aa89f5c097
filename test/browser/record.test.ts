import { readFileSync, writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import writeExcelFile from 'write-excel-file/node';
import * as d from '../support/documents';
import { scratchPath } from '../support/files';
import { newLeague } from '../support/leagues';
import { bowlAlone, newPlayer, STRIKES } from '../support/people';
import { STAFF_TOKEN, startTestService } from '../support/service';
import {
  describeInBrowser,
  dialogOf,
  expectSound,
  expectTable,
  field,
  openPage,
  see,
  SMALL_PHONE,
  submit,
  tap,
} from './browser';

async function startCentre() {
  const { api, url } = await startTestService({
    staffToken: STAFF_TOKEN,
    centreName: 'Café Lanes',
  });
  const openMe = async (playerId: string, timezoneId = 'Europe/Oslo') => {
    const { token } = await api.send(d.IssueTokenDocument, {
      role: 'PLAYER',
      label: 'Hook',
      playerId,
    });
    return openPage(`${url}/me#token=${token}`, { ...SMALL_PHONE, timezoneId, locale: 'en-GB' });
  };
  const statsOf = async (playerId: string) =>
    JSON.stringify(
      await api.send(d.GetPlayerStatsDocument, { playerId, withOwn: true }),
    ).replaceAll(playerId, '');
  return { api, openMe, statsOf };
}

const choose = (page: Page, path: string) =>
  dialogOf(page).locator('input[type=file]').setInputFiles(path);

describeInBrowser("a bowler's own page", () => {
  test('adds games, and its file reads into another centre with the same statistics', async () => {
    const [home, away] = [await startCentre(), await startCentre()];
    const { ids, match } = await newLeague(home.api, [[150], [150]]);
    const playerId = ids.A1!;
    await bowlAlone(home.api, { playerId }, [[7, 10], [10], 'F', 3, [6], [], ...STRIKES(9)]);
    await bowlAlone(home.api, { playerId, strikeAt: 9 }, STRIKES(12));
    await match.enter('A', [[210, 210]]);
    const me = await home.openMe(playerId);
    await tap(me, 'Add a game');
    await field(me, 'Total, or the sheet as X 7/ 9-').fill('-- 9/ X X X X X X X XX');
    await tap(dialogOf(me), 'Add it');
    await see(me, 'unfinished, in frame 10');
    await field(me, 'Total, or the sheet as X 7/ 9-').fill('-- 9/ X X X X X X X XX7');
    await field(me, 'Where (optional)').fill('=Far Lanes');
    await submit(me, 'Add it');
    await tap(me, 'Add a game', 'Use the pad', ...Array(12).fill('Strike'));
    await expectSound(me);
    await submit(me, 'Add this 300');
    await me.getByRole('img', { name: /^Spare rate in percent over 2 games/ }).waitFor();
    await expectSound(me);

    const [download] = await Promise.all([
      me.waitForEvent('download'),
      tap(me, 'Download my record'),
    ]);
    const text = readFileSync(await download.path(), 'utf8');
    const [asWritten, savedAgain] = [scratchPath('record.csv'), scratchPath('record.txt')];
    writeFileSync(asWritten, text);
    writeFileSync(savedAgain, text.replaceAll(',', '\t'), 'utf16le');
    const there = await newPlayer(away.api, 'Hook');
    const other = await away.openMe(there, 'America/Chicago');
    for (const [page, path, words] of [
      [other, savedAgain, 'Added 5 games.'],
      [me, asWritten, 'Added 0 games.'],
    ] as const) {
      await tap(page, 'Read a file');
      await choose(page, path);
      await see(page, 'Left out: 1 game marked as not counting');
      await expectSound(page);
      await tap(dialogOf(page), 'Add 5 games');
      await see(page, words);
    }
    expect(await away.statsOf(there)).toBe(await home.statsOf(playerId));
    await tap(me, 'Close', 'Change my name');
    await tap(dialogOf(me), 'Save');
    await see(dialogOf(me), 'which is not over. Ask at the desk.');
  });

  test("reads a bowler's spreadsheet, asks about its dates, and lets them disown a game and leave", async () => {
    const { api, openMe } = await startCentre();
    const playerId = await newPlayer(api, 'Hook');
    await bowlAlone(api, { playerId }, STRIKES(12));
    const me = await openMe(playerId, 'America/Chicago');
    await tap(me, 'Not me');
    await submit(me, 'Take it off my record');
    await see(me, 'No games yet.');
    const [csv, workbook] = [scratchPath('mine.csv'), scratchPath('mine.xlsx')];
    writeFileSync(csv, 'Date;Score\n03/04/2026;180');
    await writeExcelFile([
      ['Date', 'Score'],
      [{ value: new Date('2026-04-03'), type: Date, format: 'dd/mm/yyyy' }, 180],
    ]).toFile(workbook);
    await tap(me, 'Read a file');
    await choose(me, csv);
    await me.getByLabel('Which comes first in 03/04/2026?').selectOption('The day');
    await expectTable(me, 'Preview of the games', ['1|3 Apr 2026, 12:00|180']);
    await tap(dialogOf(me), 'Add 1 game');
    await see(me, 'Added 1 game.');
    await choose(me, workbook);
    await tap(dialogOf(me), 'Add 1 game');
    await see(me, 'Added 0 games.');
    await tap(me, 'Close', 'Remove');
    await submit(me, 'Yes, remove it');
    await see(me, 'No games yet.');
    await tap(me, 'Erase me', 'Yes, erase me');
    await see(me, 'This phone has no pass.');
    expect(await api.send(d.GetPlayerDocument, { id: playerId })).toBeNull();
  });
});
