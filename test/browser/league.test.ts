import { readFileSync } from 'node:fs';
import * as d from '../support/documents';
import { eventually } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { newPlayer } from '../support/people';
import { startProxy } from '../support/proxy';
import { startGame, startTestService } from '../support/service';
import {
  button,
  describeInBrowser,
  dialogOf,
  expectRow,
  expectSound,
  expectTable,
  field,
  openPage,
  PHONE,
  see,
  submit,
  tap,
} from './browser';

const SMALL = { viewport: { width: 1024, height: 768 } };
const EVEN = { handicapPercent: 100, handicapBasis: 200 };

describeInBrowser("a league's pages", () => {
  test('create it from a roster, offering the players who exist', async () => {
    const { api, url } = await startTestService();
    const hook = await newPlayer(api, 'Hook');
    const page = await openPage(`${url}/leagues`, PHONE);
    await page.getByLabel('Paste the roster').fill('Team,Name,Avg\nRed,Hook,n/a');
    await see(page, 'Line 2: "n/a" is not an average.');
    const buffer = Buffer.from(
      '\ufeffTeam\tName\tAvg\r\nRed\thook\t187\r\nBlue\tZoë\t\r\nSub\tSpare\t150',
      'utf16le',
    );
    await field(page, 'Or choose its file').setInputFiles({
      name: 'roster.txt',
      mimeType: 'text/plain',
      buffer,
    });
    await see(page, '2 teams, 3 bowlers.');
    await expectSound(page);
    await field(page, 'Name of the league').fill('Singles');
    expect(await field(page, 'Bowlers a side').inputValue()).toBe('1');
    await tap(page, 'Create the league');
    await expectTable(page, /^Roster/, [
      'Hook|e187|29|0|0||',
      'Zoë|||0|0||',
      'Spare|e150|63|0|0||',
    ]);
    expect(await page.getByRole('link', { name: 'Hook' }).getAttribute('href')).toBe(
      `${url}/players/${hook}`,
    );
  });

  test('start a week, follow it live, and make a standing sheet, a CSV file and a position round', async () => {
    const { api, url } = await startTestService();
    const { leagueId, ids, match, read } = await newLeague(api, [[150], [150], [150], [150]], {
      games: 1,
      ...EVEN,
    });
    await startGame(api, 3);
    const page = await openPage(`${url}/leagues/${leagueId}`, SMALL);
    await tap(page, "Start the week's matches");
    await see(page, 'Lanes 3–4 did not start: Lane 3 has a game in progress.');
    await match.bowl((name) => (name === 'B1' ? 10 : 0));
    await expectTable(page, 'Test League standings', [
      '1|2|B|2|0|100.0|150|350|300|300|300',
      '2|1|A|0|2|0.0|150|50|0||',
      '3|3|C|0|0||150|0|0||',
      '3|4|D|0|0||150|0|0||',
    ]);

    await tap(page, 'Edit B');
    await field(page, 'Name of the team').fill('=SUM(1)');
    await field(page, 'Add a bowler').fill('Zoë');
    await tap(page, 'Save Zoë as a new player', 'Move Zoë up');
    await field(page, 'Entering average of B1').fill('');
    await submit(page, 'Save');
    await tap(page, 'Edit the rules');
    await field(page, 'Points for a team game').fill('5');
    await submit(page, 'Save');
    await see(page.getByRole('group', { name: 'Test League standings' }), /^6$/);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      tap(page, /Download .* standings/),
    ]);
    expect(
      readFileSync(await download.path(), 'utf8')
        .split('\r\n')
        .slice(0, 2),
    ).toEqual([
      '\ufeffRank,#,Team,Won,Lost,% won,Team avg,Pins with hcp,Pins,High game,High series',
      `1,2,"'=SUM(1)",6,0,100.0,120,350,300,300,300`,
    ]);

    await field(page, 'Show week').selectOption('2');
    await tap(page, 'Position round');
    await submit(page, 'Yes, pair them');
    const { schedule, teams } = await read();
    expect(schedule.filter(({ week }) => week === 2).flatMap(({ teamIds }) => teamIds)).toEqual([
      ids.B,
      ids.A,
      ids.C,
      ids.D,
    ]);
    expect(teams[1]!.roster).toMatchObject([
      { player: { name: 'Zoë' } },
      { enteringAverage: null },
    ]);

    await page.emulateMedia({ media: 'print' });
    expect([
      await page.locator('button:visible').count(),
      await page.locator('table:visible').count(),
    ]).toEqual([0, 7]);
  });

  test('let staff set a line-up, enter scores, forfeit, move and reset', async () => {
    const { api, url } = await startTestService();
    const { match } = await newLeague(api, [[150, 180], [150]], { teamSize: 1, games: 2, ...EVEN });
    const page = await openPage(`${url}/matches/${match.matchId}`, PHONE);
    await tap(page, 'Line-up for A');
    await field(page, 'From game').selectOption('2');
    await field(page, 'Position 1').selectOption('A2');
    await submit(page, 'Save the line-up');
    await tap(page, 'Move the match');
    await page.getByLabel('To the pair').fill('5');
    await submit(page, 'Move');

    await tap(page, 'Enter scores for A');
    await field(page, 'Game 1 of A1').fill('2oo');
    await tap(page, 'Save the scores');
    await see(dialogOf(page), '"2oo" is not a score for A1.');
    await field(page, 'Game 1 of A1').fill('200');
    await field(page, 'Game 2 of A2').fill('a');
    await expectSound(page);
    await submit(page, 'Save the scores');
    await tap(page, 'Forfeit for B');
    await submit(page, 'Yes');
    await see(page, 'Lanes 5–6 · Final');
    await expectTable(page, 'Scores of A', [
      'A1Avg 150 · Hcp 50|200||200|250',
      'A2Avg 180 · Hcp 20||170Absent|170|190',
      'Pins|200|170|370|',
      'Handicap|50|20|70|',
      'With handicap|250|190|440|',
      'Team points|1|0|1|',
    ]);
    await tap(page, 'Reset');
    await submit(page, 'Yes, reset it');
    expect((await match.read()).status).toBe('SCHEDULED');
  });
});

