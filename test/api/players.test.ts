import { describeOnEachStore } from '../support/databases';
import * as d from '../support/documents';
import { eventually } from '../support/inbox';
import { bowlAlone, newPlayer, STRIKES } from '../support/people';
import { startGame, startTestService } from '../support/service';

/** A time after all that has been stored, and before all that will be. */
async function instant() {
  const time = Date.now() + 1;
  await eventually(() => expect(Date.now()).toBeGreaterThan(time));
  return new Date(time).toISOString();
}

describeOnEachStore('players', (newDatabase) => {
  const start = async () => (await startTestService({ database: await newDatabase() })).api;

  test('are found by the start of any word, whatever the case or accents, in order of name', async () => {
    const api = await start();
    const names = [
      '100%',
      "Anne-Marie O'Neil",
      'Åsa Straße',
      'bob',
      'Søren Łuk',
      'Zoë Ash',
      '李 明',
    ];
    for (const name of names.toReversed()) await newPlayer(api, ` ${name} `);
    const searches = {
      '': names,
      ZOE: ['Zoë Ash'],
      as: ['Åsa Straße', 'Zoë Ash'],
      'ash zo': ['Zoë Ash'],
      strasse: ['Åsa Straße'],
      'soren luk': ['Søren Łuk'],
      marie: ["Anne-Marie O'Neil"],
      'o’ne': ["Anne-Marie O'Neil"],
      oneil: ["Anne-Marie O'Neil"],
      明: ['李 明'],
      ob: [],
      '%': [],
      '\0': [],
    };
    const found = {};
    for (const search of Object.keys(searches))
      found[search] = (await api.send(d.FindPlayersDocument, { search })).map(({ name }) => name);
    expect(found).toEqual(searches);
    expect(await api.send(d.FindPlayersDocument, { first: 2 })).toHaveLength(2);
  });

  test('lend a bowler their name, which a later rename leaves alone', async () => {
    const api = await start();
    const { id: playerId } = await api.send(d.CreatePlayerDocument, { name: 'Ann', key: 'k' });
    const { gameId } = await bowlAlone(api, { playerId }, []);
    await api.send(d.RenamePlayerDocument, { playerId, name: 'Annie' });
    expect(await api.send(d.CreatePlayerDocument, { name: 'Ann', key: 'k' })).toEqual({
      id: playerId,
      name: 'Annie',
    });
    expect(await api.send(d.FindPlayersDocument, {})).toHaveLength(1);
    expect((await api.send(d.GetGameDocument, { id: gameId }))!.bowlers).toMatchObject([
      { name: 'Ann', playerId },
    ]);
    expect(await api.send(d.GetPlayerDocument, { id: '\0' })).toBeNull();
  });

  test('have their games listed, by period and with the other filters', async () => {
    const api = await start();
    const playerId = await newPlayer(api, 'Ann');
    const first = await bowlAlone(api, { playerId }, []);
    const between = await instant();
    const linked = await startGame(api, 1, ['Guest']);
    await api.send(d.UpdateBowlerDocument, {
      gameId: linked.gameId,
      bowlerId: linked.bowlerId,
      playerId,
    });
    const stranger = await bowlAlone(api, { name: `P${playerId}` }, []);
    const ids = async (filter) =>
      (await api.send(d.GetGamesDocument, filter)).edges.map(({ node }) => node.id);

    expect(await ids({ playerId })).toEqual([linked.gameId, first.gameId]);
    expect(await ids({ playerId, until: between })).toEqual([first.gameId]);
    expect(await ids({ since: between })).toEqual([stranger.gameId, linked.gameId]);
    expect(await ids({ playerId, bowlerName: 'guest', lane: 1 })).toEqual([linked.gameId]);
    expect([await ids({ playerId: '\0' }), await ids({ since: await instant() })]).toEqual([
      [],
      [],
    ]);
    await api.send(d.UndoDocument, { gameId: linked.gameId });
    expect(await ids({ playerId })).toEqual([first.gameId]);
  });

  test('have statistics over complete standard cards, which follow corrections and undo', async () => {
    const api = await start();
    const playerId = await newPlayer(api, 'Ann');
    const stats = (period = {}) => api.send(d.GetPlayerStatsDocument, { playerId, ...period });
    expect(await stats()).toMatchObject({ games: 0, average: null, highGame: null, leaves: [] });

    await bowlAlone(api, { playerId }, STRIKES(12));
    const between = await instant();
    const { game, gameId, bowlerId } = await bowlAlone(api, { playerId }, [
      [10],
      [],
      [10],
      [10],
      [7, 10],
      [7],
      'F',
      10,
      8,
      2,
      ...STRIKES(5),
      [10],
      [],
    ]);
    await bowlAlone(api, { playerId, strikeAt: 9 }, STRIKES(12));
    await bowlAlone(api, { playerId }, STRIKES(10), { ruleset: 'CURRENT_FRAME' });
    await bowlAlone(api, { playerId }, STRIKES(11));
    expect(await stats()).toMatchObject({
      games: 2,
      pins: 300 + game.score,
      average: (300 + game.score) / 2,
      highGame: 300,
      strikes: 17,
      strikeChances: 23,
      spares: 4,
      spareChances: 6,
      leaves: [
        { standing: [10], isSplit: false, attempts: 3, conversions: 2 },
        { standing: [7, 10], isSplit: true, attempts: 1, conversions: 0 },
      ],
    });
    const [early, late] = [await stats({ until: between }), await stats({ since: between })];
    expect([early.pins, late.pins]).toEqual([300, game.score]);
    expect(
      new Set([early.id, late.id, late.leaves[0]!.id, (await stats()).leaves[0]!.id]).size,
    ).toBe(4);

    await api.send(d.CorrectFrameDocument, {
      gameId,
      bowlerId,
      frame: 3,
      balls: [{ standing: [7, 10] }, { pins: 2 }],
    });
    expect((await stats()).leaves[1]).toMatchObject({ conversions: 1 });
    for (let undos = 0; undos < 2; undos++) await api.send(d.UndoDocument, { gameId });
    expect(await stats()).toMatchObject({ games: 1, leaves: [] });
  });
});

