import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { IssueTokenDocument, RollBallDocument } from '../support/documents';
import { eventually, range } from '../support/inbox';
import { STAFF_TOKEN, startTestService } from '../support/service';
import { block, bracket, newTournament, stepladder, tournamentAt } from '../support/tournaments';
import {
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
  TELEVISION,
} from './browser';

const DESK = { viewport: { width: 1280, height: 900 } };
const ENTRY_LIST =
  'Name;Club;Average\nHook;Owls;200\nLefty;Owls;200\n=Anchor;;200\nZoë;Cats;200\nRookie;Cats;200\nGhost;;200';

/** Waits until the leaderboard begins each row so. */
function expectBoard(page: Page, rows: string[]) {
  return expectTable(
    page,
    'Leaderboard',
    rows.map((row) => expect.stringContaining(row)),
  );
}

async function typeScores(page: Page, firstBox: string, ...scores: (number | string)[]) {
  await field(page, firstBox).focus();
  for (const score of scores) await page.keyboard.type(`${score}\n`);
}

describeInBrowser('a tournament', () => {
  test('a Saturday: a late entry, a no-show, a broken pair, a tie at the cut and a score mended in the finals', async () => {
    const { api, url } = await startTestService({ staffToken: STAFF_TOKEN, lanes: 12 });
    const { token } = await api.send(IssueTokenDocument, { role: 'DESK', label: 'Director' });
    const page = await openPage(`${url}/tournaments#token=${token}`, DESK);
    await field(page, 'Name of the tournament').fill('Saturday Open');
    await page.getByLabel('Public').check();
    await page.getByLabel('Paste the entry list').fill(ENTRY_LIST);
    await see(page, '6 bowlers.');
    await field(page, 'Games').fill('2');
    await field(page, 'Cut to the top').fill('3');
    await expectSound(page);
    await tap(page, 'Create the tournament');
    await see(page, '6 entries · Scratch');
    const t = await tournamentAt(api, page.url().split('/').pop()!);

    await tap(page, 'Assign lanes');
    await field(page, 'Last lane (even)').fill('4');
    await submit(page, 'Assign them');
    await tap(page, 'Lane draw');
    await expectTable(page, 'Lanes for each game', [
      'Hook|1|3',
      'Lefty|1|3',
      '=Anchor|2|4',
      'Zoë|2|4',
      'Rookie|3|1',
      'Ghost|4|2',
    ]);
    await tap(page, 'Results', 'Start the games that are ready');
    const display = await openPage(`${url}/lanes/1`);
    await see(display, 'Qualifying · Game 1 of 2');
    const phone = await openPage(page.url(), PHONE);
    await api.send(RollBallDocument, { lane: 1, pins: 7 });
    await eventually(async () =>
      expect(await phone.locator('.live').allTextContents()).toContain('7'),
    );

    await tap(page, 'Withdraw Ghost');
    await submit(page, 'Yes, withdraw');
    await tap(page, 'Add an entry');
    await field(dialogOf(page), 'Name').fill('Tardy');
    await submit(page, 'Save');
    await eventually(async () =>
      expect(await page.getByRole('group', { name: 'Leaderboard' }).textContent()).toContain(
        'Tardy',
      ),
    );
    await see(page, 'No lane yet for Tardy.');
    await tap(page, 'Assign lanes');
    expect(await field(page, 'Tardy').isChecked()).toBe(true);
    await submit(page, 'Assign them');
    await tap(page, 'Start the games that are ready');
    await eventually(async () => expect(await t.namesOn(5)).toBe('Tardy'));

    const desk = await openPage(`${url}/desk#token=${token}`, DESK);
    await tap(desk, /^Lane 1 Tournament/, 'Move the pair');
    await field(desk, 'To lane').fill('9');
    await tap(dialogOf(desk), 'Move');
    await see(display, 'Moved to lane 9');
    const pins = { Hook: 9, Lefty: 8, '=Anchor': 7, Zoë: 6, Rookie: 5, Tardy: 4 };
    await t.bowl([9, 10, 3, 5], (name) => pins[name]!);

    const scorer = await openPage(`${url}/lanes/9/score#token=${token}`, PHONE);
    await see(scorer, 'Place 2 at −120, 10 above the cut · Next: lane 3');
    await expectSound(scorer);
    await tap(scorer, 'Start the next game', 'Start it');
    await see(scorer, 'Qualifying · Game 2 of 2');
    await tap(scorer, 'Strike');
    await eventually(async () => expect((await t.line('Rookie')).liveScore).toBe(10));

    await tap(page, 'Type scores');
    await field(page, 'Game').selectOption('2');
    await typeScores(page, 'Game 2 of Hook', 250, 240, 200, '2100');
    await see(page, 'Not saved: a score is 0 to 300.');
    await tap(page, 'Results');
    await see(page, 'Still to be saved: Game 2 of Zoë.');
    await tap(page, 'Type scores');
    await field(page, 'Game').selectOption('2');
    expect(await field(page, 'Game 2 of Zoë').inputValue()).toBe('2100');
    await typeScores(page, 'Game 2 of Zoë', 210, 150, '', 100);
    await see(page, 'Zoë and =Anchor are level at the cut of Qualifying.');
    await see(scorer, 'From paper: 150');
    expect(await page.getByText('Still to be saved').count()).toBe(0);
    await expectSound(page);
    await tap(page, 'Record the roll-off');
    await field(page, 'Number 1').selectOption({ label: '=Anchor' });
    await field(page, 'Number 2').selectOption({ label: 'Zoë' });
    await submit(page, 'Record it');
    await tap(phone, 'Qualifying');
    await field(phone, 'Find a name').fill('zoe');
    await expectBoard(phone, [
      '4|Zoë Squad 1|−130|0',
      '1|Hook Squad 1|−62|+68',
      '2|Lefty',
      '3|=Anchor Squad 1|−130',
      'The cut: −130',
      '4|Zoë',
      '5|Rookie',
      '6|Tardy',
      'WD|Ghost',
    ]);
    await expectSound(phone);

    await tap(page, 'Stepladder', 'Assign lanes');
    await submit(page, 'Assign them');
    await tap(page, 'Start the games that are ready');
    await see(display, 'Stepladder');
    await t.bowl([1, 2], (name) => pins[name]!);
    await see(display, 'Next: lane 2');
    await expectSound(display);
    await tap(page, 'Start the games that are ready');
    await eventually(async () => expect(await t.namesOn(2)).toBe('Lefty'));

    await tap(page, 'Type scores');
    await typeScores(page, 'Game 1 of =Anchor, duel 1', 170);
    await see(page, 'The scores of duel 1 have changed since its winner went on');
    await tap(page, 'Bowl on from there again');
    await submit(page, 'Yes, reset it');
    await field(page, 'Game 1 of =Anchor, duel 2').waitFor();
    await typeScores(page, 'Game 1 of Hook, duel 2', 199, 201);
    await expectTable(page, 'List of placings', [
      '1|=Anchor',
      '2|Hook',
      '3|Lefty',
      '4|Zoë',
      '5|Rookie',
      '6|Tardy',
      '7|Ghost',
    ]);

    const download = page.waitForEvent('download');
    await tap(page, /^Download/);
    const lines = readFileSync((await (await download).path())!, 'utf8').split('\r\n');
    expect(lines[0]).toContain(
      'Place,Entry,Average,Handicap,Withdrawn,Qualifying rank,Qualifying game 1',
    );
    expect(lines[1]).toBe('1,"\'=Anchor",200,0,,3,70,200,270,-130,3,170,170,201,201');
  }, 180_000);

  test('typing goes on from one duel to the next, and a display shows the typed score', async () => {
    const { api, url } = await startTestService();
    const t = await newTournament(api, 5, [stepladder()]);
    await t.assign(1, 2);
    await t.start();
    const [page, display] = [
      await openPage(`${url}/tournaments/${t.tournamentId}`, DESK),
      await openPage(`${url}/lanes/1`),
    ];
    const duels = page.getByRole('group', { name: 'Duels' });
    expect(await duels.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
    await tap(page, 'Type scores');
    await typeScores(page, 'Game 1 of E4, duel 1', 200, 190);
    await page.locator('[aria-label="Game 1 of E3, duel 2"]:focus').waitFor();
    await page.keyboard.type('225\n180\n');
    await eventually(async () =>
      expect((await t.duels()).slice(0, 2)).toEqual(['E4 v E5: E4', 'E3 v E4: E3']),
    );
    await see(display, 'Entered: 200');
  });

  test("a squad is chosen as a run of the list, within the centre's lanes", async () => {
    const { api, url } = await startTestService({ lanes: 4 });
    const t = await newTournament(api, 40, [block()]);
    const page = await openPage(`${url}/tournaments/${t.tournamentId}`, DESK);
    await tap(page, 'Assign lanes');
    await eventually(async () =>
      expect(await field(page, 'Last lane (even)').inputValue()).toBe('4'),
    );
    await field(page, 'For').selectOption({ label: 'A new squad, or a late entry' });
    await field(page, 'From').selectOption({ label: '21. E21' });
    await field(page, 'To').selectOption({ label: '24. E24' });
    await expectSound(page);
    await submit(page, 'Assign them');
    await tap(page, 'Lane draw');
    await field(page, 'Find a name').first().fill('e22');
    await expectTable(page, 'Lanes for each game', ['E22|2']);
  });

  test('a television turns its own pages, and draws as much of a bracket as can be read', async () => {
    const { api, url } = await startTestService();
    const t = await newTournament(api, 40, [block(), bracket({ entrants: 32 })]);
    const scores = (numbers: number[]) =>
      Object.fromEntries(numbers.map((each) => [`E${each}`, [300 - each]]));
    await t.enter(scores(range(1, 39)));
    const page = await openPage(`${url}/tournaments/${t.tournamentId}/tv`, TELEVISION);
    await page.clock.install();
    await page.reload();
    await see(page, 'Qualifying · 1 of 2');
    await see(page, 'The cut is at +68');
    await expectSound(page);
    await page.clock.fastForward(10_000);
    await see(page, 'E40');

    await t.enter(scores([40]));
    await see(page, /Bracket · . of 2/);
    for (const duel of range(1, 24)) {
      const { sides } = (await t.stage(2)).duels[duel - 1]!;
      await t.enter(scores(sides.map(({ seed }) => seed)), 2, duel);
    }
    await page.getByRole('group', { name: 'Final' }).waitFor();
    await expectSound(page);
    expect(
      await page.evaluate(() => document.querySelector('.bracket')!.getBoundingClientRect().bottom),
    ).toBeLessThan(1080);
  });

  test('a Baker card is started at the scorer, and the display says who throws', async () => {
    const { url } = await startTestService();
    const [scorer, display] = [
      await openPage(`${url}/lanes/1/score`, PHONE),
      await openPage(`${url}/lanes/1`),
    ];
    const expectUp = (name: string) =>
      eventually(async () => expect(await display.locator('.headline').textContent()).toBe(name));
    await tap(scorer, 'Add a Baker team');
    await field(scorer, 'Baker team (optional)').focus();
    await scorer.keyboard.type('Owls\nHook\nLefty');
    await expectSound(scorer);
    await tap(scorer, 'Start the game');
    await expectUp('Hook');
    await tap(scorer, 'Strike');
    await expectUp('Lefty');
    await tap(scorer, 'Throwers of Owls');
    await field(scorer, 'Thrower 1').fill('Rookie');
    await submit(scorer, 'Save');
    await tap(scorer, 'Strike');
    await expectUp('Rookie');
    expect((await scorer.locator('.frame .clipped').allTextContents()).slice(0, 3)).toEqual([
      'Hook',
      'Lefty',
      'Rookie',
    ]);
    await expectSound(scorer);
  });
});
