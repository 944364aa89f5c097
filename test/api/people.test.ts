import { overHttp, overSocket } from '../support/clients';
import { HOUR_MS, moveClock } from '../support/clock';
import { contentsOf, describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { eventually, range } from '../support/inbox';
import { newLeague } from '../support/leagues';
import { bowlAlone, newPlayer, STRIKES } from '../support/people';
import { STAFF_TOKEN, startGame, startTestService } from '../support/service';
import { codeOf, startCentre } from '../support/visits';

const namesIn = (found: { name: string }[]) => found.map(({ name }) => name);

describeOnEachStore('people', (newDatabase) => {
  test('a claim gives a pass once, which reads its own record and links the next game', async () => {
    const { api, url, linkTo } = await startCentre(await newDatabase());
    const [party, neighbours] = [await linkTo(1), await linkTo(3)];
    const first = await startGame(party, 1, ['Zoë']);
    const { player, pass } = await party.send(d.ClaimBowlerDocument, { ...first, key: 'k' });
    expect(await party.send(d.ClaimBowlerDocument, { ...first, key: 'k' })).toEqual({
      player,
      pass,
    });
    expect(await codeOf(neighbours, d.ClaimBowlerDocument, { ...first, key: 'k' })).toBe(
      'IDEMPOTENCY_KEY_REUSED',
    );
    expect(await codeOf(party, d.ClaimBowlerDocument, first)).toBe('BAD_USER_INPUT');
    expect(Math.round((Date.parse(pass!.expiresAt) - Date.now()) / (24 * HOUR_MS))).toBe(365);

    const second = await startGame(neighbours, 3);
    expect(
      await codeOf(neighbours, d.UpdateBowlerDocument, { ...second, playerId: player.id }),
    ).toBe('FORBIDDEN');
    for (const wrong of ['nonsense', party.token, STAFF_TOKEN])
      expect(await codeOf(neighbours, d.ClaimBowlerDocument, { ...second, pass: wrong })).toBe(
        'BAD_USER_INPUT',
      );
    for (let asked = 0; asked < 2; asked++)
      expect(
        await neighbours.send(d.ClaimBowlerDocument, { ...second, pass: pass!.token }),
      ).toEqual({ player, pass: null });

    const mine = () => overHttp(url, pass!.token).send(d.GetGamesDocument, { playerId: player.id });
    expect((await mine()).edges).toHaveLength(2);
    await neighbours.send(d.UpdateBowlerDocument, { ...second, unlink: true });
    expect((await mine()).edges).toHaveLength(1);
    await first.finish();
    await party.send(d.CreateGameDocument, { lane: 1, bowlers: [{ playerId: player.id }] });
    expect(await api.send(d.GetTokensDocument, { playerId: player.id })).toMatchObject([
      { id: pass!.id, role: 'PLAYER' },
    ]);
  });

  test('a public player is followed from lane to lane, until they are private again', async () => {
    const { api, url, holderOf } = await startCentre(await newDatabase());
    const playerId = await newPlayer(api, 'Zoë');
    const me = await holderOf({ role: 'PLAYER', playerId });
    await me.send(d.SetPlayerPublicDocument, { playerId, isPublic: true });
    const older = await startGame(api, 5);
    const first = await bowlAlone(api, { playerId }, [3], { lane: 1 });
    const [stranger, own] = [undefined, me.token].map((token) =>
      overSocket(url, token).subscribe(d.WatchPlayerDocument, { playerId }),
    );
    const next = async () => {
      const { game } = await stranger!.next();
      return [game.laneNumber, game.version];
    };
    expect(await next()).toEqual([1, 2]);
    await bowlAlone(api, { playerId }, [4], { lane: 3 });
    await api.send(d.UndoDocument, first);
    await api.send(d.UpdateBowlerDocument, { ...older, playerId });
    expect([await next(), await next(), await next()]).toEqual([
      [3, 1],
      [3, 2],
      [5, 2],
    ]);

    await me.send(d.SetPlayerPublicDocument, { playerId, isPublic: false });
    await expect(stranger!.next()).rejects.toThrow('UNAUTHENTICATED');
    await older.roll(1);
    await own!.until(({ game }) => game.laneNumber === 5 && game.version === 3);
  });

  test('searches leave out what is not public, page by page', async () => {
    const { api, url } = await startCentre(await newDatabase());
    const stranger = overSocket(url);
    const ids = await Promise.all(
      ['Bantam 1', 'Bantam 1', 'Bantam 2', 'Bantam 3'].map((name) => newPlayer(api, name)),
    );
    const leagues = [await newLeague(api, [[1], [1]]), await newLeague(api, [[1], [1]])].map(
      ({ leagueId }) => leagueId,
    );
    expect([
      await stranger.send(d.FindPlayersDocument, { search: 'bantam' }),
      await stranger.send(d.FindLeaguesDocument, {}),
    ]).toEqual([[], []]);

    for (const playerId of ids.slice(0, 3))
      await api.send(d.SetPlayerPublicDocument, { playerId, isPublic: true });
    for (const leagueId of leagues)
      await api.send(d.UpdateLeagueDocument, { leagueId, isPublic: true });
    const pages = async (document) => {
      const found: string[] = [];
      for (
        let page;
        (page = await stranger.send<Record<string, { id: string }[]>, object>(document, {
          first: 1,
          after: found.at(-1),
        })).length;
      )
        found.push(page[0].id);
      return found;
    };
    expect(await pages(d.FindPlayersDocument)).toEqual([...ids.slice(0, 2).sort(), ids[2]]);
    expect(await pages(d.FindLeaguesDocument)).toEqual(leagues.toReversed());
    for (const document of [d.FindPlayersDocument, d.FindLeaguesDocument])
      expect(await codeOf(stranger, document, { after: 'a\0' })).toBe('NOT_FOUND');

    const inbox = stranger.subscribe(d.WatchLeagueDocument, { leagueId: leagues[0]! });
    await inbox.next();
    await api.send(d.UpdateLeagueDocument, { leagueId: leagues[0]!, isPublic: false });
    await expect(inbox.until(() => false)).rejects.toThrow('UNAUTHENTICATED');
  });

  test('a merge hands over a long career, a league and a pass, and no undo brings the old player back', async () => {
    const { api, url, holderOf } = await startCentre(await newDatabase());
    const { ids, match, member, leagueId } = await newLeague(api, [[150], [150]], { games: 1 });
    const [playerId, intoPlayerId] = [ids.A1!, await newPlayer(api, 'Kept')];
    await match.start();
    await match.bowl(() => 10);
    await Promise.all(range(1, 55).map(() => bowlAlone(api, { playerId }, [])));
    const unlinked = await bowlAlone(api, { playerId }, []);
    await api.send(d.UpdateBowlerDocument, { ...unlinked, unlink: true });
    await bowlAlone(api, { playerId: intoPlayerId }, STRIKES(12));
    const phone = overSocket(url, (await holderOf({ role: 'PLAYER', playerId })).token);
    await phone.send(d.GetPlayerDocument, { id: playerId });

    for (let asked = 0; asked < 2; asked++)
      expect(await api.send(d.MergePlayersDocument, { playerId, intoPlayerId, key: 'k' })).toEqual({
        id: intoPlayerId,
        name: 'Kept',
      });
    expect((await api.send(d.UndoDocument, unlinked)).game.bowlers[0]!.playerId).toBe(intoPlayerId);
    expect(await api.send(d.GetPlayerDocument, { id: playerId })).toBeNull();
    expect(await member('Kept')).toMatchObject({ enteringAverage: 150, games: 1, pins: 300 });
    expect(await match.places('A')).toEqual([expect.stringMatching(/^Kept BOWLED 300/)]);
    await eventually(() => phone.send(d.GetLeagueDocument, { id: leagueId }));
    expect((await phone.send(d.GetPlayerStatsDocument, { playerId: intoPlayerId })).games).toBe(2);
    expect(
      (await phone.send(d.GetGamesDocument, { playerId: intoPlayerId, first: 100 })).edges,
    ).toHaveLength(58);
  });

  test('erasing a player ends their pass and their followers, and the name of a team that is just theirs', async () => {
    const database = await newDatabase();
    const { api, url, holderOf } = await startCentre(database);
    const teams = ['Forgotten', 'Other'].map((name) => ({ name, roster: [{ name }] }));
    const league = await api.send(d.CreateLeagueDocument, { name: 'Singles', weeks: 1, teams });
    const playerId = league.teams[0]!.roster[0]!.player.id;
    const me = await holderOf({ role: 'PLAYER', playerId, label: 'Forgotten' });
    await bowlAlone(api, { playerId }, []);
    const inbox = overSocket(url, STAFF_TOKEN).subscribe(d.WatchPlayerDocument, { playerId });
    await inbox.next();
    await api.send(d.ErasePlayerDocument, { playerId });
    expect(namesIn((await api.send(d.GetLeagueDocument, league))!.teams)).toEqual([
      'Erased',
      'Other',
    ]);
    await expect(inbox.until(() => false)).rejects.toThrow('complete');
    expect(await codeOf(me, '{ laneCount }')).toBe('UNAUTHENTICATED');
    if (database.startsWith('postgres'))
      expect(await contentsOf(database)).not.toMatch(/forgotten/i);
  });

  test('changedSince lists an old game that was corrected', async () => {
    const { api } = await startCentre(await newDatabase());
    const [corrected] = [await bowlAlone(api, { name: 'A' }, [1]), await startGame(api)];
    moveClock(2 * HOUR_MS);
    await api.send(d.UndoDocument, corrected);
    const since = new Date(Date.now() - HOUR_MS).toISOString();
    expect(await api.send(`{ games(changedSince: "${since}") { edges { node { id } } } }`)).toEqual(
      { edges: [{ node: { id: corrected.gameId } }] },
    );
  });
});

test('a merge is refused, naming the game or the league, where both are in one', async () => {
  const { api } = await startCentre();
  const { ids } = await newLeague(api, [[150], [150]]);
  const [playerId, intoPlayerId] = [ids.A1!, await newPlayer(api, 'Other')];
  const { game } = await api.send(d.CreateGameDocument, {
    bowlers: [{ playerId }, { playerId: intoPlayerId }],
  });
  const why = async (into: string) =>
    (await api.refusal(d.MergePlayersDocument, { playerId, intoPlayerId: into })).message;
  expect(await why(intoPlayerId)).toContain(game.id);
  expect(await why(ids.B1!)).toContain('"Test League"');
  expect(await why(playerId)).toContain('themselves');
  expect(await why('nobody')).toContain('no player');
});

test("a visit's links together add at most 50 players, whom they may then name", async () => {
  const { linkTo } = await startCentre();
  const links = [await linkTo(1), await linkTo(1)];
  const ids = await Promise.all(range(1, 50).map((n) => newPlayer(links[n % 2]!, 'Guest')));
  expect(await codeOf(links[0]!, d.CreatePlayerDocument, { name: 'Guest' })).toBe('LIMIT_EXCEEDED');
  await links[0]!.send(d.CreateGameDocument, {
    lane: 1,
    bowlers: ids.slice(0, 2).map((playerId) => ({ playerId })),
  });
});

test.each([
  [undefined, 365],
  [86_400, 1],
])('a pass issued for %s seconds lasts %i days', async (validForSeconds, days) => {
  const { api } = await startCentre();
  const grant = {
    role: 'PLAYER',
    label: 'x',
    playerId: await newPlayer(api, 'P'),
    validForSeconds,
  } as const;
  const { expiresAt } = await api.send(d.IssueTokenDocument, grant);
  expect(Math.round((Date.parse(expiresAt) - Date.now()) / (24 * HOUR_MS))).toBe(days);
});

test('a server with no staff token shows everyone, and a claim there needs no pass', async () => {
  const { api } = await startTestService();
  expect(await api.send(d.ClaimBowlerDocument, await startGame(api, 1))).toMatchObject({
    pass: null,
  });
  expect(namesIn(await api.send(d.FindPlayersDocument, {}))).toEqual(['A']);
});

test.each([0, 1])(
  'two who shared a game can be merged once card %i is unlinked, and no undo gives them two cards',
  async (card) => {
    const { api } = await startCentre();
    const [playerId, intoPlayerId] = [await newPlayer(api, 'A'), await newPlayer(api, 'B')];
    const { game } = await api.send(d.CreateGameDocument, {
      bowlers: [{ playerId }, { playerId: intoPlayerId }],
    });
    await api.send(d.UpdateBowlerDocument, {
      gameId: game.id,
      bowlerId: game.bowlers[card]!.id,
      unlink: true,
    });
    await api.send(d.MergePlayersDocument, { playerId, intoPlayerId });
    const { bowlers } = (await api.send(d.UndoDocument, { gameId: game.id })).game;
    expect([bowlers[card]!.playerId, bowlers[1 - card]!.playerId]).toEqual([null, intoPlayerId]);
  },
);

test("erasing one who claimed a card by mistake leaves its owner's name on it", async () => {
  const { api } = await startCentre();
  const [game, playerId] = [await startGame(api, 1, ['Owner']), await newPlayer(api, 'Mistaken')];
  await api.send(d.UpdateBowlerDocument, { ...game, playerId });
  await api.send(d.UpdateBowlerDocument, { ...game, unlink: true });
  await api.send(d.ClaimBowlerDocument, game);
  await api.send(d.ErasePlayerDocument, { playerId });
  expect(namesIn((await api.send(d.GetGameDocument, { id: game.gameId }))!.bowlers)).toEqual([
    'Owner',
  ]);
});

test('a pass reads a league only while its player is a member', async () => {
  const { api, holderOf } = await startCentre();
  const { match, leagueId } = await newLeague(api, [[150], [150]]);
  const playerId = await newPlayer(api, 'Outsider');
  const pass = await holderOf({ role: 'PLAYER', playerId });
  const seen = async () => [
    await codeOf(pass, d.GetLeagueDocument, { id: leagueId }),
    (await api.send(d.FindLeaguesDocument, { playerId })).length,
  ];
  await match.lineUp('A', [{ playerId }]);
  expect(await seen()).toEqual([undefined, 1]);
  await match.lineUp('A', ['A1']);
  expect(await seen()).toEqual(['FORBIDDEN', 0]);
});

test('claiming a finished game does not take followers from the one in progress', async () => {
  const { api, url } = await startCentre();
  const [earlier, playerId] = [
    await bowlAlone(api, { name: 'A' }, STRIKES(12)),
    await newPlayer(api, 'A'),
  ];
  const { gameId } = await bowlAlone(api, { playerId }, []);
  const follow = () => overSocket(url, STAFF_TOKEN).subscribe(d.WatchPlayerDocument, { playerId });
  const inbox = follow();
  await inbox.next();
  await api.send(d.UpdateBowlerDocument, { ...earlier, playerId });
  await api.send(d.RollBallDocument, { gameId, pins: 1 });
  for (const each of [inbox, follow()])
    expect((await each.next()).game).toMatchObject({ id: gameId, version: 2 });
});
