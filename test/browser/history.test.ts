import * as d from '../support/documents';
import { latestChange } from '../support/history';
import { newLeague } from '../support/leagues';
import { STAFF_TOKEN, startTestService } from '../support/service';
import { block, bracket, newTournament } from '../support/tournaments';
import {
  button,
  describeInBrowser,
  dialogOf,
  expectSound,
  field,
  openPage,
  see,
  submit,
  tap,
} from './browser';

const SMALL_PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

async function start() {
  const { api, url } = await startTestService({ staffToken: STAFF_TOKEN });
  const { token } = await api.send(d.IssueTokenDocument, { role: 'DESK', label: 'Director' });
  return { api, open: (path: string) => openPage(`${url}/${path}#token=${token}`, SMALL_PHONE) };
}

async function expectInSight(page, ...texts: string[]) {
  const notice = page.getByRole('status', { name: 'Latest change' });
  for (const text of texts) await see(notice, text);
  const { y, height } = await notice.boundingBox();
  expect([y >= 0, y + height <= 640]).toEqual([true, true]);
}

describeInBrowser('the history', () => {
  test('tells a director at once who is in and who is out, and afterwards who changed what', async () => {
    const { api, open } = await start();
    const t = await newTournament(api, 3, [block(), bracket({ entrants: 2, name: 'Final' })]);
    await t.assign(1, 2, { squad: ['E3'] });
    await t.start();
    await t.bowl([1]);
    await t.enter({ E1: [200], E2: [95] });
    const page = await open(`tournaments/${t.tournamentId}`);
    await see(page, 'Entered scores in Test Open');
    await tap(page, 'Qualifying', 'Type scores');
    await field(page, 'Game 1 of E2').fill('85');
    await page.keyboard.press('Enter');
    await expectInSight(page, 'E2, for Final: in → out', 'E3, for Final: out → in');
    await expectSound(page);
    await tap(page, 'OK');
    await page.locator('summary', { hasText: 'Director' }).click();
    await see(page.getByRole('region', { name: 'History' }), 'E2, game 1 of Qualifying: 95 → 85');

    const { id: gameId } = await t.gameOn(1);
    await page.evaluate('scrollTo(0, 0)');
    await api.send(d.CorrectFrameDocument, {
      gameId,
      bowlerId: `${gameId}-1`,
      frame: 2,
      balls: [{ pins: 0 }, { pins: 0 }],
    });
    await expectInSight(
      page,
      'Corrected a frame in the game of E3 on lane 1',
      'E2, for Final: out → in',
    );
  });

  test('follows on the desk what another device does to a lane', async () => {
    const { api, open } = await start();
    const desk = await open('desk');
    await see(desk, 'Issued the desk token');
    await api.send(d.SetOutOfOrderDocument, { lane: 3, reason: 'Belt' });
    await see(desk.getByRole('region', { name: 'History' }), 'Took out of service lane 3.');
  });

  test('is on the pages of a league, a match and the desk, with names as text', async () => {
    const { api, open } = await start();
    const { leagueId, match, ids } = await newLeague(api, [[150], [150]]);
    await api.send(d.SaveTeamDocument, {
      leagueId,
      teamId: ids.A,
      team: { name: '<b>A</b>', roster: [{ playerId: ids.A1 }] },
    });
    await match.enter('A', [[187]]);
    for (const path of [`matches/${match.matchId}`, 'desk', `leagues/${leagueId}`]) {
      const page = await open(path);
      await page
        .locator('summary', { hasText: 'Entered scores in Test League, week 1, <b>A</b> v B.' })
        .click();
      await see(page, 'A1, game 1: nothing → 187');
      await expectSound(page);
      if (!path.startsWith('leagues')) continue;
      await tap(page, 'Award points');
      await field(page, 'Won for <b>A</b>').fill('2');
      await field(page, 'Reason').fill('Ruling');
      await submit(page, 'Save');
      await expectInSight(page, '<b>A</b>, points: nothing → 2');
    }
  });
});

