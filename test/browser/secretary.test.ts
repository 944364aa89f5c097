import iconv from 'iconv-lite';
import type { Page } from 'playwright-core';
import writeWorkbook from 'write-excel-file/node';
import * as d from '../support/documents';
import { range } from '../support/inbox';
import { matchAt, newLeague } from '../support/leagues';
import { startTestService } from '../support/service';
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

const DESK = { viewport: { width: 1200, height: 900 }, locale: 'en-GB' };
const FOUR = [[150, 160], [150], [150], [150]];
const RULES = {
  teamSize: 1,
  games: 1,
  handicapPercent: 100,
  handicapBasis: 200,
  gamesToEstablish: 1,
};

async function fillIn(page: Page, opener: string, fields: Record<string, string>, saver = 'Save') {
  await tap(page, opener);
  for (const [label, value] of Object.entries(fields)) {
    const input = field(dialogOf(page), label);
    const isSelect = await input.evaluate((element) => element.tagName === 'SELECT');
    await (isSelect ? input.selectOption({ label: value }) : input.fill(value));
  }
  await expectSound(page);
  await submit(page, saver);
}

describeInBrowser('a secretary', () => {
  test('chooses a roster as Excel saves it, again once it is mended, and is told what else to save', async () => {
    const { url } = await startTestService();
    const page = await openPage(`${url}/leagues`, PHONE);
    const choose = (name: string, buffer: Buffer) =>
      field(page, 'Or choose its file').setInputFiles({ name, mimeType: '', buffer });
    await choose('roster.xls', Buffer.from('old'));
    await see(page, 'Save it as CSV or as an Excel workbook (.xlsx)');
    await choose('roster.xlsx', Buffer.from('not a workbook'));
    await see(page, '“roster.xlsx” could not be read.');

    await choose(
      'roster.csv',
      iconv.encode('Team,Name,Phone,Ave\r\nRed,Zoë O’Neil,555,187\r\n', 'windows-1252'),
    );
    await expectTable(page, 'Preview of the roster', ['Red|Zoë O’NeilNew player|187']);
    await see(page, '“Ave” for the entering average. Left out “Phone”.');
    expect(await field(page, 'Or choose its file').inputValue()).toBe('');

    const notes = range(1, 3000).map((n) => [null, null, null, null, `${Math.sin(n)}`]);
    const rows = [
      ['Team', 'Name', 'Pins', 'Gms', 'Note'],
      ['Red', '"Hook" Left', 7560, 42],
      ...notes,
    ];
    await choose('roster.xlsx', await writeWorkbook(rows).toBuffer());
    await expectTable(page, 'Preview of the roster', ['Red|"Hook" LeftNew player||42|7560']);
  });

  test('postpones, drops a team, moves a bowler, removes a substitute and awards points', async () => {
    const { api, url } = await startTestService();
    const { leagueId, read, member } = await newLeague(api, FOUR, RULES);
    const page = await openPage(`${url}/leagues/${leagueId}`, { ...PHONE, locale: 'en-GB' });
    await fillIn(page, 'Postpone A v B', {
      'Date of week 1': '2027-01-05',
      'New date of the match': '2027-01-07',
    });
    await see(page, /On Thu,? 7 Jan 2027/);
    await field(page, 'Show week').selectOption('2');
    await fillIn(page, 'Postpone the week', {});
    await fillIn(page, 'Drop D', { 'From week': '2' }, 'Yes, drop it');
    await tap(page, 'Position round');
    await submit(page, 'Yes, pair them');
    await fillIn(page, 'Move a bowler', { Bowler: 'A2 (A)', To: 'The substitutes' }, 'Move');
    await tap(page, 'Substitutes', 'Take A2 off');
    await submit(page, 'Save');
    await fillIn(page, 'Carry points over', { 'Won for B': '10.5', 'Pins with hcp for B': '2000' });
    await fillIn(page, 'Award points', { Team: 'C', 'Won for C': '2', Reason: 'Ruling' });
    await expectTable(page, 'List of adjustments', [
      'BCarried over|1|10.5|0|0|2000|Remove',
      'CRuling|1|2|0|0|0|Remove',
    ]);
    await expectSound(page);

    const { schedule } = await read();
    expect([schedule.map(({ date }) => date!.slice(5)), await member('A2')]).toEqual([
      ['01-07', '01-05', '01-19', '01-19', '01-26', '01-26'],
      undefined,
    ]);
    expect(schedule.flatMap(({ teamIds }) => teamIds)).toHaveLength(10);
  });

  test("does not overwrite another's change to a team, but is not held up by a result", async () => {
    const { api, url } = await startTestService();
    const { leagueId, ids, match, read } = await newLeague(api, FOUR, RULES);
    const page = await openPage(`${url}/leagues/${leagueId}`, DESK);
    await tap(page, 'Edit C');
    await match.enter('A', [[100]]);
    await see(page, 'In progress');
    await submit(page, 'Save');

    await tap(page, 'Edit C');
    await api.send(d.MoveMemberDocument, { leagueId, playerId: ids.A2!, teamId: ids.C });
    await see(page, 'C1, A2');
    await tap(dialogOf(page), 'Save');
    await see(dialogOf(page), 'Someone else has changed this since you opened it.');
    expect((await read()).teams[2]!.roster).toHaveLength(2);
  });

  test('runs a pre-bowl, takes up a stopped game, and is asked about a week typed in late', async () => {
    const { api, url } = await startTestService();
    const { match, inWeek } = await newLeague(api, [[150], [150]], { ...RULES, games: 2 });
    const page = await openPage(`${url}/matches/${inWeek(3).matchId}`, DESK);
    await fillIn(page, 'Line-up for A', { 'Average 1': '190' }, 'Save the line-up');
    await fillIn(page, 'Line-up for A', {}, 'Save the line-up');
    await tap(page, 'Pre-bowl for A');
    await see(page, 'In progress');
    await inWeek(3).stop('A');
    await tap(page, 'Resume game 1 for A');
    await button(page, 'Resume game 1 for A').waitFor({ state: 'detached' });
    await inWeek(3).bowl(() => 10);
    const phone = await openPage(
      `${url}/lanes/${(await inWeek(3).side('A')).laneNumber}/score`,
      PHONE,
    );
    await tap(phone, 'Start game 2');
    await submit(phone, 'Start it');
    expect([await inWeek(3).places('A', 2), await inWeek(3).places('B')]).toEqual([
      ['A1 BOWLING 0+10'],
      ['B1 PENDING 0+50'],
    ]);

    for (const team of ['A', 'B']) await inWeek(2).enter(team, [[150, 150]]);
    await match.enter('B', [[150, 150]]);
    await page.goto(`${url}/matches/${match.matchId}`);
    await tap(page, 'Enter scores for A');
    for (const game of [1, 2]) await field(page, `Game ${game} of A1`).fill('100');
    await tap(page, 'Save the scores');
    await page.getByLabel('It was bowled on time').check();
    await submit(page, 'Save the scores');
    expect(await inWeek(2).places('A')).toEqual(['A1 ENTERED 150+100']);
  });

  test.each(['Letter', 'A4'])(
    'prints the sheet of eight teams of five on one page of %s',
    async (format) => {
      const { api, url } = await startTestService();
      const { leagueId, ids, created } = await newLeague(
        api,
        Array(8).fill(Array(5).fill(150)),
        {},
        { startsOn: '2027-01-05' },
      );
      for (const n of range(1, 4))
        await api.send(d.SaveMemberDocument, { leagueId, member: { name: `Substitute ${n}` } });
      for (const { player } of created.members)
        await api.send(d.RenamePlayerDocument, {
          playerId: player.id,
          name: `Left-handed Hook ${player.name}`,
        });
      for (const { matchId, teamIds } of created.schedule.filter(({ week }) => week === 1))
        for (const { name } of created.teams.filter(({ id }) => teamIds.includes(id)))
          await matchAt(api, matchId, ids).enter(name, Array(5).fill([201, 180, 166]));
      const page = await openPage(`${url}/leagues/${leagueId}`, DESK);
      await see(page, /Standings after week 1 of 3 · Tue,? 5 Jan 2027/);
      expect(
        (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g),
      ).toHaveLength(1);
    },
  );
});