describeInBrowser('league night', () => {
  test('one phone scores both lanes, offline too, with a no-show, a substitute and the next game', async () => {
    const { api, url } = await startTestService();
    const { match } = await newLeague(
      api,
      [
        [150, 160],
        [170, 180],
      ],
      { games: 2, ...EVEN },
    );
    await match.start();
    const proxy = await startProxy(url);
    const [phone, display] = [
      await openPage(`${proxy.url}/lanes/1/score`, PHONE),
      await openPage(`${url}/lanes/2`),
    ];
    await tap(phone, 'B2: No-show');
    await see(phone, 'Blind score: 170');
    await see(display, 'Absent: 170');
    await see(display, 'Lane 1: A1');

    proxy.refuseNewLinks(true);
    proxy.cutAll();
    await tap(phone, 'Strike', '7', '2');
    await see(phone, 'Nobody is up on lane 1');
    await tap(phone, /^Lane 2/, 'Strike');
    await button(phone, 'Lane 1 B1').waitFor();
    proxy.refuseNewLinks(false);
    await expectRow(display, 0, 'X', 40);
    await eventually(async () =>
      expect((await display.locator('.teams > *').allTextContents()).slice(4)).toEqual([
        'B',
        '230',
        '+121',
        '0',
        'A',
        '109',
        '−121',
        '0',
      ]),
    );
    await button(phone, 'Undo for A: A2 knocked down 2 in frame 1.').waitFor();

    await tap(phone, 'Substitute for B');
    await field(phone, 'Position 2').selectOption('New player…');
    await field(phone, 'Name for position 2').fill('Sub');
    await tap(phone, 'Save Sub as a new player');
    await field(phone, 'Name for position 2').waitFor({ state: 'detached' });
    await submit(phone, 'Save the line-up');
    await see(display.locator('.headline'), 'Sub');
    await match.bowl((name) => (name === 'A1' ? 0 : 10));
    await see(display, 'Game 1 over');
    await tap(phone, 'Start game 2', 'Start it');
    await see(display, 'Game 2 of 2');
    expect((await api.send(d.GetLaneDocument, { number: 2 })).game!.bowlers).toMatchObject([
      { name: 'B1' },
      { name: 'Sub', status: 'ACTIVE' },
    ]);
  });
});