describeInBrowser('a form that someone else has overtaken', () => {
  async function expectGuarded(page, save: string, label: string, typed: string, change: string) {
    await tap(dialogOf(page), save);
    await see(dialogOf(page), 'Someone else has changed this');
    await see(dialogOf(page), change);
    const { y, height } = (await button(dialogOf(page), save).boundingBox())!;
    expect(y + height).toBeLessThan(640);
    expect(await field(page, label).inputValue()).toBe(typed);
    await expectSound(page);
    await submit(page, save);
  }

  test("shows what changed in an entry or in a tournament's format, and keeps what was typed", async () => {
    const { api, open } = await start();
    const t = await newTournament(api, [[150], [150]], [block()]);
    const page = await open(`tournaments/${t.tournamentId}`);
    await tap(page, 'Edit E1');
    await field(page, 'Average').fill('170');
    await t.save('E1', { entry: { members: [{ name: 'E1', average: 160 }] } });
    await expectGuarded(page, 'Save', 'Average', '170', 'E1 (150) → E1 (160)');
    await tap(page, 'Edit the format');
    await field(page, 'Name of the tournament').fill('Mine');
    await t.update({ name: 'Theirs' });
    await see(page.getByRole('heading', { level: 1 }), 'Theirs');
    await expectGuarded(page, 'Save', 'Name of the tournament', 'Mine', 'Test Open → Theirs');
    expect([(await t.read()).name, (await t.entries())[0]!.members[0]!.average]).toEqual([
      'Mine',
      170,
    ]);
  });

  test('does so again if they change it again, but not for a rename', async () => {
    const { api, open } = await start();
    const { leagueId, ids, member } = await newLeague(api, [
      [150, 150],
      [150, 150],
    ]);
    const page = await open(`leagues/${leagueId}`);
    const setAverage = (name: string, enteringAverage: number) =>
      api.send(d.SaveMemberDocument, {
        leagueId,
        member: { playerId: ids[name], enteringAverage },
      });
    const label = 'Entering average of A1';
    await tap(page, 'Edit A');
    await field(page, label).fill('192');
    await setAverage('A2', 161);
    await tap(dialogOf(page), 'Save');
    await see(dialogOf(page), 'Entering average of A2: 150 → 161');
    await setAverage('A1', 120);
    await see(dialogOf(page), `${label}: 150 → 120`);
    await tap(dialogOf(page), 'Save');
    await see(dialogOf(page), 'Someone else has changed this');
    expect((await member('A1')).enteringAverage).toBe(120);
    await submit(page, 'Cancel');

    await tap(page, 'Edit A');
    await field(page, label).fill('193');
    await api.send(d.RenamePlayerDocument, { playerId: ids.A2!, name: 'Benny' });
    await see(page.getByRole('main'), 'Benny');
    await submit(page, 'Save');
    expect((await member('A1')).enteringAverage).toBe(193);
  });

  test("does so for a substitute's average", async () => {
    const { api, open } = await start();
    const { leagueId, member } = await newLeague(api, [[150], [150]]);
    await api.send(d.SaveMemberDocument, { leagueId, member: { name: 'Sub' } });
    const page = await open(`leagues/${leagueId}`);
    const label = 'Entering average of Sub';
    await tap(page, 'Substitutes');
    await field(page, label).fill('120');
    const playerId = (await member('Sub')).player.id;
    await api.send(d.SaveMemberDocument, { leagueId, member: { playerId, enteringAverage: 175 } });
    await page.locator('summary', { hasText: 'Saved a member' }).nth(1).waitFor();
    await expectGuarded(page, 'Save', label, '120', `${label}: nothing → 175`);
    expect((await member('Sub')).enteringAverage).toBe(120);
  });

  test("does so for a match's paper scores, which stay with their bowlers", async () => {
    const { api, open } = await start();
    const { match } = await newLeague(
      api,
      [
        [150, 150],
        [150, 150],
      ],
      { games: 2 },
    );
    const page = await open(`matches/${match.matchId}`);
    const pinsOf = async (name: string) =>
      (await match.side('A')).games.map(
        ({ places }) => places.find(({ player }) => player!.name === name)!.result.pins,
      );
    await tap(page, 'Enter scores for A');
    await field(page, 'Game 1 of A1').fill('250');
    await match.lineUp('A', ['A2', 'A1']);
    await match.enter('A', [[100]]);
    await see(page, 'Entered scores in');
    await submit(page, 'Save the scores');
    expect([await pinsOf('A1'), await pinsOf('A2')]).toEqual([
      [250, 0],
      [100, 0],
    ]);

    await tap(page, 'Enter scores for A');
    await field(page, 'Game 2 of A2').fill('111');
    await match.enter('A', [[100, 222]]);
    await page.locator('summary', { hasText: 'Entered scores in' }).nth(2).waitFor();
    await expectGuarded(
      page,
      'Save the scores',
      'Game 2 of A2',
      '111',
      'Game 2 of A2: nothing → 222',
    );
    expect(await pinsOf('A2')).toEqual([100, 111]);
  });

  test("does so for a tournament's typed score, and tells of the mend", async () => {
    const { api, open } = await start();
    const t = await newTournament(api, 2, [block(2)]);
    const page = await open(`tournaments/${t.tournamentId}`);
    await tap(page, 'Type scores');
    const box = field(page, 'Game 1 of E1');
    await box.fill('62');
    await t.enter({ E1: [70], E2: [80] });
    await page.waitForFunction(
      (other) => (other as HTMLInputElement).value === '80',
      await field(page, 'Game 1 of E2').elementHandle(),
    );
    await box.press('Enter');
    await see(page, 'someone else has just made it 70');
    expect(await box.inputValue()).toBe('62');
    await box.press('Enter');
    await expectInSight(page, 'E1, game 1 of Qualifying: 70 → 62');
  });

  test("keeps a tournament's typed score with its bowler through a new order", async () => {
    const { api, open } = await start();
    const t = await newTournament(api, 2, [block(2)], { teamSize: 2 });
    const page = await open(`tournaments/${t.tournamentId}`);
    await tap(page, 'Type scores');
    await field(page, 'Game 1 of E1: E1a').fill('111');
    const members = ['E1b', 'E1a'].map((name) => ({ playerId: t.players[name] }));
    await t.save('E1', { entry: { name: 'E1', members } });
    await see(page, 'E1b, E1a');
    await field(page, 'Game 1 of E1: E1a').press('Enter');
    await page.locator('summary', { hasText: 'Entered scores' }).waitFor();
    expect((await latestChange(api)).lines).toEqual(['E1a, game 1 of Qualifying: null > 111']);
  });

  test('does so for a line-up, which a ball does not disturb', async () => {
    const { api, open } = await start();
    const { match } = await newLeague(
      api,
      [
        [150, 150],
        [150, 150],
      ],
      { games: 1 },
    );
    await match.start();
    const page = await open(`matches/${match.matchId}`);
    await tap(page, 'Line-up for A');
    await field(page, 'Average 1').fill('180');
    await match.lineUp('A', ['A2', 'A1']);
    await button(page, 'Line-up for A').waitFor();
    await see(page, 'Changed a line-up');
    await tap(dialogOf(page), 'Save the line-up');
    await see(dialogOf(page), 'A1, A2 → A2, A1');
    expect(await field(page, 'Average 2').inputValue()).toBe('180');
    await submit(page, 'Cancel');
    await tap(page, 'Line-up for A');
    await field(page, 'Average 1').fill('180');
    await api.send(d.RollBallDocument, { lane: 1, pins: 3 });
    await submit(page, 'Save the line-up');
    expect((await match.side('A')).games[0]!.places[0]!.average).toBe(180);
  });
});
