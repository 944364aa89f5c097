import { overHttp } from '../support/clients';
import * as d from '../support/documents';
import { bowlAlone, newPlayer, STRIKES } from '../support/people';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import { block, newTournament } from '../support/tournaments';
import {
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

async function start(settings = {}) {
  const service = await startTestService({ staffToken: STAFF_TOKEN, ...settings });
  const { api, url } = service;
  const issue = (grant) => api.send(d.IssueTokenDocument, { label: 'Device', ...grant });
  const linkTo = async (path: string, grant) =>
    `${url}/${path}#token=${(await issue(grant)).token}`;
  const passFor = async (name: string) => {
    const playerId = await newPlayer(api, name);
    const { id, token } = await issue({ role: 'PLAYER', label: name, playerId });
    return { id, playerId, address: `${url}/me#token=${token}` };
  };
  const visitOn = (lane: number, page = lane) =>
    linkTo(`lanes/${page}/score`, { role: 'SCORER', lane, endsWithVisit: true });
  const players = async () => (await api.send(d.FindPlayersDocument, {})).map(({ name }) => name);
  return { ...service, linkTo, passFor, visitOn, players };
}

const games = (count: number) => new RegExp(`Games${count}High`);

describeInBrowser('"This is me"', () => {
  test("on a lane's tablet hands tickets to a phone, which keeps its own pass or gets one", async () => {
    const { api, linkTo, passFor, players } = await start({ private: true });
    await (await startGame(api, 1, ['Ann'])).finish();
    await (await startGame(api, 1, ['Ann'])).finish(9);
    const tablet = await openPage(
      await linkTo('lanes/1/score', { role: 'SCORER', lane: 1 }),
      PHONE,
    );
    const offer = async (name: string) => {
      await tap(tablet, 'This is me');
      await field(tablet, 'Which bowler are you?').selectOption({ label: name });
      await tap(tablet, 'Keep my record');
      const address = await field(tablet, 'The link').inputValue();
      await submit(tablet, 'Close');
      return address;
    };
    await see(tablet, 'Series, with game 2');
    const address = await offer('Ann');
    expect([address.includes('token'), await players()]).toEqual([false, []]);

    const phone = await openPage((await passFor('Ann Lee')).address, PHONE);
    await see(phone, 'No games yet');
    await phone.goto(address);
    await see(phone, 'Keep 2 games');
    await expectSound(phone);
    await tap(phone, 'Keep my record');
    await see(phone, '195.0');

    await startGame(api, 1, ['Bo']);
    await see(tablet, 'There is nothing to undo');
    const fresh = await offer('Bo');
    const [first, second] = [await openPage(fresh, PHONE), await openPage(fresh, PHONE)];
    await tap(first, 'Keep my record');
    await see(first, 'Bowling on lane 1');
    await tap(second, 'Keep my record');
    await see(second, 'That code has been used');
    await first.goto(fresh);
    await tap(first, 'Keep my record');
    await see(first, 'That code has been used');
    expect(await players()).toEqual(['Ann Lee', 'Bo']);
  });

  test('offers their earlier games to someone who sits this one out', async () => {
    const { api, visitOn } = await start();
    const phone = await openPage(await visitOn(1), PHONE);
    await startGame(api, 1, ['Ann', 'Cy']);
    for (let ball = 0; ball < 40; ball++) await api.send(d.RollBallDocument, { lane: 1, pins: 4 });
    await startGame(api, 1, ['Ann']);
    await see(phone, 'Series, with game 2');
    await tap(phone, 'This is me');
    await field(phone, 'Which bowler are you?').selectOption({ label: 'Cy' });
    await see(dialogOf(phone), 'Game 1, with 80');
    await tap(phone, 'Keep my record');
    await dialogOf(phone).getByRole('link', { name: 'your record' }).click();
    await see(phone, games(1));
  });

  test('with a pass that no longer works starts no second record unless told to, and never offers Erased', async () => {
    const { api, passFor, visitOn, players } = await start();
    const pass = await passFor('Ann');
    const phone = await openPage(pass.address, PHONE);
    await see(phone, 'No games yet');
    await api.send(d.RevokeTokenDocument, { id: pass.id });
    const { gameId, bowlerIds } = await startGame(api, 1, ['Ann', 'Gone']);
    await api.send(d.EraseBowlerDocument, { gameId, bowlerId: bowlerIds[1]! });
    await phone.goto(await visitOn(1));
    await tap(phone, 'This is me');
    expect(await dialogOf(phone).locator('option').allTextContents()).toEqual(['Choose…', 'Ann']);
    await field(phone, 'Which bowler are you?').selectOption({ label: 'Ann' });
    await tap(phone, 'Keep my record');
    await see(phone, 'Ask the staff for a new one');
    expect(await players()).toEqual(['Ann']);
    await phone.getByLabel(/Start a new record/).check();
    await tap(phone, 'Keep my record');
    await see(phone, 'It is private');
    expect(await players()).toEqual(['Ann', 'Ann']);
  });

  test('tells a public player so, whose game opens with their pass once the visit is over', async () => {
    const { api, url, passFor, visitOn } = await start({ private: true });
    const { playerId, address } = await passFor('Ann');
    await api.send(d.SetPlayerPublicDocument, { playerId, isPublic: true });
    const phone = await openPage(address, PHONE);
    await see(phone, 'with whom the player bowled');
    const { gameId, finish } = await startGame(api, 1, ['Ann']);
    await phone.goto(await visitOn(1));
    await tap(phone, 'This is me');
    await field(phone, 'Which bowler are you?').selectOption({ label: 'Ann' });
    await tap(phone, 'Keep my record');
    await see(phone, 'Your record is public.');
    await finish();
    await api.send(d.ClearLaneDocument, { lane: 1 });
    await phone.goto(`${url}/games/${gameId}`);
    await see(phone, 'Game over');
    expect(await phone.getByRole('alert').count()).toBe(0);
  });
});

describeInBrowser('a phone', () => {
  test('follows a correction to an earlier game, and a merge, on /me', async () => {
    const { api, passFor } = await start();
    const [{ playerId, address }, intoPlayerId] = [
      await passFor('Twin'),
      await newPlayer(api, 'Kept'),
    ];
    const { gameId, bowlerId } = await bowlAlone(api, { playerId }, STRIKES(12));
    await bowlAlone(api, { playerId }, STRIKES(12));
    await bowlAlone(api, { playerId: intoPlayerId }, STRIKES(12));
    const phone = await openPage(address, PHONE);
    await see(phone, '300.0');
    await api.send(d.CorrectFrameDocument, {
      gameId,
      bowlerId,
      frame: 1,
      balls: [{ pins: 0 }, { pins: 0 }],
    });
    await see(phone, '285.0');
    await api.send(d.MergePlayersDocument, { playerId, intoPlayerId });
    await see(phone, games(3));
    await see(phone.getByRole('heading', { level: 1 }), 'Kept');
  });

  test("asks before it replaces or forgets a pass, or a device's token", async () => {
    const { url, passFor, linkTo, visitOn } = await start();
    const phone = await openPage((await passFor('Ann')).address, PHONE);
    await see(phone, 'Pass: Ann');
    const friends = (await passFor('Bo')).address;
    await phone.goto(friends);
    await see(phone, 'Replace it with Bo');
    await expectSound(phone);
    await phone.reload();
    await see(phone, 'Pass: Ann');
    await tap(phone, 'Forget it');
    await submit(phone, 'Cancel');
    await phone.goto(friends);
    await tap(phone, 'Replace it');
    await phone.reload();
    await see(phone, 'Pass: Bo');

    const tablet = await openPage(
      await linkTo('lanes/1/score', { role: 'SCORER', lane: 1, label: 'Tablet' }),
      PHONE,
    );
    await see(tablet, 'Token: Tablet');
    await tablet.goto(await visitOn(1));
    await tap(tablet, 'Keep the old one');
    await tablet.goto(`${url}/lanes/1`);
    await see(tablet, 'Token: Tablet');
  });

  test('follows its party after two moves and a reload, and leaves a refused ball with its visit', async () => {
    const { api, url, visitOn } = await start();
    const phone = await openPage(await visitOn(1), PHONE);
    const { gameId } = await startGame(api, 1, ['Ann']);
    await api.send(d.MoveVisitDocument, { fromLane: 1, toLane: 3 });
    await phone.goto(`${url}/lanes/3/score`);
    await see(phone, 'Frame 1, ball 1');
    await api.send(d.MoveVisitDocument, { fromLane: 3, toLane: 5 });
    await phone.reload();
    await see(phone.getByRole('heading', { level: 1 }), 'Moved to lane 5');
    await see(phone, 'Frame 1, ball 1');

    await phone.context().setOffline(true);
    await phone.evaluate('WebSocket.prototype.send = () => undefined');
    await tap(phone, 'Strike');
    await api.send(d.StopGameDocument, { gameId });
    await phone.context().setOffline(false);
    await phone.reload();
    await see(phone, "Ann's strike was not recorded");
    await api.send(d.OpenLaneDocument, { lane: 5 });
    await phone.goto(await visitOn(5));
    await see(phone, 'Start the game');
    await phone.getByText("Ann's strike").waitFor({ state: 'hidden' });
  });
});

describeInBrowser('the desk', () => {
  test("with the staff token corrects a lane's game, and drops a QR code once its party has gone", async () => {
    const { api, url } = await start();
    await startGame(api, 1, ['Ann']);
    const desk = await openPage(`${url}/desk#token=${STAFF_TOKEN}`, PHONE);
    await tap(desk, /^Lane 2 /);
    await tap(desk, 'Open the lane, and show its link');
    await field(desk, 'The link').waitFor();
    await api.send(d.OpenLaneDocument, { lane: 2 });
    await see(desk, "Show the party's link");
    await submit(desk, 'Close');
    await tap(desk, /^Lane 1 /);
    await desk.getByRole('link', { name: 'Correct its game' }).click();
    await tap(desk, 'Correct', 'Strike');
    await see(desk, 'Ann bowled a strike');
  });

  test('erases a typed name from every game that it lists, in one step', async () => {
    const { api, url } = await start();
    const removed = await startGame(api, 1, ['Zoë Lee', 'Bo']);
    await api.send(d.RemoveBowlerDocument, { gameId: removed.gameId, bowlerId: removed.bowlerId });
    await startGame(api, 2, ['ZOE  LEE']);
    const desk = await openPage(`${url}/desk#token=${STAFF_TOKEN}`, PHONE);
    await field(desk, 'Find by name').fill('zoe lee');
    await tap(desk, 'Erase this name');
    await see(desk, 'Removed from a game with Bo');
    await expectSound(desk);
    await submit(desk, 'Yes, erase them');
    expect(
      JSON.stringify(await api.send('{ games { edges { node { history { summary } } } } }')),
    ).not.toMatch(/lee/i);
  });

  test('does not say that the connection is lost once its token is refused', async () => {
    const { url, linkTo, api } = await start();
    const playerId = await newPlayer(api, 'Ann');
    const first = await openPage(await linkTo('leagues', { role: 'DESK' }), PHONE);
    await see(first, 'New league');
    const pages = [first];
    for (const path of ['tournaments', `players/${playerId}`, 'desk']) {
      pages.push(await first.context().newPage());
      await pages.at(-1)!.goto(`${url}/${path}`);
      await see(pages.at(-1)!, /New tournament|Make it public|Device tokens/);
    }
    const [{ id }] = await api.send(d.GetTokensDocument, {});
    await overHttp(url, STAFF_TOKEN).send(d.RevokeTokenDocument, { id });
    for (const page of pages) {
      await see(page, "This page's token has been revoked");
      await page.getByText('Connection lost').waitFor({ state: 'hidden' });
    }
  });
});

describeInBrowser("a private tournament's television", () => {
  test('takes a token', async () => {
    const { api, url } = await start();
    const { tournamentId } = await newTournament(api, 2, [block()]);
    const television = await openPage(`${url}/tournaments/${tournamentId}/tv`);
    await tap(television, 'Sign in');
    await field(television, 'Token').fill(
      (await api.send(d.IssueTokenDocument, { role: 'VIEWER', label: 'TV' })).token,
    );
    await submit(television, 'Use this token');
    await see(television, 'E2');
  });
});
