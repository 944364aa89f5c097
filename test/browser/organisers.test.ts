import { join } from 'node:path';
import type { Page } from 'playwright-core';
import * as d from '../support/documents';
import { eventually } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { newPlayer } from '../support/people';
import { startTestService } from '../support/service';
import { block, bracket, startTournament, stepladder, newTournament } from '../support/tournaments';
import {
  describeInBrowser,
  dialogOf,
  expectSound,
  expectTable,
  field,
  openPage,
  see,
  submit,
  tap,
} from './browser';

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** The names of the tables that must be scrolled sideways. */
const tooWide = (page: Page) =>
  page
    .locator('.scrolls')
    .evaluateAll((all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.ariaLabel),
    );

describeInBrowser('a secretary', () => {
  test('awards points on top of those carried over, and reopens them as they are stored', async () => {
    const { api, url } = await startTestService();
    const { leagueId, read } = await newLeague(
      api,
      [[150], [150]],
      {},
      { weeks: 20, firstWeek: 12 },
    );
    const page = await openPage(`${url}/leagues/${leagueId}`, SMALL_PHONE);
    const won = async () => (await read()).standings[0]!.won;
    await tap(page, 'Carry points over');
    await field(page, 'Totals through week').selectOption('10');
    await field(page, 'Won for A').fill('30');
    await submit(page, 'Save');
    for (const reason of ['Ruling', 'Another']) {
      await tap(page, 'Award points');
      await field(page, 'Won for A').fill('2');
      await field(page, 'Reason').fill(reason);
      await submit(page, 'Save');
      await see(page, reason);
    }
    expect(await won()).toBe(34);
    await tap(page, 'Carry points over');
    expect(await field(page, 'Won for A').inputValue()).toBe('30');
    await field(page, 'Totals through week').selectOption('11');
    await submit(page, 'Save');
    expect(await won()).toBe(34);
    await see(page, 'High game since week 12');
    expect(await tooWide(page)).not.toEqual(
      expect.arrayContaining([expect.stringMatching(/^List of|^Matches/)]),
    );
  });

  test('corrects an average from game 1 without moving the substitute, and is told from which game that one counts', async () => {
    const { api, url } = await startTestService();
    const { ids, match } = await newLeague(api, [
      [150, 150],
      [150, 150],
    ]);
    await api.send(d.SaveMemberDocument, {
      leagueId: (await match.read()).leagueId,
      member: { playerId: await newPlayer(api, 'Sub') },
    });
    await match.enter('A', [
      [100, 100],
      [100, 100],
    ]);
    const page = await openPage(`${url}/matches/${match.matchId}`, SMALL_PHONE);
    await tap(page, 'Line-up for A');
    await field(page, 'Position 2').selectOption({ label: 'Sub' });
    await submit(page, 'Save the line-up');
    await see(page, 'Saved: Sub bowls for A2 from game 3.');
    await tap(page, 'Line-up for A');
    await field(page, 'From game').selectOption('1');
    await field(page, 'Average 1').fill('180');
    await field(page, 'Average 2').fill('140');
    await submit(page, 'Save the line-up');
    const { games } = await match.side('A');
    expect(
      games.map(({ places }) =>
        places.map(({ player, average }) => `${player!.name} ${average}`).join(),
      ),
    ).toEqual(['A1 180,A2 140', 'A1 180,A2 140', 'A1 180,Sub null']);
    expect(games[0]!.places[0]!.player!.id).toBe(ids.A1);
  });
});