test('bad input about players is refused with its cause, and changes nothing', async () => {
  const { api } = await startTestService();
  const playerId = await newPlayer(api, 'Ann');
  const { game } = await api.send(d.CreateGameDocument, { bowlers: [{ playerId }, { name: 'B' }] });
  const [gameId, bowlerId] = [game.id, game.bowlers[1]!.id];
  const twice = ['BAD_USER_INPUT', 'That player is already in the game, as Ann.'];
  const unknown = ['NOT_FOUND', 'There is no player with the id "x".'];
  const cases = [
    [d.CreatePlayerDocument, { name: ' ' }, 'BAD_USER_INPUT', "A player's name cannot be blank."],
    [
      d.CreateGameDocument,
      { bowlers: [{}] },
      'BAD_USER_INPUT',
      'A bowler needs a name or a playerId.',
    ],
    [d.CreateGameDocument, { bowlers: [{ playerId }, { playerId }] }, ...twice],
    [d.AddBowlerDocument, { gameId, bowler: { playerId } }, ...twice],
    [d.UpdateBowlerDocument, { gameId, bowlerId, playerId }, ...twice],
    [d.CreateGameDocument, { bowlers: [{ name: 'A', playerId: 'x' }] }, ...unknown],
    [d.UpdateBowlerDocument, { gameId, bowlerId, playerId: 'x' }, ...unknown],
    [d.RenamePlayerDocument, { playerId: 'x', name: 'A' }, ...unknown],
    [d.ErasePlayerDocument, { playerId: 'x' }, ...unknown],
    [d.GetPlayerStatsDocument, { playerId: 'x' }, ...unknown],
    [
      d.GetPlayerStatsDocument,
      { playerId, leaves: 101 },
      'BAD_USER_INPUT',
      'first must be from 0 to 100, not 101.',
    ],
    [
      d.FindPlayersDocument,
      { first: 101 },
      'BAD_USER_INPUT',
      'first must be from 0 to 100, not 101.',
    ],
    [
      d.UpdateBowlerDocument,
      { gameId, bowlerId, position: 3 },
      'BAD_USER_INPUT',
      'A position must be from 1 to 2, not 3.',
    ],
    [
      d.AddBowlerDocument,
      { gameId, bowler: { name: 'C', strikeAt: 6 } },
      'BAD_USER_INPUT',
      'A strike can be set at 7, 8, 9 or 10 pins, not "6".',
    ],
  ];
  for (const [document, variables, code, message] of cases)
    expect(await api.refusal(String(document), variables)).toEqual({ code, message });
  expect((await api.send(d.GetGamesDocument, {})).edges).toMatchObject([{ node: { version: 1 } }]);
});