describeInBrowser('a director', () => {
  test('has each workbook read, or refused with its cause', async () => {
    const { url } = await startTestService();
    const page = await openPage(`${url}/tournaments`, SMALL_PHONE);
    const choose = (name: string) =>
      field(page, 'Or choose its file').setInputFiles(join(__dirname, `workbooks/${name}.xlsx`));
    for (const name of ['bordered', 'chart-first', 'hidden-sheet']) {
      await choose(name);
      await expectTable(page, 'Preview of the roster', [
        'HookNew player|187',
        'LeftyNew player|160',
        'AnchorNew player|201',
      ]);
      await choose('error-cell');
      await see(page, "Line 3: A cell has the spreadsheet's error #N/A");
    }
  });

  test('saves the lanes of two squads unchanged, sees them everywhere, and starts one pair', async () => {
    const t = await startTournament(4, [block(2)]);
    await t.assign(1, 2, { squad: ['E1', 'E2'] });
    await t.assign(5, 8, { squad: ['E3', 'E4'], movePairs: 0 });
    const { version } = await t.read();
    const page = await openPage(`${t.url}/tournaments/${t.tournamentId}`, SMALL_PHONE);
    for (const squad of ['1', '2']) {
      await tap(page, 'Assign lanes');
      await field(page, 'For').selectOption(squad);
      await submit(page, 'Assign them');
    }
    expect((await t.read()).version).toBe(version);
    await see(page.getByRole('group', { name: 'Leaderboard' }), 'Squad 2');
    expect(await tooWide(page)).toEqual([]);
    await tap(page, 'Lane draw');
    await expectTable(page, 'Lanes for each game', [
      'E1|1|1|1',
      'E2|1|2|2',
      'E3|2|5|5',
      'E4|2|6|6',
    ]);
    await see(await openPage(`${t.url}/tournaments/${t.tournamentId}/tv`), 'Squad');
    await tap(page, 'Start one pair');
    await field(page, 'Pair').selectOption('5');
    await submit(page, 'Start it');
    expect([await t.namesOn(1), await t.namesOn(5)]).toEqual([undefined, 'E3']);
  });

  test('is asked about a namesake, removes it, and hears of a new field before it is drawn', async () => {
    const t = await startTournament(4, [block(), bracket({ entrants: 2 })]);
    const page = await openPage(`${t.url}/tournaments/${t.tournamentId}`, SMALL_PHONE);
    await tap(page, 'Add an entry');
    await field(page, 'Name').fill('e1 ');
    await tap(dialogOf(page), 'Save');
    expect(await t.entries()).toHaveLength(4);
    await page.getByLabel(/is entered already/).check();
    await submit(page, 'Save');
    await tap(page, 'Remove e1');
    await submit(page, 'Yes, remove it');

    await t.enter({ E1: [240], E2: [230], E3: [220], E4: [210] });
    await field(page, 'Find a name').fill('E4');
    await see(page, 'E4 missed the cut: place 4 in Qualifying, at +10.');
    await tap(page, 'Withdraw E1');
    await see(page, 'Bracket is then drawn again, with: 1. E2, 2. E3.');
    await submit(page, 'Cancel');
    await t.enter({ E1: [200], E2: [100] }, 2, 1);
    await t.enter({ E4: [300] });
    await tap(page, 'Reseed Bracket');
    await see(page, 'it begins again with: 1. E4, 2. E1.');
    await see(page, 'Decided so far: Duel 1: E1 v E2.');
    await expectSound(page);
  });

  test('is told who would win, or how the draw would go, before an entry leaves or comes back', async () => {
    const { api, url } = await startTestService();
    const t = await newTournament(api, 3, [bracket({ name: 'Cup' })]);
    const page = await openPage(`${url}/tournaments/${t.tournamentId}`, SMALL_PHONE);
    await tap(page, 'Remove E2');
    await see(dialogOf(page), 'Cup is then drawn again, with: 1. E1, 2. E3.');
    await submit(page, 'Yes, remove it');
    await t.enter({ E1: [250] }, 1, 1);
    await tap(page, 'Withdraw E1');
    await see(dialogOf(page), 'E3 then wins the final of Cup.');
    await submit(page, 'Yes, withdraw');
    await tap(page, 'Bring back E1');
    await see(dialogOf(page), 'E3 no longer wins the final of Cup by a withdrawal.');
    await expectSound(page);
    await submit(page, 'Yes, bring back');
    expect((await t.entries()).map(({ isWithdrawn }) => isWithdrawn)).toEqual([false, false]);
  });

  test('mends the score of whoever bowled it, after a new order and a substitution', async () => {
    const t = await startTournament(2, [block()], { teamSize: 2 });
    await t.enter({ E1: [[100], [200]] });
    await t.save('E1', { entry: { name: 'E1', members: [{ name: 'E1b' }, { name: 'Sub' }] } });
    const page = await openPage(`${t.url}/tournaments/${t.tournamentId}`, SMALL_PHONE);
    await tap(page, 'Type scores');
    expect(await field(page, 'Game 1 of E1a').inputValue()).toBe('100');
    await field(page, 'Game 1 of E1: E1b').fill('210');
    await page.keyboard.press('Enter');
    await eventually(async () =>
      expect((await t.api.send(d.GetPlayerStatsDocument, { playerId: t.players.E1b! })).pins).toBe(
        210,
      ),
    );
  });
});

describeInBrowser("a tournament's lanes", () => {
  test('say who withdrew from a duel and who won it, and that a level one has a roll-off', async () => {
    const t = await startTournament(3, [stepladder()]);
    await t.assign(1, 2);
    await t.start();
    const [display, phone] = [
      await openPage(`${t.url}/lanes/1`),
      await openPage(`${t.url}/lanes/1/score`, SMALL_PHONE),
    ];
    await t.api.send(d.RollBallDocument, { lane: 2, pins: 9 });
    await t.withdraw('E3');
    await see(display.locator('footer'), 'WD');
    await see(display.locator('tbody'), 'Won');
    await see(phone, 'Seed 2 · Next: lane 2');
    expect(await phone.locator('.bowler').first().textContent()).not.toContain('Withdrawn');
    await see(
      (await openPage(`${t.url}/tournaments/${t.tournamentId}`)).getByRole('group', {
        name: 'Duel 1',
      }),
      'WD',
    );
    await t.start();
    await t.bowl([1, 2]);
    for (const page of [display, phone]) await see(page, 'Level: a roll-off decides');
  });

  test("show a team's total, and cheer a Baker card's thrower", async () => {
    const t = await startTournament(2, [block(), block(1, { isBaker: true })], { teamSize: 2 });
    for (const stage of [1, 2]) await t.assign(1, 2, { stage });
    await t.start();
    const display = await openPage(`${t.url}/lanes/1`);
    await t.bowl([1, 2]);
    await see(display.locator('footer'), 'E1 180');
    await t.start(2);
    await see(display, 'Block 2');
    await t.api.send(d.RollBallDocument, { lane: 1, pins: 10 });
    await see(display.locator('.celebration'), 'E1a');
  });
});
